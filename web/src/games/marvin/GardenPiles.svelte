<!-- The Garden Deck and its discards. -->
<script lang="ts">
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Thing from "../../table/Thing.svelte";
  import Back from "./Back.svelte";
  import Face from "./Face.svelte";

  const table = getTable();
  const { sitting } = table;
  const status = $derived(sitting.status as MarvinStatus);
  const gnome = sitting.welcome!.cards.find((card) => card.kind === "gnome")!;

  function showGnome() {
    const note = `The contest ends when this is bought, or when the deck runs out. ${status.garden_deck} left.`;
    table.spread = { zone: "garden_deck", title: "The Garden Deck", lead: gnome.name, note };
  }
</script>

<div>
  <Thing thing="garden_deck" label="The Garden Deck, {status.garden_deck} cards" onclick={showGnome}>
    <span class={["pile", { stacked: status.garden_deck > 1 }]} data-zone="garden_deck">
      {#if status.garden_deck}<Back of="Garden Deck" />{/if}<b>{status.garden_deck}</b>
    </span>
  </Thing>
  <Thing
    thing="garden_discard"
    label="The Garden discards, {status.garden_discard} cards"
    onclick={() => (table.spread = { zone: "garden_discard", title: "The Garden discards" })}
  >
    <span class="pile" data-zone="garden_discard">
      {#if status.garden_discard_top}
        <Face card={sitting.card(status.garden_discard_top)} /><b>{status.garden_discard}</b>
      {/if}
    </span>
  </Thing>
</div>

<style>
  div {
    --w: 2.7em;
    display: flex;
    flex: none;
    gap: 0.5em;
  }
  .pile {
    position: relative;
    display: block;
    width: var(--w);
    height: calc(var(--w) * 1.4);
    border-radius: calc(var(--w) * 0.09);
    background: #0003;
    box-shadow: inset 0 0 0 1.5px #fff4;
  }
  .stacked {
    box-shadow:
      1px 1px 0 #e9dfc4,
      2px 2px 0 #2b1f16,
      3px 3px 0 #e9dfc4;
  }
  b {
    position: absolute;
    bottom: -0.3em;
    left: 50%;
    padding: 0 0.35em;
    border: 1px solid #2b1f16;
    border-radius: 1em;
    background: #fffbf0;
    color: #3b2a1e;
    font: 900 0.85em/1.2 var(--body);
    translate: -50%;
  }
</style>
