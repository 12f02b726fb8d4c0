<!-- Asks before doing something. If that fails, it stays open and says why. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "./Dialog.svelte";
  import { Task } from "./task.svelte";

  type Props = {
    title: string;
    answer: string;
    /** Whether nothing is lost by it. */
    harmless?: boolean;
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  };
  let { title, answer, harmless, onconfirm, onclose, children }: Props = $props();

  const id = $props.id();
  const task = new Task();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => (await onconfirm(), onclose()));
  }
</script>

<Dialog {title} width="26rem" problem={task.problem} {onclose}>
  <form {id} class="stack" onsubmit={submit}>{@render children()}</form>
  {#snippet footer()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class={["button", harmless ? "primary" : "danger"]} form={id} disabled={task.isBusy}>
      {answer}
    </button>
  {/snippet}
</Dialog>
