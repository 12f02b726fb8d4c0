<!-- A card in a Garden, opened for reading, with all that is true of it now. -->
<script lang="ts">
  import Reminders from "../../cards/Reminders.svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import { capital } from "../../lib/words";
  import { getTable } from "../../table/context.svelte";
  import type { Stack } from "./arrangement";
  import Face from "./Face.svelte";
  import Sign from "../../cards/Sign.svelte";
  import { meaningOf, signsOf } from "./signs";
  import { describeStatus } from "./words";

  let { stack, onclose }: { stack: Stack; onclose: () => void } = $props();

  const { model } = getTable();
  const { permanent, seat, bearer, attached } = $derived(stack);
  const card = $derived(model.card(permanent.card));
  const facts = $derived(describeStatus(permanent));
  const reason = $derived(model.prompt?.reasons[`garden/${seat}/${permanent.index}`]);
  const signs = $derived([
    ...signsOf(permanent),
    ...(bearer ? [{ emblem: "attached", words: `attached to ${bearer}`, meaning: "" }] : []),
    ...attached.map((each) => ({
      emblem: "attached",
      words: each.permanent.card,
      meaning: model.card(each.permanent.card).text.replaceAll("\n", " "),
    })),
  ]);
  const unsaid = $derived(
    card.reminders?.filter((line) => !signs.some(({ emblem }) => line.startsWith(`${capital(emblem)}: `))),
  );
</script>

<Dialog title={card.name} {onclose}>
  {#if facts || reason}<p>{facts && `${capital(facts)}.`} {reason}</p>{/if}
  <div><Face {card} /></div>
  {#if signs.length}
    <ul aria-label="As things stand">
      {#each signs as sign, index (index)}
        {const meaning = $derived(meaningOf(sign, model.welcome!.cards))}
        <li>
          <span aria-hidden="true"><Sign {sign} /></span>
          <span>
            <b>{capital(sign.words)}{sign.change === "gained" ? " (gained)" : ""}{meaning ? ":" : "."}</b>
            {meaning}
          </span>
        </li>
      {/each}
    </ul>
  {/if}
  <Reminders cards={[{ ...card, reminders: unsaid }]} />
</Dialog>

<style>
  p {
    max-width: 22rem;
    margin: 0 auto 0.8rem;
    font-weight: 700;
    text-align: center;
  }
  div {
    --w: 216px;
    display: grid;
    justify-content: center;
  }
  ul {
    display: grid;
    gap: 0.35rem;
    max-width: 22rem;
    margin: 0.7rem auto 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  li > :first-child {
    display: flex;
    font-size: 1.1rem;
  }
</style>
