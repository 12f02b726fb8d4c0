<!-- A set's cards by kind, and its settings. If `compared`, it says how they differ from the built-in set's. -->
<script lang="ts">
  import DeckTable from "../decks/DeckTable.svelte";
  import { uiOf } from "../games";
  import { capital, normalizeText, plural } from "../lib/words";
  import type { GalleryRow, Gallery } from "../protocol";
  import CardDialog from "./CardDialog.svelte";
  import Differences from "./Differences.svelte";
  import SettingsTable from "./SettingsTable.svelte";
  import Tile from "./Tile.svelte";

  let { game, gallery, compared }: { game: string; gallery: Gallery; compared: boolean } = $props();

  const ui = $derived(uiOf(game));
  let search = $state("");
  let onlyDifferent = $state(false);
  let enlarged: string | null = $state(null);

  const copies = (cards: GalleryRow[]) => cards.reduce((sum, card) => sum + card.copies, 0);

  const differing = $derived([...gallery.cards, ...gallery.settings].filter((each) => each.change).length);
  const words = $derived(normalizeText(search).split(/\s+/));
  function matches(text: string): boolean {
    const folded = normalizeText(text);
    return words.every((word) => folded.includes(word));
  }
  function wanted({ name, face, cells, change }: GalleryRow): boolean {
    const text = [name, face?.type_line, face?.text, ...cells.map((cell) => cell.text)].join(" ");
    return (!onlyDifferent || !differing || !!change) && matches(text);
  }

  const found = $derived(gallery.cards.filter(wanted));
  const settings = $derived(gallery.settings.filter(wanted));
  const decks = $derived(
    gallery.decks.filter(({ name, cards }) => matches([name, ...Object.keys(cards)].join(" "))),
  );
  const groups = $derived(
    [...new Set(gallery.cards.map((card) => card.face!.kind))]
      .map((kind) => ({
        kind,
        cards: found.filter((card) => card.face!.kind === kind).sort((a, b) => +!a.change - +!b.change),
      }))
      .filter((group) => group.cards.length),
  );
</script>

<section aria-label="Gallery">
  {#if compared}<Differences {gallery} onpick={(name) => (enlarged = name)} />{/if}
  <div class="sticky-tools tools">
    <input
      type="search"
      aria-label="Search the cards"
      placeholder="Search names and text"
      bind:value={search}
    />
    {#if differing}
      <label class="tick"><input type="checkbox" bind:checked={onlyDifferent} />Only new and changed</label>
    {/if}
    <p class="help" role="status">{plural(copies(found), "card")}</p>
  </div>

  {#if settings.length}
    <details open={!!search.trim() || settings.some((each) => each.change)}>
      <summary class="ruled-heading">Settings <small>{plural(settings.length, "row")}</small></summary>
      <SettingsTable {settings} />
    </details>
  {/if}
  {#if decks.length}
    <details>
      <summary class="ruled-heading">Decks <small>{plural(decks.length, "deck")}</small></summary>
      <DeckTable {game} {decks} />
    </details>
  {/if}
  <div class="groups">
    {#each groups as { kind, cards } (kind)}
      <div>
        <h3 class="ruled-heading">
          {capital(kind.replace(`${game}-`, ""))} <small>{plural(copies(cards), "card")}</small>
        </h3>
        <ul class={{ plain: cards.every((card) => ui.isPlain(card.face!)) }}>
          {#each cards as card (card.name)}<Tile
              {card}
              Face={ui.Face}
              counted={!ui.decks}
              onclick={() => (enlarged = card.name)}
            />{/each}
        </ul>
      </div>
    {/each}
  </div>
  {#if !found.length && !settings.length && !decks.length}<p class="nothing">No card matches that.</p>{/if}
</section>

{#each gallery.cards.filter((card) => card.name === enlarged) as card (card.name)}
  <CardDialog {card} Face={ui.Face} onclose={() => (enlarged = null)} />
{/each}

<style>
  section {
    /* The page must not jump while a search narrows it. */
    min-height: 90vh;
    margin-top: 1rem;
  }
  .tools {
    align-items: center;
    gap: 0.4rem 1rem;
  }
  input[type="search"] {
    flex: 1 1 15rem;
  }
  label {
    font-weight: 700;
  }
  .help {
    margin-left: auto;
  }
  h3,
  summary {
    margin: 1rem 0 0.9rem;
    font: 700 1.3rem/1.15 var(--display);
  }
  /* Small groups share a row. */
  .groups {
    --across: 6;
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
  }
  .groups > div {
    flex: 1 1 auto;
  }
  ul {
    --tiles: var(--across);
    --tile: calc((100cqw + 0.8rem) / var(--tiles) - 0.81rem);
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 0.8rem;
  }
  .plain {
    --tiles: calc(var(--across) * 1.5);
  }
  @media (max-width: 56rem) {
    .groups {
      --across: 4;
    }
  }
  @media (max-width: 34rem) {
    .groups {
      --across: 2;
    }
  }
  .nothing {
    margin-top: 2rem;
    text-align: center;
  }
  summary small {
    margin-left: 0.3rem;
    color: var(--ink-soft);
    font: 700 0.88rem var(--body);
  }
</style>
