<!-- The hands that the chosen side can see. With all cards shown, a touch on one lays it out. -->
<script lang="ts">
  import { keyed } from "../cards/keyed";
  import Fan from "../table/board/Fan.svelte";
  import { previewOnHover } from "../table/input/cardPreview";
  import { getReplay } from "./context";

  const table = getReplay();
  const { model: playback, ui, names } = table;
  const { Hand, Face } = ui;
  const seats = [...playback.welcome!.seats.keys()];
  const order = new Map(playback.welcome!.cards.map((card, index) => [card.name, index]));

  const turn = $derived((playback.status as { turn: number | null }).turn);
  const titleOf = (seat: number) => `${names[seat]}’s hand`;
  const heldBy = (seat: number) =>
    keyed(
      playback
        .cardsIn(`hand/${seat}`)
        .toSorted((one, other) => order.get(one.name)! - order.get(other.name)!),
    );

  const layOut = (seat: number) => (table.openZone = { zone: `hand/${seat}`, title: titleOf(seat) });
  const follow = (seat: number) => (element: HTMLElement) => {
    if (turn === seat) element.scrollIntoView({ block: "nearest", inline: "center", behavior: "instant" });
  };
</script>

{#if ui.openHands || typeof playback.viewer === "number"}
  <Hand />
{:else if playback.viewer === "spectator"}
  <p>A spectator sees no hands.</p>
{:else if playback.zones["hand/0"]}
  <div class="hands">
    {#each seats as seat (seat)}
      {const held = $derived(heldBy(seat))}
      <section class={{ turn: turn === seat }} style:--held={held.length} {@attach follow(seat)}>
        <button class="ellipsis" aria-label={titleOf(seat)} onclick={() => layOut(seat)}>
          <bdi>{names[seat]}</bdi>
        </button>
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the button does the same) -->
        <div onclick={() => layOut(seat)}>
          <Fan {held} zone="hand/{seat}" label={titleOf(seat)}>
            {#snippet children({ card })}
              <span class="card" data-card={card.name} {@attach previewOnHover(table, () => ({ card }))}>
                <Face {card} />
              </span>
            {/snippet}
          </Fan>
        </div>
      </section>
    {/each}
  </div>
{/if}

<style>
  p {
    color: var(--ink-soft);
    text-align: center;
  }
  .hands {
    --dock: var(--w);
    display: flex;
    gap: 0.4rem;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  section {
    --w: max(60px, var(--dock) - 1.4rem);
    flex: max(2, var(--held)) 1 0;
    min-width: max(7rem, 60px + var(--held) * 14px);
    padding: 0 0.4rem 0.25rem;
    border: 1.5px solid var(--rule);
    border-radius: 0.7rem;
  }
  .turn {
    border-color: var(--amber-deep);
    background: var(--sun-wash);
  }
  button {
    display: block;
    width: 100%;
    height: 1.5rem;
    outline-offset: -3px;
    font: 700 0.85rem var(--display);
  }
  .card {
    display: block;
    width: var(--w);
    cursor: pointer;
  }
  @media (max-width: 44rem) {
    .hands {
      --least: 1;
    }
  }
</style>
