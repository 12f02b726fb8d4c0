<!-- A card, `--w` wide. Smaller cards drop their text, and then their name. -->
<script lang="ts">
  import type { FaceProps } from "..";
  import Back from "./Back.svelte";
  import "./palette.css";
  import Picture from "./Picture.svelte";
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
  <span class="card" data-nabis={card.colors[0] ?? ""} data-and={card.colors[1]}>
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
  .card {
    display: block;
    container-type: inline-size;
    width: var(--w);
    height: calc(var(--w) * 1.4);
    color: #3b2a1e;
    text-align: center;
  }
  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 4cqw 4cqw 2cqw;
    overflow: hidden;
    border: 1px solid #2b1f16;
    border-radius: 9cqw;
    background: var(--frame);
    box-shadow: 0 1px 2px #0006;
  }
  /* The one kind that can be played on either turn stands out in a hand. */
  .treatment {
    background: repeating-linear-gradient(135deg, #fff2 0 3cqw, transparent 0 8cqw), var(--frame);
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
    display: grid;
    flex: none;
    align-items: center;
    min-height: 2.15em;
    margin: 1cqw -3cqw 0;
    color: #fffbf0;
    font: 650 min(max(8.6px, 12.5cqw), var(--fits) * 0.9) / 1.02 var(--display);
    overflow-wrap: anywhere;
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
    color: #fffbf0;
    font: 700 max(8px, 6cqw) / 1.2 var(--body);
    white-space: nowrap;
  }
  b {
    order: var(--figures-order, 0);
    padding: 0.06em 0.32em;
    border-radius: 0.5em;
    background: #fffbf0;
    font: 900 max(11px, 10.5cqw) / 1 var(--body);
  }
  .text,
  i {
    display: none;
    font-style: normal;
  }
  @container (width < 51px) {
    .name,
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
      align-content: safe center;
      min-height: 26cqw;
      margin-bottom: 1.5cqw;
      padding: 2cqw 2.5cqw;
      overflow: hidden;
      border-radius: 5cqw;
      background: #fffbf0;
      font: 650 clamp(min(8.6px, var(--letter) * 1.38), var(--letter), 14px) / 1.12 var(--body);
    }
    .text > span + span {
      margin-top: 1cqw;
      padding-top: 1cqw;
      border-top: 1px solid #e2d4b0;
    }
  }
  @container (width >= 140px) {
    i {
      display: inline;
    }
  }
</style>
