<!-- A card, `--w` wide. Smaller cards drop their text, and then their name. -->
<script lang="ts">
  import type { FaceProps } from "..";
  import "../../cards/face.css";
  import Picture from "../../cards/Picture.svelte";
  import Back from "./Back.svelte";
  import Pip from "./Pip.svelte";
  import { costOf, kindOf } from "./words";

  let { card, from }: FaceProps = $props();

  const { power, toughness } = $derived(card.figures);
  const kind = $derived(kindOf(card));
  const lines = $derived(card.text.split("\n").filter(Boolean));
  /** In hundredths of the card's width. */
  const letter = $derived(Math.max(3.4, Math.min(8, 68 / Math.sqrt(card.text.length))));
  /** The size at which its longest word fits on a line. */
  const fits = $derived(165 / Math.min(14, Math.max(...card.name.split(/[ -]/).map((word) => word.length))));
</script>

{#if card.kind === "back" || from?.startsWith("held/")}
  <Back />
{:else}
  <span class="playing-card" data-nabis={card.colors[0] ?? ""} data-and={card.colors[1]}>
    <span class={["face", kind.toLowerCase()]}>
      <Picture {card} />
      <span class="cost">
        {#each costOf(card) as [color, count] (color)}<Pip {color} {count} />{/each}
        {#if kind === "Canna"}<Pip color={card.colors[0]} />{/if}
      </span>
      <span class={["name", { long: card.name.length > 22 }]} style:--fits="{fits}cqw">{card.name}</span>
      {#if lines.length > +(kind === "Canna")}
        <span class="text" style:--letter="{letter}cqw">
          {#each lines as line, index (index)}<span>{line}</span>{/each}
        </span>
      {/if}
      <span class="foot">
        <span class="type">{kind}<i>{card.stand_in && " · stand-in"}</i></span>
        {#if power !== undefined}<b>{power}/{toughness}</b>{/if}
      </span>
    </span>
  </span>
{/if}

<style>
  .face {
    background: var(--frame);
  }
  /* The one kind that can be played on either turn stands out in a hand. */
  .treatment {
    background: repeating-linear-gradient(135deg, var(--gloss-2) 0 3cqw, transparent 0 8cqw), var(--frame);
  }
  .cost {
    position: absolute;
    top: 2cqw;
    left: 2cqw;
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: 1cqw;
    font-size: max(12px, 11.5cqw);
  }
  .name {
    min-height: 2.15em;
    font-size: min(max(8.6px, 12.5cqw), var(--fits) * 0.9);
  }
  .foot {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 2cqw;
    height: max(12px, 12cqw);
    margin-right: -1.5cqw;
  }
  .type {
    overflow: hidden;
    color: var(--card);
    font: 700 max(8px, 6cqw) / 1.2 var(--body);
    white-space: nowrap;
  }
  b {
    order: var(--figures-order, 0);
    padding: 0.06em 0.32em;
    border-radius: 0.5em;
    background: var(--card);
    font: 900 max(11px, 10.5cqw) / 1 var(--body);
  }
  i {
    display: none;
    font-style: normal;
  }
  @container (width < 51px) {
    .cost,
    .foot {
      display: none;
    }
  }
  @container (width >= 98px) {
    .name {
      min-height: 1.5em;
      font-size: max(10.5px, 9cqw);
    }
    .name.long {
      font-size: max(9px, 7cqw);
    }
    .text {
      display: grid;
      margin-bottom: 1.5cqw;
    }
  }
  @container (width >= 140px) {
    i {
      display: inline;
    }
  }
</style>
