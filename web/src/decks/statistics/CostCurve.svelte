<!-- How many cards there are at each cost, in bars up to `--bar` high. -->
<script lang="ts">
  import { plural } from "../../lib/words";

  let { curve }: { curve: number[] } = $props();
  const tallest = $derived(Math.max(4, ...curve));
</script>

<ol aria-label="Cost curve">
  {#each curve as cards, cost (cost)}
    {const label = $derived(cost === curve.length - 1 ? `${cost}+` : cost)}
    {#if cost || cards}
      <li>
        <span class="visually-hidden">Cost {label}: {plural(cards, "card")}</span>
        <b aria-hidden="true">{cards || ""}</b>
        <span class="bar" style:--share={cards / tallest}></span>
        <span class="cost" aria-hidden="true">{label}</span>
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    display: flex;
    height: calc(var(--bar) + 2.5rem);
    font-size: 0.82rem;
    line-height: 1.2rem;
    text-align: center;
  }
  li {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
  }
  .bar {
    height: calc(var(--bar) * var(--share));
    margin: 0 12%;
    border-radius: 0.35rem 0.35rem 0 0;
    background: linear-gradient(var(--gain-bright), var(--primary));
    transition: height 0.2s;
  }
  .cost {
    border-top: 1.5px solid var(--ink-soft);
    color: var(--ink-soft);
    font-weight: 700;
  }
</style>
