<!-- One Gardener: HP, Canna, hand, deck and Compost. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";
  import { plural } from "../../lib/words";
  import PresenceAvatar from "../../online/players/PresenceAvatar.svelte";
  import type { NabisStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import BotLevel from "../../table/board/BotLevel.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Back from "./Back.svelte";
  import CannaPiles from "./CannaPiles.svelte";
  import Face from "./Face.svelte";
  import Unseen from "./Unseen.svelte";

  let { seat }: { seat: number } = $props();

  const table = getTable();
  const { model, gesture, names } = table;
  const status = $derived(model.status as NabisStatus);
  const side = $derived(status.sides[seat]);
  const gardener = $derived(`gardener/${seat}`);
  const compost = $derived({ zone: `compost/${seat}`, title: `${names[seat]}’s Compost` });
  const isShown = $derived(model.shown!.seat === seat);
  const label = $derived(
    `${names[seat]}, ${side.hp} HP${side.hp_after === side.hp ? "" : `, ${side.hp_after} after this combat`}, ` +
      `${plural(side.hand, "card")} in hand${status.turn === seat ? ", whose turn it is" : ""}${table.seatLabel(seat)}`,
  );
  let open = $state(false);

  $effect(() => {
    if (model.settled && gesture.litIn(compost.zone).length) table.openZone = compost;
  });
</script>

<section class={{ turn: status.turn === seat }} aria-label={names[seat]}>
  <div class="who">
    <Touchable
      thing={gardener}
      {label}
      onclick={() => (gesture.lit.includes(gardener) ? gesture.touch(gardener) : (open = true))}
      --corner="0.7em"
    >
      <span class="gardener">
        <PresenceAvatar name={names[seat]} {seat} presence={table.presence(seat)} />
        <span class="level"><BotLevel {seat} /></span>
        <span class="name">{names[seat]}</span>
        <span class="hp">
          <Emblem of="hp" />{#key side.hp}<b>{side.hp}</b>{/key}
          {#if side.hp_after !== side.hp}<span class={["after", { gain: side.hp_after > side.hp }]}>
              →{side.hp_after}
            </span>{/if}
        </span>
      </span>
    </Touchable>
  </div>
  <CannaPiles {seat} {side} />
  <div class="piles">
    {#if !isShown}
      <span class="pile hand" aria-hidden="true" data-zone="hand/{seat}">
        <span data-zone="held/{seat}"><Back /></span><Back /><Back /><b>{side.hand}</b><i>Hand</i>
      </span>
    {/if}
    <Touchable
      thing="deck/{seat}"
      label="{names[seat]}’s deck, {plural(side.deck, 'card')}"
      onclick={() => (open = true)}
    >
      <span class={["pile", { low: side.deck < 6 }]} data-zone="deck/{seat}">
        {#if side.deck}<Back />{:else}<span class="tray"></span>{/if}<b>{side.deck}</b><i>Deck</i>
      </span>
    </Touchable>
    <Touchable
      thing={compost.zone}
      label="{compost.title}, {plural(side.compost, 'card')}"
      onclick={() => (table.openZone = compost)}
    >
      <span class="pile" data-zone={compost.zone}>
        {#if side.compost_top}<Face card={model.card(side.compost_top)} />
        {:else}<span class="tray"></span>{/if}<b>{side.compost}</b><i>Compost</i>
      </span>
    </Touchable>
  </div>
</section>
{#if open}<Unseen {seat} onclose={() => (open = false)} />{/if}

<style>
  section {
    --w: 2.1em;
    --avatar: 2.7em;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    padding: 0.3em 0.7em 0.3em 0.35em;
    border: 1.5px solid var(--outline);
    border-radius: 0.8em;
    background: var(--card-dim);
    color: var(--card-ink);
    box-shadow: 0 2px 5px var(--shade-4);
    transition: background 0.2s;
  }
  .turn {
    background: var(--card);
    box-shadow:
      inset 0 -4px 0 var(--amber),
      0 3px 8px var(--shade-5);
  }
  .who {
    flex: none;
  }
  .gardener {
    display: grid;
    grid-template: auto auto / auto 5.6em;
    align-items: center;
    column-gap: 0.35em;
    padding: 0.1em;
    line-height: 1.1;
  }
  .gardener > :global(.portrait) {
    grid-row: span 2;
  }
  /* At the portrait's foot, as there is no room on the name's line. */
  .level {
    position: absolute;
    bottom: -0.15em;
    left: 0.1em;
    display: flex;
    justify-content: center;
    width: var(--avatar);
  }
  .name {
    overflow: hidden;
    font: 700 1em/1.2 var(--display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .hp {
    --icon: 0.85em;
    display: flex;
    align-items: center;
    gap: 0.12em;
    font-size: 1.5em;
    white-space: nowrap;
  }
  .hp b {
    font-weight: 900;
    animation: throb 0.5s ease-out;
  }
  @keyframes throb {
    from {
      scale: 1.5;
    }
  }
  .after {
    padding: 0.05em 0.25em;
    border-radius: 0.4em;
    background: var(--loss);
    color: var(--card);
    font-size: 0.6em;
    font-weight: 900;
  }
  .gain {
    background: var(--gain);
  }
  .piles {
    display: flex;
    flex: none;
    gap: 0.65em;
  }
  .pile {
    position: relative;
    display: flex;
  }
  .hand > :global(span + span) {
    margin-left: calc(var(--w) * -0.82);
  }
  .pile b {
    position: absolute;
    right: -0.4em;
    bottom: -0.2em;
    min-width: 1.5em;
    padding: 0 0.25em;
    border: 1px solid var(--outline);
    border-radius: 1em;
    background: var(--card);
    font-size: 0.9em;
    font-weight: 900;
    line-height: 1.25;
    text-align: center;
  }
  .low b {
    background: var(--loss);
    color: var(--card);
  }
  .tray {
    width: var(--w);
    height: calc(var(--w) * 1.4);
    border: 1.5px dashed var(--shade-4);
    border-radius: calc(var(--w) * 0.09);
  }
  i {
    position: absolute;
    top: calc(100% + 0.3em);
    left: 50%;
    display: none;
    font-size: 0.75em;
    font-style: normal;
    font-weight: 700;
    translate: -50%;
  }
  @container board (aspect-ratio > 1.3) {
    section {
      --w: 3em;
      --avatar: 3.6em;
      flex-direction: column;
      gap: 0.6em;
      padding: 0.6em 0.6em 1.8em;
    }
    .hp {
      font-size: 1.8em;
    }
    .gardener {
      grid-template-columns: auto 7.4em;
    }
    .piles {
      gap: 1em;
    }
    i {
      display: block;
    }
  }
  @container board (aspect-ratio > 1.3) and (height < 26rem) {
    section {
      --w: 1.8em;
      --avatar: 2.4em;
      flex-flow: row wrap;
      gap: 0.1em 0.5em;
      padding: 0.25em 0.6em 0.3em 0.3em;
    }
    .who {
      flex-basis: 100%;
    }
    .hp {
      font-size: 1.4em;
    }
    i {
      display: none;
    }
  }
</style>
