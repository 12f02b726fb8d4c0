<!-- A bot's level, for beside its name. -->
<script lang="ts">
  import { getTable } from "../context.svelte";

  let { seat }: { seat: number } = $props();

  const table = getTable();
  const level = $derived(table.level(seat));
</script>

{#if level}<small title="Bot: {level}">{level}</small>{/if}

<style>
  small {
    flex: none;
    max-width: 6em;
    padding: 0 0.35em;
    overflow: hidden;
    border-radius: 0.5em;
    background: var(--info);
    color: var(--card);
    font: 800 max(9px, 0.66em) / 1.35 var(--body);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
