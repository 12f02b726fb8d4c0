<!-- Every card to type, with what has been typed for it. -->
<script lang="ts">
  import Glyph from "../../../lib/Glyph.svelte";
  import CostIcons from "./CostIcons.svelte";
  import { GROUPS, iconsOf, type CostEntry } from "./costEntry.svelte";

  let { costEntry, onpick }: { costEntry: CostEntry; onpick: (at: number) => void } = $props();
</script>

{#each Object.entries(GROUPS) as [kind, title] (kind)}
  {const cards = $derived(costEntry.cards.filter((card) => card.kind === kind))}
  {#if cards.length}
    <section aria-label={title}>
      <h2>{title} <small>{cards.filter((card) => costEntry.cost(card)).length} of {cards.length}</small></h2>
      {#if kind === "vicious"}<p class="help">Skip these if your box has none.</p>{/if}
      <div>
        {#each cards as card (card.name)}
          {const cost = $derived(costEntry.cost(card))}
          {const fault = $derived(costEntry.faults[card.name])}
          <button
            class={{ done: cost, fault }}
            aria-current={card === costEntry.card}
            onclick={() => onpick(costEntry.cards.indexOf(card))}
          >
            <b>{card.name}</b>
            {#if fault}<span><Glyph name="warning" />{fault}</span>
            {:else if cost}<CostIcons {card} icons={iconsOf(cost)} />
            {:else}<span class="help">To do</span>{/if}
          </button>
        {/each}
      </div>
    </section>
  {/if}
{/each}

<style>
  section + section {
    margin-top: 1.2rem;
  }
  h2 {
    color: var(--accent);
    font-size: 1.2rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.8rem, 1fr));
    gap: 0.35rem;
    margin-top: 0.4rem;
  }
  button {
    display: grid;
    align-content: start;
    justify-items: start;
    min-height: 3.1rem;
    padding: 0.25rem 0.5rem;
    border: 1.5px dashed var(--rule);
    border-radius: 0.6rem;
    font-size: 0.85rem;
    text-align: left;
  }
  .done {
    border-style: solid;
    background: var(--paper-raised);
  }
  [aria-current="true"] {
    border: 1.5px solid var(--ink);
    box-shadow: 0 0 0 2px var(--sun);
  }
  .fault {
    grid-column: 1 / -1;
    border-color: var(--alarm);
    background: var(--alarm-wash);
  }
  .fault span {
    display: flex;
    gap: 0.3rem;
  }
</style>
