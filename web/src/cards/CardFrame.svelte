<!-- Every game's card, `--w` wide. Smaller cards drop their text, and then their name. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";
  import type { CardFace } from "../protocol";
  import Picture from "./Picture.svelte";

  /** Other attributes, such as `data-marvin`, give it its colours. */
  type Props = HTMLAttributes<HTMLElement> & {
    card: CardFace;
    text?: string;
    /** The smallest card that shows its text: about 100, 110 or 190 pixels wide. */
    textFrom?: "small" | "medium" | "large";
    rings?: boolean;
    trim?: "stripes" | "thorns";
    /** The last line. Its `note` shows only on an enlarged card. */
    type?: string;
    note?: string;
    /** At the top left, where a fanned hand shows it. */
    corner?: Snippet;
    onPicture?: Snippet;
    foot?: Snippet;
  };
  let {
    card,
    text = card.text,
    textFrom = "small",
    rings,
    trim,
    type,
    note,
    corner,
    onPicture,
    foot,
    children,
    ...rest
  }: Props = $props();

  const lines = $derived(text.split("\n").filter(Boolean));
  /** In hundredths of the card's width. A line break wastes about as much room as a line of text. */
  const letter = $derived(
    Math.max(3.4, Math.min(8, 69 / Math.sqrt(text.length + 22 * Math.max(0, lines.length - 1)))),
  );
  /** The size at which its name's longest word fits on a line. */
  const fits = $derived(
    148 / Math.min(14, Math.max(1, ...card.name.split(/[ -]/).map((word) => word.length))),
  );
</script>

<span class="playing-card" {...rest}>
  <span class={["face", trim, textFrom]}>
    <Picture {card} {rings} children={onPicture} />
    {#if trim === "thorns"}<span class="edges"></span>{/if}
    <span class="corner">{@render corner?.()}</span>
    <span class={["name", { long: card.name.length > 22 }]} style:--fits="{fits}cqw">{card.name}</span>
    {@render children?.()}
    {#if lines.length}
      <span class="text" style:--letter="{letter}cqw">
        {#each lines as line, index (index)}<span>{line}</span>{/each}
      </span>
    {/if}
    {#if foot}{@render foot()}{:else}<span class="type">{type}<i>{note}</i></span>{/if}
  </span>
</span>

<style>
  .playing-card {
    display: block;
    container-type: inline-size;
    width: var(--w);
    height: calc(var(--w) * 1.4);
    color: var(--card-ink);
    text-align: center;
  }
  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 4cqw 4cqw 2cqw;
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: 9cqw;
    background: var(--frame, var(--hue));
    box-shadow: 0 1px 2px var(--shade-4);
  }
  .stripes {
    background: repeating-linear-gradient(135deg, var(--gloss-2) 0 3cqw, transparent 0 8cqw), var(--frame);
  }
  .edges {
    position: absolute;
    inset: 0;
    background:
      conic-gradient(from 248deg at 100% 50%, var(--hue) 44deg, transparent 0) 0 0 / 12cqw 15cqw repeat-y,
      conic-gradient(from 68deg at 0 50%, var(--hue) 44deg, transparent 0) 100% 0 / 12cqw 15cqw repeat-y;
  }
  .corner {
    position: absolute;
    top: 2cqw;
    left: 2cqw;
    display: grid;
    justify-items: start;
    gap: 1cqw;
    font-size: max(12px, 11.5cqw);
  }
  .name,
  .text,
  .type {
    position: relative;
  }
  .name {
    display: grid;
    flex: none;
    align-items: center;
    min-height: 2.2em;
    margin: 1cqw -3cqw 0;
    color: var(--card);
    font: 650 min(max(8.4px, 11.8cqw), var(--fits)) / 1.02 var(--display);
    overflow-wrap: anywhere;
  }
  .text {
    display: none;
    align-content: safe center;
    min-height: var(--least-text, 26cqw);
    margin-bottom: 1cqw;
    padding: 2cqw 2.5cqw;
    overflow: hidden;
    border-radius: 5cqw;
    background: var(--card);
    font: 650 clamp(min(var(--least-letter, 8.6px), var(--letter) * 1.38), var(--letter), 14px) / 1.12
      var(--body);
    overflow-wrap: anywhere;
  }
  .text > span + span {
    margin-top: 1cqw;
    padding-top: 1cqw;
    border-top: 1px solid var(--card-rule);
  }
  .type {
    display: none;
    flex: none;
    color: var(--card);
    font: 700 max(8.5px, 5cqw) / 1.1 var(--body);
  }
  i {
    display: none;
    font-style: normal;
  }
  @container (width < 51px) {
    .name {
      display: none;
    }
  }
  @container (width >= 98px) {
    .face:not(.large) {
      .name {
        min-height: 1.5em;
        font-size: max(10.5px, 9cqw);
      }
      .long {
        font-size: max(9px, 7cqw);
      }
      .text {
        display: grid;
      }
      .type {
        display: block;
      }
    }
  }
  @container (width < 110px) {
    .face.medium :is(.text, .type) {
      display: none;
    }
  }
  @container (width >= 190px) {
    .name {
      min-height: 1.5em;
      font-size: 9cqw;
    }
    .text {
      display: grid;
    }
    .type,
    i {
      display: inline;
    }
  }
</style>
