<script lang="ts">
  import type { FaceProps } from "..";
  import CardBack from "../../cards/CardBack.svelte";
  import CardFrame from "../../cards/CardFrame.svelte";
  import { countCopies } from "../../lib/words";
  import Icon from "./Icon.svelte";
  import { costWords, isPlant, isVictoryPile } from "./words";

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
  <CardFrame
    {card}
    text={onOffer ? "Its ability shows once it is bought." : card.text}
    textFrom={isPlant(card) || onOffer ? "large" : "medium"}
    trim={card.kind === "vicious" ? "thorns" : undefined}
    note={footnote}
    data-vicious={card.kind}
    style="--least-picture: 0px; --least-letter: 9.5px; --least-text: {onOffer ? 0 : 36}cqw"
  >
    {#snippet corner()}
      <span class={["icons", { points: isVictory }]}>
        {#if isVictory}8{:else}
          {#each isPlant(card) ? [card.kind] : card.cost as icon, index (index)}<Icon kind={icon} />{/each}
        {/if}
      </span>
    {/snippet}
    {#if onOffer}
      <span class={["cost", { long: countCopies(card.cost).length > 2 }]}>
        {#each countCopies(card.cost) as [icon, count] (icon)}<span>{count}<Icon kind={icon} /></span>{/each}
      </span>
    {/if}
  </CardFrame>
{/if}

<style>
  .icons {
    --icon: max(13px, 19cqw);
    display: grid;
    margin: 0.5cqw;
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
  .cost {
    --icon: 1.15em;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.4em;
    padding: 2cqw 0;
    border-radius: 6cqw;
    background: var(--card);
    font: 800 18cqw / 1.2 var(--body);
    margin-bottom: 2cqw;
  }
  .cost.long {
    gap: 0 0.2em;
    font-size: 14.5cqw;
  }
  .cost span {
    display: flex;
    align-items: center;
  }
</style>
