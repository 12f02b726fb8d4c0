<!-- Both deck lists are public, so anyone can count the cards that have yet to show. -->
<script lang="ts">
  import Dialog from "../../lib/Dialog.svelte";
  import { some } from "../../lib/words";
  import type { NabisStatus } from "../../protocol";
  import Copies from "../../table/Copies.svelte";
  import { getTable } from "../../table/context.svelte";
  import { describe } from "./words";

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();

  const { sitting, names } = getTable();
  const side = $derived((sitting.status as NabisStatus).sides[seat]);
  const isOwn = $derived(sitting.shown!.seat === seat);
</script>

<Dialog title="{names[seat]}’s cards" {onclose}>
  <p>{some(side.hand, "card")} in hand, {side.deck} in the deck and {side.compost} in the Compost.</p>
  {#if side.seen.length}<Copies title="Seen going into the hand" names={side.seen} {describe} />{/if}
  <Copies
    title={isOwn ? "In the deck, in no order" : "In the deck or the hand"}
    names={sitting.zones[`unseen/${seat}`] ?? []}
    {describe}
  />
</Dialog>
