<!-- One garden on the score pad. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { capital } from "../../../lib/words";
  import type { CardFace } from "../../../protocol";
  import Icon from "../Icon.svelte";
  import { CATEGORIES } from "../words";
  import { cardCalled, holdsCounters, type Box } from "./box";
  import CardPicker from "./CardPicker.svelte";
  import Count from "./Count.svelte";
  import HoldingsForm from "./HoldingsForm.svelte";
  import MarkerButton from "./MarkerButton.svelte";
  import { furtherIn, isFern, MAX_CARDS, MAX_NAME_LENGTH, type Marked } from "./pad";
  import type { Scoring } from "./scoring.svelte";

  let { scoring, box }: { scoring: Scoring; box: Box } = $props();

  const { pad, seat } = $derived(scoring);
  const garden = $derived(pad.gardens[seat]);
  /** A card that the set lacks is listed while someone holds it, so that it can be taken away. */
  const offered = (kind: string) =>
    box.prizes.filter(
      (card) => card.kind === kind && (box.copies(card.name) || scoring.holder(card.name) >= 0),
    );
  let showsVicious = $state(untrack(() => offered("vicious").some((card) => scoring.holder(card.name) >= 0)));
</script>

{#snippet markers(on: "plots" | "victory", index: number, spot: Marked, label: string)}
  <MarkerButton
    name="Pollinator"
    on={label}
    count={spot.pollinators}
    onclick={() => scoring.mark(on, index, "pollinators")}
  />
  <MarkerButton
    name="Pestilence"
    on={label}
    count={spot.pestilence}
    onclick={() => scoring.mark(on, index, "pestilence")}
  />
{/snippet}

{#snippet prizes(cards: CardFace[])}
  <CardPicker
    {scoring}
    {cards}
    holderOf={(name) => scoring.holder(name)}
    onpick={(name) => scoring.claim(name)}
  />
{/snippet}

<div class="who">
  <input
    type="text"
    aria-label="Name of player {seat + 1}"
    placeholder="Player {seat + 1}"
    maxlength={MAX_NAME_LENGTH}
    disabled={isFern(pad, seat)}
    value={isFern(pad, seat) ? "Fern" : garden.name}
    oninput={({ currentTarget }) => scoring.change((pad) => (pad.gardens[seat].name = currentTarget.value))}
  />
  <label class="token">
    <input type="checkbox" checked={pad.token === seat} onchange={() => scoring.placeToken(seat)} />
    End of Season Token
  </label>
</div>

<section aria-labelledby="plots">
  <div class="row key">
    <h2 id="plots">Plots</h2>
    {#each ["Pollinator", "Pestilence", "Bird Bath"] as name (name)}<span aria-hidden="true">
        {name}
      </span>{/each}
  </div>
  {#each CATEGORIES as category, index (category)}
    {const plot = $derived(garden.plots[index])}
    {const label = capital(category)}
    <div data-vicious={category}>
      <div class="row">
        <h3><Icon kind={category} />{label}</h3>
        {@render markers("plots", index, plot, label)}
        <MarkerButton
          name="Bird Bath"
          on={label}
          count={Number(plot.bird_bath)}
          onclick={() => scoring.placeBirdBath(index, box.copies("Bird Bath") < 2)}
        />
      </div>
      <Count
        {label}
        value={plot.plants}
        shown={7}
        most={MAX_CARDS}
        onchange={(plants) => scoring.setPlants(index, plants)}
      />
    </div>
  {/each}
  {#each box.further as { kind, name, group, text } (group)}
    {const label = $derived(box.further.length > 1 ? name : capital(kind))}
    <div data-vicious={kind}>
      <div class="row"><h3 title={text}><Icon {kind} />{label}</h3></div>
      <Count
        {label}
        value={furtherIn(garden, group)}
        shown={7}
        most={MAX_CARDS}
        onchange={(plants) =>
          scoring.changeGarden((garden) => (garden.further = { ...garden.further, [group]: plants }))}
      />
    </div>
  {/each}
  {#if isFern(pad, seat)}
    <div class="row"><h3>Face down</h3></div>
    <Count
      label="Face down"
      value={pad.faceDown}
      shown={7}
      most={MAX_CARDS}
      onchange={(cards) => scoring.change((pad) => (pad.faceDown = cards))}
    />
  {/if}
  <p class="help">
    Count every card in a Plot, Wild Blooms too. Markers and the Bird Bath count only in a Plot that has
    cards.
  </p>
</section>

<section class="victory" aria-labelledby="prizes">
  <h2 id="prizes">Victory Cards</h2>
  {@render prizes(offered("victory"))}
  {#if offered("vicious").length}
    <details bind:open={showsVicious}>
      <summary>Vicious Victories</summary>
      {@render prizes(offered("vicious"))}
    </details>
  {/if}
  {#if garden.victory.length}
    <ul aria-label="Markers on Victory Cards">
      {#each garden.victory as won, index (won.name)}
        {const card = $derived(cardCalled(box.prizes, won.name))}
        {#if card}
          <li>
            <div class="row"><b>{won.name}</b>{@render markers("victory", index, won, won.name)}</div>
            {#if holdsCounters(card)}
              <p class="help">Counters on it</p>
              <Count
                label="Counters on {won.name}"
                value={won.counters ?? 0}
                shown={7}
                most={MAX_CARDS}
                onchange={(counters) =>
                  scoring.changeGarden((garden) => (garden.victory[index].counters = counters))}
              />
            {/if}
          </li>
        {/if}
      {/each}
    </ul>
  {/if}
</section>

<HoldingsForm {scoring} {box} />

<style>
  .who,
  .row,
  .token,
  h3 {
    display: flex;
    align-items: center;
  }
  .who {
    gap: 0.7rem;
  }
  .who > input {
    flex: 1;
    width: 0;
    font-weight: 800;
  }
  .token {
    gap: 0.4rem;
    min-height: 2.75rem;
    font-size: 0.92rem;
    font-weight: 700;
  }
  section {
    margin-top: 0.8rem;
  }
  h2 {
    color: var(--accent);
    font-size: 1.25rem;
  }
  h3 {
    --icon: 1.6rem;
    gap: 0.4rem;
    font-size: 1.05rem;
  }
  .row {
    min-height: 2.75rem;
  }
  .row > :first-child {
    flex: 1;
  }
  .key {
    align-items: baseline;
    min-height: 0;
  }
  .key span {
    width: 3.6rem;
    color: var(--ink-soft);
    font-size: 0.7rem;
    font-weight: 700;
    text-align: center;
  }
  .help {
    margin-top: 0.4rem;
  }
  .victory h2 {
    margin-bottom: 0.5rem;
  }
  summary {
    color: var(--accent);
    font-weight: 800;
    line-height: 2.75rem;
  }
  ul {
    margin: 0.3rem 0 0;
  }
  li {
    border-top: 1px solid var(--rule);
  }
</style>
