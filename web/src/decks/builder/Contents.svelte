<!-- The deck's cards, by kind and cost. -->
<script lang="ts">
  import { artUrl } from "../../lib/api";
  import { capital } from "../../lib/words";
  import { getBuilder, partsOf } from "./context";
  import Cost from "../Cost.svelte";
  import Stepper from "./Stepper.svelte";

  const builder = getBuilder();
  const { tint, enlarge, offer, editor, Pip } = builder;

  /** A row outlasts its last copy for a while, or the next would slide under a finger that is still tapping. */
  let emptied: string[] = $state([]);
  const parts = $derived(partsOf(builder, emptied));
</script>

<div role="presentation" onpointerleave={(event) => event.pointerType === "mouse" && (emptied = [])}>
  {#each parts as { kind, cards } (kind)}
    <h3>
      {capital(kind ?? "not in this set")}
      <small>{cards.reduce((sum, [, copies]) => sum + copies, 0)}</small>
    </h3>
    <ul>
      {#each cards as [name] (name)}
        {const card = $derived(offer(name))}
        <li {...tint(card?.face.colors ?? [])} class={{ lost: !card, emptied: !editor.copies(name) }}>
          {#if card}
            <button onclick={() => enlarge(card.face.name)}>
              <img src={artUrl(card.face.kind, card.face.name)} alt="" loading="lazy" />
              <bdi>{name}</bdi>
              {#if card.cost}<Cost cost={card.cost} />{:else}{#each card.face.colors as color (color)}<Pip
                    {color}
                  />{/each}{/if}
              {#if card.face.figures.X}<Pip color="any" count="X" />{/if}
            </button>
          {:else}
            <bdi>{name}</bdi>
          {/if}
          <Stepper {name} onemptied={() => emptied.push(name)} />
        </li>
      {/each}
    </ul>
  {:else}
    <p class="help">The deck is empty. Add a card with the plus beneath it, or paste a list.</p>
  {/each}
</div>

<style>
  h3 {
    margin: 0.8rem 0 0.3rem;
    font-size: 1rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }
  li {
    --stepper-width: calc(2.1rem + 2 * var(--stepper-height));
    --stepper-height: 2rem;
    --held: var(--shade-3);
    --held-edge: transparent;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 1px;
    border-radius: 2rem;
    background: var(--frame);
    color: var(--card);
  }
  .emptied {
    filter: grayscale(1);
  }
  .lost {
    outline: 2px dashed var(--alarm);
    outline-offset: -1px;
    padding-left: 0.8rem;
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.45rem;
    min-width: 0;
    border-radius: 2rem;
    font-size: 0.85rem;
    text-align: left;
  }
  img {
    flex: none;
    width: var(--stepper-height);
    height: var(--stepper-height);
    padding: 2px;
    border-radius: 50%;
    background: var(--wash);
  }
  bdi {
    flex: 1;
    font: 650 0.95rem/1.05 var(--display);
    overflow-wrap: anywhere;
  }
  .help {
    margin: 1rem 0;
  }
  @media (pointer: coarse) {
    li {
      --stepper-height: 2.6rem;
    }
  }
</style>
