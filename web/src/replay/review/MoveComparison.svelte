<!-- What was played and what was better, each with the chance that it left. -->
<script lang="ts">
  import type { Mistake } from "../../protocol";
  import { percent } from "../../table/state/hints.svelte";

  let { mistake }: { mistake: Mistake } = $props();

  const ways = $derived([
    { title: "Played", actions: mistake.played, chance: mistake.played_chance },
    { title: "Better", actions: mistake.better, chance: mistake.better_chance },
  ]);
</script>

<span class="comparison">
  {#each ways as { title, actions, chance } (title)}
    <span class={["way", title.toLowerCase()]}>
      <span class="title">{title}</span>
      <span class="words">{actions.map((action) => action.label.replace(/\.?$/, ".")).join(" ")}</span>
      <b>{percent(chance)}</b>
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
    gap: 0.35rem;
    padding: 0.2rem 0.4rem;
    border-radius: 0.4rem;
  }
  .title {
    color: var(--ink-soft);
    font-size: 0.78rem;
    font-weight: 800;
  }
  .words {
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
