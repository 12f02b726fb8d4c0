<!-- A card as a button, as wide as its place. -->
<script lang="ts">
  import type { Component } from "svelte";
  import type { CardFace } from "../protocol";

  type Props = {
    /** None, while it is too far down the page to be worth drawing. */
    card: CardFace | undefined;
    Face: Component<{ card: CardFace }>;
    label: string;
    change?: "new" | "changed" | "" | null;
    onclick: () => void;
  };
  let { card, Face, label, change, onclick }: Props = $props();
</script>

<button class={change} {onclick}>
  <span class="visually-hidden">{label}</span>
  <span aria-hidden="true">
    {#if card}<Face {card} />{/if}
    {#if change}<span class="change">{change}</span>{/if}
  </span>
</button>

<style>
  button {
    --w: 100cqw;
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 9cqw;
    background: var(--paper-deep);
    scroll-margin-top: 6rem;
    transition: translate 0.12s;
  }
  @media (hover: hover) {
    button:hover {
      translate: 0 -3px;
    }
  }
  .new {
    --mark: var(--new);
  }
  .changed {
    --mark: var(--sun);
  }
  .new,
  .changed {
    box-shadow: 0 0 0 4px var(--mark);
  }
  .change {
    position: absolute;
    top: -0.7rem;
    left: 50%;
    padding: 0 0.5rem;
    border: 1.5px solid var(--card-ink);
    border-radius: 1rem;
    background: var(--mark);
    color: var(--card-ink);
    font-size: 0.78rem;
    font-weight: 800;
    text-transform: capitalize;
    translate: -50%;
  }
</style>
