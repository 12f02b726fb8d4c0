<!-- A card, `--w` wide, with whatever figures its sheet gives it. -->
<script lang="ts">
  import type { FaceProps } from "..";
  import CardBack from "../../cards/CardBack.svelte";
  import "../../cards/face.css";
  import Picture from "../../cards/Picture.svelte";
  import { spoken } from "./words";

  let { card }: FaceProps = $props();

  /** Each kind has an angle on the colour wheel. */
  const angle = $derived([...card.kind].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0));
  /** In hundredths of the card's width. */
  const letter = $derived(Math.max(3.4, Math.min(8, 68 / Math.sqrt(card.text.length))));
</script>

{#if card.kind === "back"}
  <CardBack emblem="Potager" />
{:else}
  <span class="playing-card" data-plain style:--angle={angle}>
    <span class="face">
      <Picture {card} />
      <span class="figures">
        {#each Object.entries(card.figures) as [key, number] (key)}
          <b>{number}<small>{spoken(key)}</small></b>
        {/each}
      </span>
      <span class="name">{card.name}</span>
      {#if card.text}<span class="text" style:--letter="{letter}cqw">{card.text}</span>{/if}
    </span>
  </span>
{/if}

<style>
  .figures {
    position: absolute;
    top: 2cqw;
    left: 2cqw;
    display: grid;
    justify-items: start;
    gap: 1cqw;
  }
  b {
    padding: 0.1em 0.35em;
    border: 1px solid var(--card-ink);
    border-radius: 1em;
    background: var(--card);
    font: 900 max(11px, 12cqw) / 1 var(--body);
    white-space: nowrap;
  }
  small {
    display: none;
    margin-left: 0.25em;
    font: 700 max(9px, 7cqw) / 1 var(--body);
  }
  @container (width >= 80px) {
    small {
      display: inline;
    }
  }
  @container (width >= 104px) {
    .text {
      display: grid;
      margin-bottom: 2cqw;
    }
  }
</style>
