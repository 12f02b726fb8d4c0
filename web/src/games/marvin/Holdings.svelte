<!-- All of one gardener's cards. Only the order of a deck is secret. -->
<script lang="ts">
  import Reminders from "../../cards/Reminders.svelte";
  import Sign, { type SignFacts } from "../../cards/Sign.svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import { capital } from "../../lib/words";
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import CardList from "../../table/board/CardList.svelte";
  import { describe } from "./words";

  let { seat, signs, onclose }: { seat: number; signs: SignFacts[]; onclose: () => void } = $props();

  const { model, names } = getTable();
  const status = $derived(model.status as MarvinStatus);
  /** These are listed only when they have cards. */
  const SELDOM = [
    ["lasting", "Out"],
    ["rival_hand", "Hand for next turn"],
  ];
  const PILES = [
    ["deck", "Deck, in no order"],
    ["discard", "Discard pile"],
    ["trophies", "Trophies"],
    ["removed", "Removed for good"],
  ];
  const piles = $derived([...SELDOM.filter(([pile]) => model.zones[`${pile}/${seat}`]?.length), ...PILES]);
</script>

<Dialog title="{names[seat]}’s cards" {onclose}>
  <p>
    {status.players[seat].score} honey in all. The Gnome needs {status.gnome_requires} in trophies, and these hold
    {status.players[seat].trophy_honey}.
  </p>
  {#each signs as sign (sign.words)}
    <p class="sign"><span aria-hidden="true"><Sign {sign} /></span>{capital(sign.words)}.</p>
  {/each}
  {#each piles as [pile, title] (pile)}
    <CardList {title} names={model.zones[`${pile}/${seat}`] ?? []} {describe} />
  {/each}
  <Reminders cards={piles.flatMap(([pile]) => model.cardsIn(`${pile}/${seat}`))} />
</Dialog>

<style>
  .sign {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-top: 0.4rem;
  }
</style>
