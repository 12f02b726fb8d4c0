<!-- The cards that the opponent has just played. They fly by too quickly to read, so they wait here. -->
<script lang="ts">
  import type { Line } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Face from "./Face.svelte";

  /** A narrower card shows no text. */
  const MIN_WIDTH = 100;
  const MAX_WIDTH = 170;
  const GAP = 8;
  const CAPTION = 34;

  let { seat, heading, across, down }: { seat: number; heading: string; across: number; down: number } =
    $props();

  const table = getTable();
  const { model, names } = table;

  function playedIn({ words }: Line): string | null {
    const [verb, card] = words.slice(-3);
    return typeof card === "object" && verb === " played " ? card.card : null;
  }

  /** They stay until the next turn of theirs, or until this side plays a card. */
  const played = $derived.by(() => {
    const { log } = model;
    const start = log.findLastIndex((line) => (line.actor === seat ? line.opens_turn : playedIn(line)));
    const cards = log.slice(start + 1).flatMap((line) => playedIn(line) ?? []);
    return cards.filter((name, index) => cards.lastIndexOf(name) === index && model.card(name).text);
  });
  const shown = $derived(played.slice(-Math.floor((across - GAP) / (MIN_WIDTH + GAP))));
  const width = $derived(Math.min(MAX_WIDTH, (down - CAPTION) / 1.4, (across - GAP) / shown.length - GAP));
</script>

{#if shown.length && width >= MIN_WIDTH}
  <figure style:--w="{width}px">
    <figcaption><b>{heading}</b> · {names[seat]} played:</figcaption>
    <div style:gap="{GAP}px">
      {#each shown as name (name)}
        <button aria-label="Read {name}" onclick={() => table.read("recent", name)}>
          <Face card={model.card(name)} />
        </button>
      {/each}
    </div>
  </figure>
{/if}

<style>
  figure {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    gap: 3px;
    margin: 0;
    background: var(--shade-3);
  }
  figcaption {
    color: var(--card);
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: center;
  }
  b {
    font: 700 1rem var(--display);
  }
  div {
    display: flex;
    justify-content: center;
  }
</style>
