<!-- A card with whatever figures its sheet gives it. -->
<script lang="ts">
  import type { FaceProps } from "..";
  import CardBack from "../../cards/CardBack.svelte";
  import CardFrame from "../../cards/CardFrame.svelte";
  import { spoken } from "./words";

  let { card }: FaceProps = $props();

  /** Each kind has an angle on the colour wheel. */
  const angle = $derived([...card.kind].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0));
</script>

{#if card.kind === "back"}
  <CardBack emblem="Potager" />
{:else}
  <CardFrame {card} textFrom={card.text ? "small" : "large"} data-plain style="--angle: {angle}">
    {#snippet corner()}
      {#each Object.entries(card.figures) as [key, number] (key)}
        <b class="pill">{number}<small>{spoken(key)}</small></b>
      {/each}
    {/snippet}
  </CardFrame>
{/if}

<style>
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
</style>
