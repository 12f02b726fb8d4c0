<!-- The set's cards, to search, filter and add. -->
<script lang="ts">
  import { capital, normalizeText, plural } from "../../lib/words";
  import type { CatalogueCard } from "../../protocol";
  import { byCost, getBuilder, totalCost } from "./context";
  import PoolCard from "./PoolCard.svelte";

  const MAX_COST_FILTER = 7;

  const builder = getBuilder();
  const { Pip, tint, editor } = builder;
  const catalogue = $derived(builder.catalogue);

  let search = $state("");
  let colors: string[] = $state([]);
  let kind = $state("");
  let cost: number | null = $state(null);
  let only: "" | "held" | "new" = $state("");
  /** The deck as it was when it was asked for, so that a card stays put when its last copy goes. */
  let held: string[] = $state.raw([]);

  const sortedCards = $derived.by(() => {
    const place = ({ face }: CatalogueCard) =>
      face.colors.length === 1 ? catalogue.colors.indexOf(face.colors[0]) : catalogue.colors.length;
    return catalogue.cards
      .toSorted((a, b) => +b.is_new - +a.is_new || +!b.cost - +!a.cost || place(a) - place(b) || byCost(a, b))
      .map((offer) => ({
        offer,
        text: normalizeText(`${offer.face.name} ${offer.face.type_line} ${offer.face.text}`),
      }));
  });
  const words = $derived(normalizeText(search).split(/\s+/));
  const found = $derived(
    sortedCards.filter(({ offer, text }) => wanted(offer) && words.every((word) => text.includes(word))),
  );
  const isFiltered = $derived(!!(search || colors.length || kind || only) || cost !== null);

  function wanted(offer: CatalogueCard): boolean {
    const own = offer.face.colors;
    return (
      (!colors.length || !own.length || own.some((color) => colors.includes(color))) &&
      (!kind || offer.kind === kind) &&
      (cost === null || (!!offer.cost && Math.min(totalCost(offer), MAX_COST_FILTER) === cost)) &&
      (!only || (only === "new" ? offer.is_new : held.includes(offer.face.name)))
    );
  }

  function clear() {
    [search, colors, kind, cost, only] = ["", [], "", null, ""];
  }
</script>

<div class="sticky-tools" role="search">
  <input
    type="search"
    aria-label="Search the cards"
    placeholder="Search names and text"
    bind:value={search}
  />
  <div class="colors" role="group" aria-label="Colours">
    {#each catalogue.colors as color (color)}
      {const on = $derived(colors.includes(color))}
      <button
        class="choice"
        {...tint([color])}
        aria-label={capital(color)}
        title={capital(color)}
        aria-pressed={on}
        onclick={() => (colors = on ? colors.filter((each) => each !== color) : [...colors, color])}
      >
        <Pip {color} />
      </button>
    {/each}
  </div>
  <div class="menus">
    <select aria-label="Kind" class={{ on: kind }} bind:value={kind}>
      <option value="">Any kind</option>
      {#each catalogue.kinds as each (each)}<option value={each}>{capital(each)}</option>{/each}
    </select>
    <select aria-label="Cost" class={{ on: cost !== null }} bind:value={cost}>
      <option value={null}>Any cost</option>
      {#each { length: MAX_COST_FILTER + 1 }, each (each)}
        <option value={each}>Cost {each}{each === MAX_COST_FILTER ? "+" : ""}</option>
      {/each}
    </select>
    <select
      aria-label="Show"
      class={{ on: only }}
      bind:value={only}
      onchange={() => (held = Object.keys(editor.deck.cards))}
    >
      <option value="">All cards</option>
      <option value="held">In the deck</option>
      {#if catalogue.cards.some((offer) => offer.is_new)}<option value="new">New cards</option>{/if}
    </select>
  </div>
</div>
<p class="help match-count">
  <span role="status">{found.length ? plural(found.length, "card") : "No card matches that."}</span>
  {#if isFiltered}<button class="link inline" onclick={clear}>Clear the filters</button>{/if}
</p>
<ul aria-label="The set’s cards">
  {#each found as { offer } (offer.face.name)}<PoolCard {offer} />{/each}
</ul>

<style>
  input[type="search"] {
    flex: 99 1 8rem;
    width: 0;
    text-overflow: ellipsis;
  }
  .colors,
  .menus {
    display: flex;
    gap: 0.25rem;
  }
  .colors button {
    display: grid;
    place-items: center;
    width: 2.75rem;
    font-size: 1.2rem;
  }
  .colors [aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--hue);
  }
  .menus {
    flex: 1 1 21rem;
  }
  select {
    flex: 1;
    width: 0;
    padding: 0 0.3rem;
  }
  select.on {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    font-weight: 800;
  }
  .match-count {
    display: flex;
    gap: 0.8rem;
    margin-bottom: 0.6rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(6.5rem, 20vw, 9.4rem), 1fr));
    align-content: start;
    gap: 1rem clamp(0.4rem, 1.5vw, 0.8rem);
    /* The page must not jump while a search narrows it. */
    min-height: 85vh;
  }
</style>
