<!-- One Gardener: HP, Canna, hand, deck and Compost. -->
<script lang="ts">
  import CardBack from "../../cards/CardBack.svelte";
  import Emblem from "../../cards/Emblem.svelte";
  import { plural } from "../../lib/words";
  import type { NabisStatus } from "../../protocol";
  import Nameplate from "../../table/board/Nameplate.svelte";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import CannaPiles from "./CannaPiles.svelte";
  import Face from "./Face.svelte";
  import Sign from "../../cards/Sign.svelte";
  import { gardenerSigns } from "./signs";
  import Unseen from "./Unseen.svelte";

  let { seat }: { seat: number } = $props();

  const table = getTable();
  const { model, gesture, names } = table;
  const status = $derived(model.status as NabisStatus);
  const side = $derived(status.sides[seat]);

  const compost = $derived({ zone: `compost/${seat}`, title: `${names[seat]}’s Compost` });
  const isShown = $derived(model.shown!.seat === seat);
  const signs = $derived(gardenerSigns(side));
  const facts = $derived(
    `${side.hp} HP${side.hp_after === side.hp ? "" : `, ${side.hp_after} after this combat`}, ${plural(side.hand, "card")} in hand${signs.map(({ words }) => `, ${words}`).join("")}`,
  );
  let open = $state(false);

  $effect(() => {
    // A card that can be used from there only lights the pile.
    const isAsked = model.settled && (model.shown as { mid_action?: boolean }).mid_action;
    if (isAsked && gesture.litIn(compost.zone).length) table.openZone = compost;
  });
</script>

{#snippet back()}<CardBack emblem="nabis back" />{/snippet}

<div class="gardener">
  <Nameplate {seat} {facts} onopen={() => (open = true)}>
    {#snippet score()}
      <Emblem of="hp" />{#key side.hp}<b class="hp">{side.hp}</b>{/key}
      {#if side.hp_after !== side.hp}<span class={["after", { gain: side.hp_after > side.hp }]}>
          →{side.hp_after}
        </span>{/if}
      <span class="signs">
        {#each signs as sign (sign.words)}<Sign {sign} />{/each}
      </span>
    {/snippet}
    <CannaPiles {seat} {side} />
    <div class="piles">
      {#if !isShown}
        <span class="pile hand" aria-hidden="true" data-zone="hand/{seat}">
          <span data-zone="held/{seat}">{@render back()}</span>{@render back()}{@render back()}<b
            class="pill"
          >
            {side.hand}
          </b><i>Hand</i>
        </span>
      {/if}
      <Touchable
        thing="deck/{seat}"
        label="{names[seat]}’s deck, {plural(side.deck, 'card')}"
        onclick={() => (open = true)}
      >
        <span class={["pile", { low: side.deck < 6 }]} data-zone="deck/{seat}">
          {#if side.deck}{@render back()}{:else}<span class="tray"></span>{/if}<b class="pill">
            {side.deck}
          </b><i>Deck</i>
        </span>
      </Touchable>
      <Touchable
        thing={compost.zone}
        label="{compost.title}, {plural(side.compost, 'card')}"
        onclick={() => (table.openZone = compost)}
      >
        <span class="pile" data-zone={compost.zone}>
          {#if side.compost_top}<Face card={model.card(side.compost_top)} />
          {:else}<span class="tray"></span>{/if}<b class="pill">{side.compost}</b><i>Compost</i>
        </span>
      </Touchable>
    </div>
  </Nameplate>
</div>
{#if open}<Unseen {seat} onclose={() => (open = false)} />{/if}

<style>
  .gardener :global {
    .plate {
      --w: 2.1em;
      --avatar: 2.7em;
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.4em;
      padding: 0.3em 0.7em 0.3em 0.35em;
    }
    .identity {
      grid-template: "portrait who" "portrait score" / auto 5.6em;
      padding: 0.1em;
    }
    /* At the portrait's foot, as there is no room on the name's line. */
    .level {
      position: absolute;
      bottom: -0.3em;
      left: 0;
    }
    .score {
      --icon: 0.85em;
      font-size: 1.5em;
      line-height: 1.1;
    }
  }
  .hp {
    font-weight: inherit;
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
  .signs {
    position: absolute;
    top: -0.6em;
    left: -0.3em;
    display: flex;
    font-size: 0.62em;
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
    font-size: 0.9em;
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
    .gardener :global {
      .plate {
        --w: 3em;
        --avatar: 3.6em;
        flex-direction: column;
        gap: 0.6em;
        padding: 0.6em 0.6em 1.8em;
      }
      .identity {
        grid-template-columns: auto 7.4em;
      }
      .score {
        font-size: 1.8em;
      }
    }
    .piles {
      gap: 1em;
    }
    i {
      display: block;
    }
  }
  @container board (aspect-ratio > 1.3) and (height < 26rem) {
    .gardener :global {
      .plate {
        --w: 1.8em;
        --avatar: 2.4em;
        flex-flow: row wrap;
        gap: 0.1em 0.5em;
        padding: 0.25em 0.6em 0.3em 0.3em;
      }
      .plate > :first-child {
        flex-basis: 100%;
      }
      .score {
        font-size: 1.4em;
      }
    }
    i {
      display: none;
    }
  }
</style>
