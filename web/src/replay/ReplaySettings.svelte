<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";
  import PaceChoice from "../table/dialogs/PaceChoice.svelte";
  import { KEYS } from "./keys";

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Settings" {onclose}>
  <PaceChoice help="How quickly the game goes by." />
  <table class="ruled">
    <caption>Keyboard</caption>
    <tbody>
      {#each KEYS as [key, meaning] (key)}
        <tr><th scope="row">{key}</th><td>{meaning}</td></tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  caption {
    margin-top: 1rem;
    font-size: 1rem;
    font-weight: 700;
    text-align: left;
  }
</style>
