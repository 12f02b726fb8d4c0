<!-- One gardener: honey, health and piles. A touch opens all their cards. -->
<script lang="ts">
  import CardBack from "../../cards/CardBack.svelte";
  import Emblem from "../../cards/Emblem.svelte";
  import PresenceAvatar from "../../online/players/PresenceAvatar.svelte";
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import BotLevel from "../../table/board/BotLevel.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import Holdings from "./Holdings.svelte";

  let { seat }: { seat: number } = $props();

  const table = getTable();
  const { model, names } = table;
  const status = $derived(model.status as MarvinStatus);
  const player = $derived(status.players[seat]);
  const isTurn = $derived(status.turn === seat);
  const after = $derived(isTurn ? status.health_after : player.health);
  const share = (health: number) => `${(100 * health) / status.full_health}%`;
  const label = $derived(
    `${names[seat]}, ${player.score} honey, ${player.health} of ${status.full_health} health, ` +
      `${player.trophy_honey} honey in trophies${isTurn ? ", whose turn it is" : ""}${table.seatLabel(seat)}`,
  );
  let open = $state(false);
</script>

<li>
  <Touchable thing="gardener/{seat}" {label} onclick={() => (open = true)} --corner="0.7rem">
    <span class={["plate", { turn: isTurn }]}>
      <span class="face"><PresenceAvatar name={names[seat]} {seat} presence={table.presence(seat)} /></span>
      <span class="named"><span class="name">{names[seat]}</span><BotLevel {seat} /></span>
      <span class="score"><Emblem of="Honey" />{player.score}</span>
      <span class="health">
        <Emblem of="Health" /><b>{player.health}</b>
        <span class={["meter", { low: player.health <= 3 }]} style:--notch={share(1)}>
          <span
            class={after < player.health ? "losing" : "gaining"}
            style:width={share(Math.max(after, player.health))}
          ></span>
          <span class="kept" style:width={share(Math.min(after, player.health))}></span>
        </span>
      </span>
      <span class="piles">
        <span class="pile">
          <span data-zone="deck/{seat}"><CardBack emblem="Player Deck" /></span>{player.deck}<i>in deck</i>
        </span>
        <span class="pile">
          <span class="tray" data-zone="discard/{seat}">
            {#if player.discard_top}<Face card={model.card(player.discard_top)} />{/if}
          </span>{player.discard}<i>discards</i>
        </span>
        <span class={["trophies", { enough: player.trophy_honey >= status.gnome_requires }]}>
          <span data-zone="trophies/{seat}"><Emblem of="Trophies" /></span>
          {player.trophy_honey}<small>/{status.gnome_requires}</small>
        </span>
      </span>
    </span>
  </Touchable>
</li>
{#if open}<Holdings {seat} onclose={() => (open = false)} />{/if}

<style>
  li {
    --w: 1.3em;
    --avatar: 3.4em;
    display: grid;
    flex: 0 1 21em;
    container-type: inline-size;
    min-width: 0;
  }
  .plate {
    display: grid;
    grid-template: "face name score" "face health health" "face piles piles" / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.12em 0.5em;
    padding: 0.35em 0.6em 0.35em 0.5em;
    border: 1.5px solid var(--outline);
    border-radius: 0.7rem;
    background: var(--card-dim);
    color: var(--card-ink);
    font-weight: 800;
    line-height: 1.15;
    box-shadow: 0 2px 5px var(--shade-4);
    transition: background 0.2s;
  }
  .turn {
    background: var(--card);
    box-shadow:
      inset 0 -4px 0 var(--amber),
      0 0 0 2px var(--card),
      0 3px 8px var(--shade-5);
  }
  .face {
    grid-area: face;
  }
  .named {
    display: flex;
    grid-area: name;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
  }
  .name {
    overflow: hidden;
    font: 700 1.05em var(--display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .score,
  .health,
  .piles,
  .pile,
  .trophies {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
  .score {
    --icon: 1em;
    grid-area: score;
    font-size: 1.3em;
    font-weight: 900;
  }
  .health {
    grid-area: health;
  }
  b {
    min-width: 1.25em;
  }
  .meter {
    position: relative;
    flex: 1;
    height: 0.7em;
    overflow: hidden;
    border: 1px solid var(--card-ink);
    border-radius: 1em;
    background: var(--health-lost);
  }
  .meter > span,
  .meter::after {
    position: absolute;
    inset: 0 auto 0 0;
    transition: width 0.4s;
  }
  .meter::after {
    content: "";
    width: 100%;
    background: linear-gradient(to left, var(--shade-3) 1px, transparent 0) 0 0 / var(--notch) 100%;
  }
  .kept {
    background: var(--health);
  }
  .low .kept {
    background: var(--health-low);
  }
  .losing {
    background: repeating-linear-gradient(120deg, var(--loss) 0 3px, var(--loss-wash) 0 5px);
  }
  .gaining {
    background: var(--gain-wash);
  }
  .piles {
    grid-area: piles;
    justify-content: space-between;
    font-size: 0.9em;
  }
  .tray {
    width: var(--w);
    height: calc(var(--w) * 1.4);
    border-radius: 0.15em;
    box-shadow: inset 0 0 0 1px var(--shade-4);
  }
  .trophies {
    --icon: 1.6em;
    gap: 0;
    padding: 0 0.3em 0 0.1em;
    border-radius: 0.5em;
  }
  .enough {
    background: var(--sun);
    box-shadow: 0 0 0 1px var(--card-ink);
  }
  i {
    display: none;
    font-size: 0.8em;
    font-style: normal;
    font-weight: 600;
  }
  @container (width >= 20em) {
    i {
      display: inline;
    }
  }
  small {
    font-size: 0.85em;
    font-weight: 600;
  }
  @container (width < 15em) {
    .plate {
      --avatar: 1.6em;
      grid-template-areas: "face name score" "health health health" "piles piles piles";
      gap: 0.1em 0.25em;
      padding-inline: 0.4em;
    }
  }
  @container (width < 10.5em) {
    .plate {
      grid-template: "name name" "face score" "health health" "piles piles" / auto minmax(0, 1fr);
      gap: 0;
      padding: 0.2em 0.3em 0.3em;
    }
    .named {
      justify-content: center;
    }
    /* The level hangs on the plate's top edge. */
    .named > :global(small) {
      position: absolute;
      top: -0.85em;
    }
    .name {
      font-size: 0.92em;
    }
    .score {
      justify-content: end;
    }
    .piles {
      position: relative;
      justify-content: center;
    }
    /* Cards still fly to and from here. */
    .pile {
      position: absolute;
      visibility: hidden;
    }
  }
</style>
