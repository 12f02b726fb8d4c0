<!-- The Garden Deck and its discards. -->
<script lang="ts">
  import CardBack from "../../cards/CardBack.svelte";
  import Pile from "../../cards/Pile.svelte";
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";

  const table = getTable();
  const { model } = table;
  const status = $derived(model.status as MarvinStatus);
  const gnome = model.welcome!.cards.find((card) => card.kind === "gnome")!;

  function showGnome() {
    const note = `The contest ends when this is bought, or when the deck runs out. ${status.garden_deck} left.`;
    table.openZone = { zone: "garden_deck", title: "The Garden Deck", lead: gnome.name, note };
  }
</script>

<div>
  <Touchable thing="garden_deck" label="The Garden Deck, {status.garden_deck} cards" onclick={showGnome}>
    <Pile size={status.garden_deck} zone="garden_deck" stacked={status.garden_deck > 1}>
      <CardBack emblem="Garden Deck" />
    </Pile>
  </Touchable>
  <Touchable
    thing="garden_discard"
    label="The Garden discards, {status.garden_discard} cards"
    onclick={() => (table.openZone = { zone: "garden_discard", title: "The Garden discards" })}
  >
    <Pile size={status.garden_discard} zone="garden_discard">
      {#if status.garden_discard_top}<Face card={model.card(status.garden_discard_top)} />{/if}
    </Pile>
  </Touchable>
</div>

<style>
  div {
    --w: 2.7em;
    display: flex;
    flex: none;
    gap: 0.5em;
  }
</style>
