<!-- What is happening, and the controls that move through the game. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import type { Mistake } from "../protocol";
  import Sentence from "../table/log/Sentence.svelte";
  import { sentence } from "../table/state/tableModel.svelte";
  import Spotlight from "../table/board/Spotlight.svelte";
  import { getReplay } from "./context";
  import CurrentMistake from "./review/CurrentMistake.svelte";

  type Props = { mistake: Mistake | null; onresult: () => void; onplay: () => void };
  let { mistake, onresult, onplay }: Props = $props();

  const table = getReplay();
  const { model: playback, ui, names } = table;
  const { last } = playback.timeline;
  const { verdict, seats } = playback.welcome!;

  const line = $derived(playback.lines[playback.at]);
  const isOver = $derived(playback.at === last);
</script>

{#snippet key(name: "turn_back" | "back" | "forward" | "skip", label: string, action: () => void)}
  {const isSpent = $derived(name.endsWith("back") ? playback.at === 0 : isOver)}
  <!-- Not disabled, which would drop the keyboard's focus at either end. -->
  <button class="button" aria-label={label} title={label} aria-disabled={isSpent} onclick={action}>
    <Glyph {name} />
  </button>
{/snippet}

<div class="playback">
  {#if mistake}
    <CurrentMistake {mistake} />
  {:else}
    <div class="narration">
      <Spotlight />
      <p class={{ "at-you": line.at_you }}>
        {#if isOver}{verdict || "The record ends here."}{:else}<Sentence {line} />{/if}
      </p>
      {#if isOver}<button class="button" onclick={onresult}>Score sheet</button>{/if}
    </div>
  {/if}
  <div class="slider">
    <input
      type="range"
      min="1"
      max={last + 1}
      value={playback.at + 1}
      aria-label="Place in the game"
      aria-valuetext="{playback.at + 1} of {last + 1}: {sentence(line)}"
      style:--done={playback.at / (last || 1)}
      oninput={(event) => playback.jump(event.currentTarget.valueAsNumber - 1)}
    />
    <span aria-hidden="true" style:min-width="{2 * String(last + 1).length + 1.5}ch">
      {playback.at + 1} / {last + 1}
    </span>
    <button class="button" disabled={isOver && !!verdict} onclick={onplay}>Play on from here</button>
  </div>
  <div class="keys">
    {@render key("turn_back", "Back a turn", () => playback.turn(-1))}
    {@render key("back", "Back a step", () => playback.step(-1))}
    <button
      class="button primary"
      aria-label={playback.playing ? "Pause" : "Play"}
      onclick={() => playback.toggle()}
    >
      <Glyph name={playback.playing ? "pause" : "play"} />
    </button>
    {@render key("forward", "Forward a step", () => playback.step(1))}
    {@render key("skip", "Forward a turn", () => playback.turn(1))}
    {#if !ui.openHands}
      <select aria-label="Seen by" bind:value={() => playback.viewer, (viewer) => playback.watchAs(viewer)}>
        <option value="all">All cards</option>
        {#each seats.keys() as seat (seat)}<option value={seat}>{names[seat]}</option>{/each}
        <option value="spectator">Spectator</option>
      </select>
    {/if}
  </div>
</div>

<style>
  .playback {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .narration {
    --w: calc(var(--spotlight) * 0.9);
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    /* Fixed, so that the table doesn't jump as sentences go by. */
    height: max(2.75rem, var(--w) * 1.4);
  }
  p {
    flex: 1;
    max-height: 100%;
    overflow: hidden auto;
    font: 500 var(--words) / 1.3 var(--display);
    overflow-wrap: anywhere;
  }
  .at-you {
    color: var(--alarm);
  }
  .slider {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    color: var(--ink-soft);
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: right;
    white-space: nowrap;
  }
  .slider .button {
    min-height: 1.9rem;
    margin: 0.2rem 0;
    padding: 0 0.55rem;
    border-bottom-width: 2px;
    border-radius: 0.55rem;
  }
  input {
    --filled: calc(0.6rem + (100% - 1.2rem) * var(--done));
    flex: 1;
    min-width: 0;
    height: 2rem;
    margin: 0;
    border-radius: 0.5rem;
    outline-offset: 0;
    background: linear-gradient(90deg, var(--accent) var(--filled), var(--rule) 0) center / 100% 0.35rem
      no-repeat;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: 1.2rem;
    height: 1.2rem;
    border: 2px solid var(--card-ink);
    border-radius: 50%;
    background: var(--sun);
    appearance: none;
  }
  input::-moz-range-thumb {
    box-sizing: border-box;
    width: 1.2rem;
    height: 1.2rem;
    border: 2px solid var(--card-ink);
    border-radius: 50%;
    background: var(--sun);
  }
  .keys {
    display: flex;
    gap: 0.3rem;
  }
  .keys .button {
    flex: 1 1 2.6rem;
    min-width: 2.3rem;
    padding: 0;
  }
  .keys .primary {
    flex-grow: 2;
  }
  select {
    flex: 3 1 7rem;
    width: 7rem;
    padding: 0 0 0 0.35rem;
    font-size: 0.9rem;
    font-weight: 700;
    text-overflow: ellipsis;
  }
</style>
