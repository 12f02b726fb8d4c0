<!-- The middle of the table: both decks, their discards, and the Victory Cards on offer. -->
<script lang="ts">
  import { artUrl } from "../../lib/api";
  import type { ViciousStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Events from "./Events.svelte";
  import Face from "./Face.svelte";
  import KnownTop from "./KnownTop.svelte";
  import { costWords, counted, signed } from "./words";

  const DISCARDS = { retired: "Retired", compost: "Compost" };

  const table = getTable();
  const { model, gesture } = table;
  const status = $derived(model.status as ViciousStatus);

  // Botanist and Wormsworth choose from a pile, so it opens by itself. A sheet's cards use the tray.
  $effect(() => {
    if (status.effects?.resolving) return;
    for (const [zone, title] of Object.entries(DISCARDS)) {
      if (gesture.lit.some((thing) => thing.startsWith(`${zone}:`))) table.openZone = { zone, title };
    }
  });
</script>

{#snippet deck(zone: "plant_deck" | "specialist_deck", back: string, title: string)}
  <div class="slot">
    <Touchable
      thing={zone}
      label="{title} to draw, {counted(status[zone], 'card')}"
      onclick={() => table.touchZone({ zone, title })}
    >
      <span class={["card-place", { stacked: status[zone] > 1 }]} data-zone={zone}>
        {#if status[zone]}<Face card={model.card(back)} />{/if}
      </span>
    </Touchable>
    <KnownTop pile={zone} title="the {title.slice(0, -1)} deck" />
    <span class="caption">{title} <b>{status[zone]}</b></span>
  </div>
{/snippet}

{#snippet discards(zone: keyof typeof DISCARDS)}
  {const title = $derived(DISCARDS[zone])}
  {const cards = $derived(model.cardsIn(zone))}
  <div class="slot">
    <Touchable
      thing={zone}
      label="{title}, {counted(cards.length, 'card')}"
      face={cards.length ? { card: cards.at(-1)! } : undefined}
      onclick={() => table.touchZone({ zone, title })}
    >
      <span class="card-place" data-zone={zone}>
        <img src={artUrl("emblem", title)} alt="" />
        {#each cards.slice(-2) as card, index (index)}
          <span class="discard" data-card={card.name}><Face {card} /></span>
        {/each}
      </span>
    </Touchable>
    <span class="caption">{title} <b>{cards.length}</b></span>
  </div>
{/snippet}

<section aria-label="Decks and Victory Cards">
  {@render deck("specialist_deck", "?specialist", "Specialists")}
  {@render discards("retired")}
  {#each status.piles as pile, index (index)}
    {const zone = $derived(`pile/${index}`)}
    <div class="slot offer">
      {#if pile.top}
        {const card = $derived(model.card(pile.top))}
        {const change = $derived(status.effects?.prices[card.name])}
        {const changed = $derived(
          change ? `It costs ${Math.abs(change)} ${change < 0 ? "less" : "more"} this turn.` : undefined,
        )}
        <Touchable
          thing={zone}
          label="{card.name}, a {card.type_line} on a pile of {pile.size}. {costWords(card)}{changed
            ? `. ${changed}`
            : ''}"
          face={{ card, from: zone }}
          onclick={() =>
            table.touchZone({
              zone,
              title: `On offer, on a pile of ${pile.size}`,
              lead: card.name,
              note: changed,
            })}
        >
          <span class={["card-place", { stacked: pile.size > 1 }]} data-zone={zone}>
            <Face {card} from={zone} />
            {#if change}<b class="pill price">Cost {signed(change)}</b>{/if}
          </span>
        </Touchable>
        <KnownTop pile={zone} title="Victory pile {index + 1}" />
      {:else}
        <span class="card-place" data-zone={zone}></span>
      {/if}
    </div>
  {/each}
  {@render deck("plant_deck", "?plant", "Plants")}
  {@render discards("compost")}
</section>
{#if status.effects}<Events effects={status.effects} />{/if}

<style>
  /* A potting bench, painted dark so that a lit card stands out. */
  section {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: calc(var(--w) * 0.06);
    padding: calc(var(--w) * 0.11) 4px calc(var(--w) * 0.14);
    border-radius: calc(var(--w) * 0.18);
    background:
      repeating-linear-gradient(transparent 0 calc(25% - 1px), var(--shade-2) 0 25%),
      linear-gradient(100deg, var(--bench), var(--bench-light) 35%, var(--bench) 70%, var(--bench-light));
    box-shadow:
      inset 0 -4px var(--bench-edge),
      0 0 0 1.5px var(--outline),
      0 4px 7px var(--shade-3);
  }
  .slot {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 5px;
  }
  .offer {
    --w: var(--offer);
  }
  .card-place {
    display: grid;
    place-items: center;
  }
  .price {
    position: absolute;
    top: 32%;
    right: -4px;
    background: var(--sun);
    font-size: max(11px, var(--w) * 0.16);
  }
  .stacked {
    box-shadow:
      0 2px var(--cream),
      0 3px var(--outline),
      0 4px 5px var(--shade-4);
  }
  img {
    width: 78%;
  }
  .discard {
    position: absolute;
    inset: 0;
  }
  .discard:not(:last-child) {
    rotate: -5deg;
  }
  .caption {
    color: var(--card);
    font-size: 0.78rem;
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
  }
  b {
    font-weight: 900;
  }
  @media (max-width: 44rem), (orientation: portrait) {
    .caption {
      font-size: 0.62rem;
    }
    b {
      display: block;
      font-size: 0.8rem;
    }
  }
</style>
