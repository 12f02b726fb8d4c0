<script lang="ts">
  import type { FaceProps } from "..";
  import CardBack from "../../cards/CardBack.svelte";
  import CardFrame from "../../cards/CardFrame.svelte";
  import Emblem from "../../cards/Emblem.svelte";
  import Pip from "./Pip.svelte";
  import Sign from "../../cards/Sign.svelte";
  import { printedSigns } from "./signs";
  import { costOf, kindOf, tint, typeOf } from "./words";

  /** `costs` has the parts of its cost that have changed, by colour. */
  let { card, from, costs = {} }: FaceProps & { costs?: Record<string, number> } = $props();

  const { power, toughness } = $derived(card.figures);
  const kind = $derived(kindOf(card));
  /** One line is only what every Canna says. */
  const text = $derived(kind === "Canna" && /^Tap for 1 \w+\.$/.test(card.text) ? "" : card.text);
</script>

{#if card.kind === "back" || from?.startsWith("held/")}
  <CardBack emblem="nabis back" />
{:else}
  <!-- The one kind that can be played on either turn stands out in a hand. -->
  <CardFrame
    style="--least-picture: 24cqw"
    {card}
    {text}
    trim={kind === "Treatment" ? "stripes" : undefined}
    {...tint(card.colors)}
  >
    {#snippet corner()}
      <span class="cost">
        {#each costOf(card) as [color, count] (color)}
          <Pip {color} count={costs[color] ?? count} was={color in costs ? count : undefined} />
        {/each}
        {#if costs.any && !card.figures.any}<Pip color="any" count={costs.any} was={0} />{/if}
        {#if card.figures.X}<Pip color="any" count="X" />{/if}
        <!-- A colour that its cost doesn't show. -->
        {#each card.colors.filter((color) => !card.figures[color]) as color (color)}
          {#if costOf(card).length}<Emblem of={color} />{:else}<Pip {color} />{/if}
        {/each}
      </span>
    {/snippet}
    {#snippet onPicture()}
      <span class="signs">
        {#each printedSigns(card) as sign (sign.emblem)}<Sign {sign} />{/each}
      </span>
    {/snippet}
    {#snippet foot()}
      <span class="foot">
        <span class="type">
          {kind}<span>{typeOf(card).replace(kind, "")}</span><i>{card.stand_in && " · stand-in"}</i>
        </span>
        {#if power !== undefined}<b>{power}/{toughness}</b>{/if}
      </span>
    {/snippet}
  </CardFrame>
{/if}

<style>
  .cost {
    display: contents;
  }
  /* Several would hide a small card's picture and its name. */
  .cost:has(:global(> * + *)) {
    --any-icon: 0;
    font-size: max(10px, 10cqw);
  }
  .cost:has(:global(> :nth-child(4))) {
    display: grid;
    grid-template-columns: auto auto;
    gap: 1cqw;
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
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    order: var(--figures-order, 0);
    padding: 0.06em 0.32em;
    border-radius: 0.5em;
    background: var(--card);
    font: 900 max(11px, 10.5cqw) / 1 var(--body);
  }
  .signs {
    position: absolute;
    inset: 0 -1cqw 0 auto;
    display: flex;
    flex-flow: column wrap-reverse;
    font-size: max(10px, 9cqw);
  }
  .type > span,
  i {
    display: none;
    font-style: normal;
  }
  @container (width < 51px) {
    .cost,
    .signs,
    .foot {
      display: none;
    }
  }
  @container (width >= 98px) {
    .cost:has(:global(> * + *)) {
      --any-icon: 1em;
    }
    .type > span {
      display: inline;
    }
  }
  @container (width >= 140px) {
    i {
      display: inline;
    }
  }
</style>
