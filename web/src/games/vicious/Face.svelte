<!-- A card, `--w` wide. Smaller cards drop their text, and then their name. -->
<script lang="ts">
  import type { FaceProps } from "..";
  import CardBack from "../../cards/CardBack.svelte";
  import "../../cards/face.css";
  import Picture from "../../cards/Picture.svelte";
  import Icon from "./Icon.svelte";
  import { costWords, isPlant, isVictoryPile, countCopies } from "./words";

  let { card, from }: FaceProps = $props();

  const isVictory = $derived(card.kind === "victory" || card.kind === "vicious");
  /** A Victory Card shows its cost until it is bought, and then its ability. */
  const onOffer = $derived(isVictory && isVictoryPile(from));
  const footnote = $derived.by(() => {
    const cost = card.kind === "specialist" || onOffer ? costWords(card) : card.type_line;
    return card.stand_in && (isPlant(card) || cost !== card.type_line) ? `${cost} (stand-in)` : cost;
  });
</script>

{#if card.kind === "back"}
  <CardBack emblem="{card.type_line} Deck" />
{:else}
  <span class="playing-card" data-vicious={card.kind}>
    <span class={["face", { plant: isPlant(card), offer: onOffer }]}>
      <Picture {card} />
      {#if card.kind === "vicious"}<span class="thorns"></span>{/if}
      {#if isPlant(card)}
        <span class="corner"><Icon kind={card.kind} /></span>
      {:else if isVictory}
        <span class="corner points">8</span>
      {:else}
        <span class="corner">
          {#each card.cost as icon, index (index)}<Icon kind={icon} />{/each}
        </span>
      {/if}
      <span class="name">{card.name}</span>
      {#if onOffer}
        <span class={["cost", { long: countCopies(card.cost).length > 2 }]}>
          {#each countCopies(card.cost) as [icon, count] (icon)}<span>
              {count}<Icon kind={icon} />
            </span>{/each}
        </span>
      {/if}
      <span class="text">{onOffer ? "Its ability shows once it is bought." : card.text}</span>
      <span class="type">{footnote}</span>
    </span>
  </span>
{/if}

<style>
  .face {
    --least-picture: 0px;
    padding: 4cqw;
  }
  .thorns {
    position: absolute;
    inset: 0;
    background:
      conic-gradient(from 248deg at 100% 50%, var(--hue) 44deg, transparent 0) 0 0 / 12cqw 15cqw repeat-y,
      conic-gradient(from 68deg at 0 50%, var(--hue) 44deg, transparent 0) 100% 0 / 12cqw 15cqw repeat-y;
  }
  .corner {
    --icon: max(13px, 19cqw);
    position: absolute;
    top: 2.5cqw;
    left: 2.5cqw;
    display: grid;
  }
  .points {
    place-items: center;
    width: var(--icon);
    height: var(--icon);
    border: 1px solid var(--card-ink);
    border-radius: 50%;
    background: var(--sun);
    font: 900 calc(var(--icon) * 0.72) / 1 var(--body);
  }
  .name {
    position: relative;
    margin-bottom: -2cqw;
    font-size: max(8.2px, 11.8cqw);
    overflow-wrap: normal;
  }
  .cost {
    --icon: 1.15em;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.4em;
    margin-top: 2cqw;
    padding: 2cqw 0;
    border-radius: 6cqw;
    background: var(--card);
    font: 800 18cqw / 1.2 var(--body);
  }
  .cost.long {
    gap: 0 0.2em;
    font-size: 14.5cqw;
  }
  .cost span {
    display: flex;
    align-items: center;
  }
  .text,
  .type {
    position: relative;
    display: none;
  }
  @container (width >= 110px) {
    .face:not(.plant, .offer) .text {
      display: grid;
    }
    .face:not(.plant, .offer) .name {
      min-height: 1.5em;
      margin-bottom: 0;
      font-size: max(11px, 9cqw);
    }
    .text {
      min-height: 36cqw;
      padding: 2cqw 3cqw;
      border-radius: 6cqw;
      font: 600 max(9.5px, 6.5cqw) / 1.15 var(--body);
    }
  }
  @container (width >= 190px) {
    .face .text {
      display: grid;
    }
    .face .name {
      min-height: 1.6em;
      margin-bottom: 0;
      font-size: 9cqw;
    }
    .offer .text {
      min-height: 0;
      margin-top: 2cqw;
    }
    .type {
      display: block;
      margin: 1.5cqw 0 -2cqw;
      color: var(--card);
      font: 700 4.8cqw / 1.2 var(--body);
    }
  }
</style>
