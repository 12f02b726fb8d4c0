<!-- One side of a swap. -->
<script lang="ts">
  import { artUrl } from "../../lib/api";
  import { getBuilder } from "../builder/context";
  import Cost from "../Cost.svelte";
  import type { Counts } from "../requests";

  let { cards, isAdded = false }: { cards: Counts; isAdded?: boolean } = $props();
  const { tint, offer, enlarge, Pip } = getBuilder();
</script>

<ul aria-label={isAdded ? "Add" : "Take out"}>
  {#each Object.entries(cards) as [name, copies] (name)}
    {const card = $derived(offer(name))}
    <li>
      <b class={{ isAdded }}>{isAdded ? "+" : "−"}{copies}</b>
      <button {...tint(card?.face.colors ?? [])} onclick={() => enlarge(name)}>
        <img src={artUrl(card?.face.kind ?? "", name)} alt="" />
        <bdi>{name}</bdi>
        {#if card?.cost}
          <Cost cost={card.cost} />
        {:else}
          {#each card?.face.colors ?? [] as color (color)}<Pip {color} />{/each}
        {/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }
  li,
  button {
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }
  b {
    flex: 0 0 1.7rem;
    color: var(--alarm);
    font: 700 1.15rem var(--display);
    text-align: right;
  }
  .isAdded {
    color: var(--accent);
  }
  button {
    flex: 1;
    min-width: 0;
    padding: 1px 0.6rem 1px 1px;
    border-radius: 2rem;
    background: var(--frame);
    color: var(--card);
    font-size: 0.85rem;
    text-align: left;
  }
  img {
    flex: none;
    width: 2.2rem;
    height: 2.2rem;
    padding: 2px;
    border-radius: 50%;
    background: var(--wash);
  }
  bdi {
    flex: 1;
    font: 650 0.95rem/1.05 var(--display);
    overflow-wrap: anywhere;
  }
</style>
