<script lang="ts">
  import type { FaceProps } from "..";
  import CardBack from "../../cards/CardBack.svelte";
  import CardFrame from "../../cards/CardFrame.svelte";
  import { capital, countCopies } from "../../lib/words";
  import Icon from "./Icon.svelte";
  import {
    costWords,
    isPaidFromHand,
    isPlant,
    isUsualPlant,
    isVictory,
    isVictoryPile,
    signed,
  } from "./words";

  let { card, from }: FaceProps = $props();

  const VICTORY_POINTS = 8;
  /** Past this many letters, the text leaves too little picture for a column of icons. */
  const WORDY = 170;

  /** An event that is being drawn has its deck's back. */
  const back = $derived(
    card.kind === "back"
      ? card.type_line
      : card.kind === "event" && from?.endsWith("_deck") && capital(from.replace("_deck", "")),
  );
  const { "turns at": turnsAt, "points at first": atFirst } = $derived(card.figures);
  const points: number | undefined = $derived(
    card.figures.points ?? (isVictory(card) ? VICTORY_POINTS : undefined),
  );
  const icons = $derived(isVictory(card) ? [] : isPaidFromHand(card) ? card.cost : [card.kind]);
  /** A Victory Card shows its cost until it is bought, and then its ability. */
  const onOffer = $derived(isVictory(card) && isVictoryPile(from));
  const footnote = $derived.by(() => {
    if (card.kind === "helper") return `${card.type_line}. ${costWords(card)}`;
    const cost = card.kind === "specialist" || onOffer ? costWords(card) : card.type_line;
    return card.stand_in && (isPlant(card) || cost !== card.type_line) ? `${cost} (stand-in)` : cost;
  });
</script>

{#if back}
  <CardBack emblem="{back} Deck" />
{:else}
  <CardFrame
    {card}
    text={onOffer ? "Its ability shows once it is bought." : card.text}
    textFrom={isUsualPlant(card) || onOffer ? "large" : "medium"}
    trim={card.kind === "vicious" ? "thorns" : undefined}
    note={footnote}
    data-vicious={card.kind}
    style="--least-picture: {card.text.length > WORDY
      ? 17
      : 0}cqw; --least-letter: 9.5px; --least-text: {onOffer ? 0 : 36}cqw"
  >
    {#snippet corner()}
      <span class={["icons", { across: card.text.length > WORDY || icons.length > 2 }]}>
        {#each icons as icon, index (index)}<Icon kind={icon} />{/each}
        {#if points !== undefined && !turnsAt}<span class="points">
            {points < 0 ? signed(points) : points}
          </span>{/if}
      </span>
    {/snippet}
    {#snippet onPicture()}
      {#if card.kind === "helper"}<span class="icons kind"><Icon kind="helper" /></span>{/if}
      {#if turnsAt}
        <span class="pill turning">
          {signed(atFirst)}<small>{turnsAt}+ cards:</small>{signed(points ?? 0)}
        </span>
      {/if}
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
  .across {
    --icon: max(8px, 11cqw);
    grid-auto-flow: column;
  }
  .kind {
    --icon: max(11px, 14cqw);
    position: absolute;
    top: 0;
    right: 0;
  }
  .turning {
    position: absolute;
    bottom: 1cqw;
    left: 50%;
    gap: 0.25em;
    font-size: min(13cqw, 17px);
    translate: -50%;
  }
  small {
    padding-left: 0.35em;
    border-left: 1px solid;
    font-size: 0.72em;
    font-weight: 700;
  }
  @container (width < 80px) {
    .turning {
      display: none;
    }
  }
  .points {
    display: grid;
    place-items: center;
    min-width: var(--icon);
    height: var(--icon);
    border: 1px solid var(--card-ink);
    border-radius: 1em;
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
