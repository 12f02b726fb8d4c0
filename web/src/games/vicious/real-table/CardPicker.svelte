<!-- The Victory Cards, helpers or goals to choose a garden's from. -->
<script lang="ts">
  import { artUrl } from "../../../lib/api";
  import Avatar from "../../../lib/Avatar.svelte";
  import Glyph from "../../../lib/Glyph.svelte";
  import type { CardFace } from "../../../protocol";
  import type { Scoring } from "./scoring.svelte";

  type Props = {
    scoring: Scoring;
    cards: CardFace[];
    /** The seat that has a card, or -1. */
    holderOf: (name: string) => number;
    onpick: (name: string) => void;
  };
  let { scoring, cards, holderOf, onpick }: Props = $props();
</script>

<div>
  {#each cards.toSorted((a, b) => a.name.localeCompare(b.name)) as { kind, name, text } (name)}
    {const holder = $derived(holderOf(name))}
    {const isOurs = $derived(holder === scoring.seat)}
    <button
      class="choice"
      data-vicious={kind}
      aria-pressed={isOurs}
      title={text}
      onclick={() => onpick(name)}
    >
      <img src={artUrl(kind, name)} alt="" />{name}
      {#if isOurs}
        <span class="disc badge"><Glyph name="tick" /></span>
      {:else if holder >= 0}
        <span class="disc badge"><Avatar name={scoring.names[holder]} seat={holder} /></span>
        <span class="visually-hidden">, now with {scoring.names[holder]}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.9rem, 1fr));
    gap: 0.35rem;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-height: 2.75rem;
    padding: 0.1rem 0.2rem;
    font-size: 0.78rem;
    font-weight: 700;
    line-height: 1.1;
    text-align: left;
  }
  button:has(.visually-hidden) {
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
  }
  [aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--hue);
    color: var(--card);
  }
  img {
    flex: none;
    width: 1.9rem;
    height: 1.9rem;
    border-radius: 0.4rem;
    background: var(--wash);
  }
  .badge {
    --disc: 1.25rem;
    --avatar: 1.25rem;
    position: absolute;
    top: -0.35rem;
    right: -0.25rem;
    background: var(--sun);
    color: var(--outline);
    font-size: 0.7rem;
  }
</style>
