<!-- What holds for now, on the Zone's lower edge: limits, standing changes, and the cards known to be next. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import { capital, plural } from "../../lib/words";
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";

  type Note = { emblem: string; short: string; words: string };

  const { model, names } = getTable();
  const status = $derived(model.status as MarvinStatus);

  const notes = $derived.by(() => {
    const { turn, actions, buys, standing = [], garden_top: top = [] } = status;
    if (turn === null) return [];
    const inPlay = [...status.hand, ...status.zone, ...(status.players[turn].out ?? [])];
    const needsActions = inPlay.some(
      (lying) => lying && /\bactions?\b/.test(model.card(lying.copy_of ?? lying.card).text),
    );
    const found: Array<Note | false | undefined> = [
      actions != null &&
        needsActions && {
          emblem: "charge",
          short: plural(actions, "action"),
          words: `${plural(actions, "action")} left. Each turn starts with one, for abilities that cost an action.`,
        },
      buys != null && {
        emblem: "buy",
        short: plural(buys, "buy"),
        words: `${plural(buys, "buy")} left. Each card that is bought takes one.`,
      },
      status.extra_turn && {
        emblem: "extra turn",
        short: "Extra turn",
        words: `${names[turn]} has another turn after this one.`,
      },
      ...standing.map(({ card, seat, text }) => ({
        emblem: "lasting",
        short: capital(text.replace(/ this turn$/, "")),
        words: `${card}, in ${names[seat]}’s turn: ${text}.`,
      })),
      top.length > 0 && {
        emblem: "cards",
        short: `Next: ${top[0]}`,
        words: `On top of the Garden Deck: ${top.join(", then ")}.`,
      },
    ];
    return found.filter((note) => !!note);
  });
  let open = $state(false);
</script>

{#if notes.length}
  <button onclick={() => (open = true)}>
    <span class="visually-hidden">In force:</span>
    {#each notes as { emblem, short }, index (index)}
      <span class={["pill", { long: short.length > 10 }]}>
        <Emblem of={emblem} /><span class="ellipsis">{short}</span>
      </span>
    {/each}
  </button>
{/if}
{#if open}
  <Dialog title="In force" onclose={() => (open = false)}>
    <ul>
      {#each notes as { emblem, words }, index (index)}<li><Emblem of={emblem} />{words}</li>{/each}
    </ul>
  </Dialog>
{/if}

<style>
  button {
    position: absolute;
    bottom: -1.5em;
    left: 50%;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 0.25em;
    width: max-content;
    max-width: 100%;
    height: 2.2em;
    overflow: hidden;
    font-size: 0.85em;
    translate: -50%;
  }
  .pill {
    --icon: 1.15em;
    flex: none;
    gap: 0.2em;
    padding: 0.1em 0.5em 0.1em 0.3em;
    font-weight: 800;
    line-height: 1.2;
  }
  .long {
    flex: 0 1 auto;
    min-width: 2em;
  }
  /* Clear of the hand's label. */
  @container (height < 19rem) and (aspect-ratio > 1.45) {
    button {
      right: 0;
      left: auto;
      max-width: 45%;
      translate: none;
    }
  }
  ul {
    --icon: 1.6em;
    display: grid;
    gap: 0.6rem;
    max-width: 26rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
</style>
