<!-- Both deck lists are public, so anyone can count the cards that have yet to show. -->
<script lang="ts">
  import Dialog from "../../lib/Dialog.svelte";
  import { capital, plural } from "../../lib/words";
  import type { NabisStatus } from "../../protocol";
  import CardList from "../../table/board/CardList.svelte";
  import { getTable } from "../../table/context.svelte";
  import Sign from "../../cards/Sign.svelte";
  import { gardenerSigns } from "./signs";
  import { describe } from "./words";

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();

  const { model, names } = getTable();
  const side = $derived((model.status as NabisStatus).sides[seat]);
  const top = $derived(model.zones[`top/${seat}`]?.toReversed() ?? []);
  const isOwn = $derived(model.shown!.seat === seat);
</script>

<Dialog title="{names[seat]}’s cards" {onclose}>
  <p>{plural(side.hand, "card")} in hand, {side.deck} in the deck and {side.compost} in the Compost.</p>
  {#each gardenerSigns(side) as sign (sign.words)}<p><Sign {sign} /> {capital(sign.words)}.</p>{/each}
  {#if top.length}<CardList
      title="On top of the deck, from the top down"
      names={top}
      {describe}
      inOrder
    />{/if}
  {#if side.seen.length}<CardList title="Seen going into the hand" names={side.seen} {describe} />{/if}
  <CardList
    title={isOwn ? "In the deck, in no order" : "In the deck or the hand"}
    names={model.zones[`unseen/${seat}`] ?? []}
    {describe}
  />
</Dialog>
