<!-- All of one gardener's cards. Only the order of a deck is secret. -->
<script lang="ts">
  import Dialog from "../../lib/Dialog.svelte";
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Face from "./Face.svelte";
  import { describe, tally } from "./words";

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();

  const { sitting, names } = getTable();
  const status = $derived(sitting.status as MarvinStatus);
  const PILES = [
    ["deck", "Deck, in no order"],
    ["discard", "Discard pile"],
    ["trophies", "Trophies"],
    ["removed", "Removed for good"],
  ];
</script>

<Dialog title="{names[seat]}’s cards" {onclose}>
  <p>
    {status.players[seat].score} honey in all. The Gnome needs {status.gnome_requires} in trophies, and these hold
    {status.players[seat].trophy_honey}.
  </p>
  {#each PILES as [pile, title] (pile)}
    {const cards = $derived(sitting.zones[`${pile}/${seat}`] ?? [])}
    <h3>{title} <small>{cards.length || "no"} card{cards.length === 1 ? "" : "s"}</small></h3>
    <ul>
      {#each tally(cards) as [name, copies] (name)}
        {const card = $derived(sitting.card(name))}
        <li>
          <span class="unseen">{copies} of {describe(card)}</span>
          <span aria-hidden="true">
            <Face {card} />{#if copies > 1}<b>×{copies}</b>{/if}
          </span>
        </li>
      {/each}
    </ul>
  {/each}
</Dialog>

<style>
  h3 {
    margin: 0.9rem 0 0.4rem;
  }
  small {
    color: var(--ink-soft);
    font: 700 0.9rem var(--body);
  }
  ul {
    --w: clamp(104px, 27vw, 128px);
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    text-align: center;
  }
</style>
