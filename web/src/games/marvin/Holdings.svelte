<!-- All of one gardener's cards. Only the order of a deck is secret. -->
<script lang="ts">
  import Dialog from "../../lib/Dialog.svelte";
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import CardList from "../../table/board/CardList.svelte";
  import { describe } from "./words";

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();

  const { model, names } = getTable();
  const status = $derived(model.status as MarvinStatus);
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
    <CardList {title} names={model.zones[`${pile}/${seat}`] ?? []} {describe} />
  {/each}
</Dialog>
