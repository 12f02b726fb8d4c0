<!-- The hand of whoever's turn it is, since hands are played face up. -->
<script lang="ts">
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Fan from "../../table/board/Fan.svelte";
  import FaceUp from "./FaceUp.svelte";

  const { model, names, people } = getTable();
  const { hand, turn } = $derived(model.status as MarvinStatus);
  const isYours = $derived(turn === null || (people.length === 1 && turn === people[0]));
  const held = $derived(hand.map((lying, index) => ({ lying, key: `hand/${index}` })));
</script>

<!-- As in a tray, the next card slides under the finger, so a double tap counts once. -->
<div data-tray>
  <Fan {held} zone="hand" label={isYours ? "Your hand" : `${names[turn!]}’s hand`}>
    {#snippet children({ lying, key })}<FaceUp thing={key} {lying} />{/snippet}
  </Fan>
  {#if !isYours && hand.length}<span class="ellipsis" aria-hidden="true">{names[turn!]}’s hand</span>{/if}
</div>

<style>
  div {
    position: relative;
  }
  span {
    position: absolute;
    top: -1.3rem;
    left: 50%;
    max-width: 90%;
    padding: 0 0.7rem;
    border: 1.5px solid var(--card-ink);
    border-radius: 1rem;
    background: var(--paper);
    font: 700 0.75rem/1.3 var(--display);
    translate: -50%;
  }
</style>
