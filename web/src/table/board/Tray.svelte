<!-- What there is to choose from, when it is not on the table: cards from a deck or a hand, modes, or X.
     It lies over the grid area `field`. -->
<script lang="ts">
  import { once } from "../../lib/clicks";
  import { plural } from "../../lib/words";
  import type { CardFace } from "../../protocol";
  import { getTable } from "../context.svelte";
  import Touchable from "./Touchable.svelte";

  type Props = {
    /** `from` is the zone that a card lies in. */
    cards: Array<{ card: CardFace; from: string; copies: number }>;
    title?: string;
    describe: (card: CardFace) => string;
  };
  let { cards, title, describe }: Props = $props();

  const OPTION = "option";
  const [NARROWEST, WIDEST, GAP] = [100, 176, 10];

  const table = getTable();
  const { model, gesture } = table;
  const count = $derived(cards.reduce((sum, { copies }) => sum + copies, 0));
  const options = $derived(gesture.litIn(OPTION));
  /** Each question starts with the tray in sight. */
  let asideFor = $state.raw<unknown>();
  const isAside = $derived(asideFor === model.prompt);
  let [across, down] = $state([0, 0]);
  /** As large as lets every card show, unless that would be too small to read. */
  const width = $derived.by(() => {
    const fits = (width: number) => {
      const rows = Math.ceil(cards.length / Math.max(1, Math.floor((across - 22) / (width + GAP))));
      return rows * (width * 1.4 + GAP) + (options.length ? 116 : 62) <= down;
    };
    let found = WIDEST;
    while (found > NARROWEST && !fits(found)) found -= 4;
    return found;
  });

  function touch(thing: string, name: string) {
    if (gesture.midway && !gesture.picked.includes(thing)) gesture.cancel();
    if (gesture.lit.includes(thing) || gesture.midway) gesture.touch(thing);
    else table.read(thing, name);
  }

  let wasInTray = false;
  /** The tray comes and goes under the finger, so a second tap would land on something else. */
  function ignoreDoubleTaps(event: MouseEvent) {
    const isInTray = (event.target as Element).closest("[data-tray]") !== null;
    if (event.detail > 1 && (isInTray || wasInTray)) event.stopPropagation();
    else wasInTray = isInTray;
  }
</script>

<svelte:document onclickcapture={ignoreDoubleTaps} />

{#if model.prompt && (cards.length || options.length)}
  <div class="over" bind:clientWidth={across} bind:clientHeight={down}>
    <section class={["plate", { aside: isAside }]} aria-label="To choose from" data-tray>
      <header>
        <h2>{cards.length ? (title ?? `Choose among ${plural(count, "card")}`) : "Choose"}</h2>
        <button onclick={once(() => (asideFor = isAside ? undefined : model.prompt))}>
          {isAside ? "Show" : "See the table"}
        </button>
      </header>
      <ul style:--w="{width}px" hidden={isAside}>
        {#each cards as { card, from, copies } (`${from}:${card.group}`)}
          {const thing = $derived(`${from}:${card.group}`)}
          <li>
            <Touchable
              {thing}
              label={describe(card)}
              face={{ card, from }}
              onclick={() => touch(thing, card.name)}
            />
            {#if copies > 1}<b class="pill">×{copies}</b>{/if}
          </li>
        {/each}
        {#each options as thing (thing)}
          {const words = $derived(thing.slice(OPTION.length + 1))}
          <li class={["words", { long: words.length > 8 }]}>
            <Touchable {thing} label={words} onclick={() => gesture.touch(thing)} --corner="0.6rem">
              <span class="option">{words}</span>
            </Touchable>
          </li>
        {/each}
      </ul>
    </section>
  </div>
{/if}

<style>
  .over {
    z-index: 5;
    display: flex;
    grid-area: field;
    align-items: end;
    justify-content: center;
    min-height: 0;
    padding: 4px;
    pointer-events: none;
  }
  section {
    display: flex;
    flex-direction: column;
    min-width: min(100%, 22rem);
    max-height: 100%;
    box-shadow: 0 4px 18px 4px var(--shade-5);
    pointer-events: auto;
  }
  section:not(:has([data-card])) {
    max-width: 26rem;
  }
  .aside {
    min-width: 0;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding-left: 0.7rem;
  }
  h2 {
    font-size: 0.95rem;
  }
  header button {
    min-height: 2rem;
    padding-inline: 0.7rem;
    font-size: 0.85rem;
    font-weight: 700;
    text-decoration: underline;
  }
  ul:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
    padding: 10px 10px 12px;
    overflow: auto;
  }
  li {
    position: relative;
  }
  /* It opens under the pointer, which would make a rising edge flicker. */
  .words :global(button:hover) {
    translate: none;
  }
  .long {
    display: grid;
    flex-grow: 1;
    /* It takes a row, without making the tray any wider than its cards. */
    width: 0;
    min-width: 100%;
  }
  .option {
    display: grid;
    align-items: center;
    min-height: 2.6rem;
    padding: 0.3rem 0.7rem;
    border-radius: 0.6rem;
    background: var(--card);
    font-size: 0.95rem;
    font-weight: 700;
    line-height: 1.2;
  }
  b {
    position: absolute;
    top: -0.3em;
    right: -0.3em;
  }
</style>
