<script lang="ts">
  import { createTable } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { go } from "../lib/route.svelte";
  import { getLiveTable } from "./context.svelte";
  import ScoreTable from "./ScoreTable.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const { id, sitting, names } = getLiveTable();
  const { sheet, verdict } = $derived(sitting.shown!);
  let problem = $state("");

  async function rematch() {
    const { game, seats, options } = sitting.welcome!;
    try {
      go(`/table/${(await createTable({ game, seats, options, cards_of_table: id })).id}`);
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

{#snippet again()}
  <a class="button" href="/">Home</a>
  <a class="button" href="/new/{sitting.welcome!.game}">New game</a>
  <button class="button primary" data-lit onclick={rematch}>Rematch</button>
{/snippet}

<Dialog title={verdict || "If the game ended now"} {onclose} footer={verdict ? again : undefined}>
  <ScoreTable {sheet} {names} />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</Dialog>

<style>
  p {
    margin-top: 0.6rem;
  }
</style>
