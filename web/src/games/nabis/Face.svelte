<script lang="ts">
  import type { FaceProps } from "..";
  import CardBack from "../../cards/CardBack.svelte";
  import CardFrame from "../../cards/CardFrame.svelte";
  import Pip from "./Pip.svelte";
  import { costOf, kindOf, tint } from "./words";

  let { card, from }: FaceProps = $props();

  const { power, toughness } = $derived(card.figures);
  const kind = $derived(kindOf(card));
  /** One line is only what every Canna says. */
  const text = $derived(kind === "Canna" && !card.text.trim().includes("\n") ? "" : card.text);
</script>

{#if card.kind === "back" || from?.startsWith("held/")}
  <CardBack emblem="nabis back" />
{:else}
  <!-- The one kind that can be played on either turn stands out in a hand. -->
  <CardFrame {card} {text} trim={kind === "Treatment" ? "stripes" : undefined} {...tint(card.colors)}>
    {#snippet corner()}
      <span class="cost">
        {#each costOf(card) as [color, count] (color)}<Pip {color} {count} />{/each}
        {#if kind === "Canna"}<Pip color={card.colors[0]} />{/if}
      </span>
    {/snippet}
    {#snippet foot()}
      <span class="foot">
        <span class="type">{kind}<i>{card.stand_in && " · stand-in"}</i></span>
        {#if power !== undefined}<b>{power}/{toughness}</b>{/if}
      </span>
    {/snippet}
  </CardFrame>
{/if}

<style>
  .cost {
    display: contents;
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
  @container (width >= 140px) {
    i {
      display: inline;
    }
  }
</style>
