<script lang="ts">
  import type { Line } from "../../protocol";
  import { getTable } from "../context.svelte";
  import { previewOnHover } from "../input/cardPreview";

  let { line }: { line: Line } = $props();
  const table = getTable();
</script>

{#each line.words as word, index (index)}{#if typeof word === "string"}{word}{:else}<b
      {@attach previewOnHover(table, () => ({ card: table.model.card(word.card) }))}
    >
      {word.card}
    </b>{/if}{/each}

<style>
  b {
    font-weight: 800;
    cursor: help;
  }
</style>
