<!-- The counters that have been put on cards by hand, which no board knows of. -->
<script lang="ts">
  import { countCopies } from "../../lib/words";
  import { getTable } from "../context.svelte";

  const table = getTable();

  const counted = $derived(
    Object.entries(table.model.zones).flatMap(([zone, cards]) => {
      const [name, seat] = zone.split("/");
      if (name !== "counters" || !cards) return [];
      return countCopies(cards).map(([card, count]) => ({ seat, card, count }));
    }),
  );
</script>

{#if counted.length}
  <ul aria-label="Counters">
    {#each counted as { seat, card, count } (`${seat}/${card}`)}
      <li data-seat={seat}><b>{count}</b> on {seat ? `${table.names[+seat]}’s ` : ""}{card}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.3rem;
    overflow-x: auto;
  }
  li {
    flex: none;
    padding: 0.1rem 0.55rem 0.1rem 0.1rem;
    border-radius: 1rem;
    background: var(--wash, var(--paper));
    font-size: 0.78rem;
  }
  b {
    display: inline-block;
    min-width: 1.5em;
    border-radius: 1em;
    background: var(--card-ink);
    color: var(--paper);
    line-height: 1.5;
    text-align: center;
  }
</style>
