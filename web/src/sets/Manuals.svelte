<!-- The docs that someone editing a sheet needs, without leaving its faults. -->
<script lang="ts">
  import { uiOf } from "../games";
  import Dialog from "../lib/Dialog.svelte";
  import RulesText from "../lib/RulesText.svelte";

  let { game }: { game: string } = $props();

  const manuals = $derived({
    "What the columns mean": () => import("../../../docs/reference/card-sheets.md"),
    "How to write effects": () => import("../../../docs/reference/effects.md"),
    "Every word, with an example": uiOf(game).effects,
  });
  let shown = $state("");
</script>

{#each Object.entries(manuals) as [title, load] (title)}
  {#if load}
    <button class="link" onclick={() => (shown = title)}>{title}</button>
    {#if shown === title}<Dialog {title} onclose={() => (shown = "")}><RulesText {load} /></Dialog>{/if}
  {/if}
{/each}

<style>
  button {
    min-height: 2rem;
  }
</style>
