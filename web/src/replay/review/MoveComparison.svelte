<!-- What was played and what was better, each with what comes of it and the chance that it left. -->
<script lang="ts">
  import type { Mistake } from "../../protocol";
  import { percent } from "../../table/state/hints.svelte";

  let { mistake }: { mistake: Mistake } = $props();

  const ways = $derived([
    {
      title: "Played",
      actions: mistake.played,
      chance: mistake.played_chance,
      outcome: mistake.played_outcome,
    },
    {
      title: "Better",
      actions: mistake.better,
      chance: mistake.better_chance,
      outcome: mistake.better_outcome,
    },
  ]);
</script>

<span class="comparison">
  {#each ways as { title, actions, chance, outcome } (title)}
    <span class={["way", title.toLowerCase()]}>
      <span class="title">{title}</span>
      <span class="words">{actions.map((action) => action.label.replace(/\.?$/, ".")).join(" ")}</span>
      <b>{percent(chance)}</b>
      {#if outcome}<span class="outcome">{outcome}</span>{/if}
    </span>
  {/each}
</span>

<style>
  .comparison {
    display: grid;
    gap: 0.15rem;
    font-size: 0.86rem;
    line-height: 1.25;
  }
  .way {
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.1rem 0.35rem;
    padding: 0.2rem 0.4rem;
    border-radius: 0.4rem;
  }
  .title {
    color: var(--ink-soft);
    font-size: 0.78rem;
    font-weight: 800;
  }
  .words {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .outcome {
    grid-column: 2 / -1;
    color: var(--ink-soft);
    overflow-wrap: anywhere;
  }
  .better {
    background: var(--hint-wash);
  }
  .better .title {
    color: var(--hint);
  }
  b {
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
</style>
