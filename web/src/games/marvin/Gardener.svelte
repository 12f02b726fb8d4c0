<!-- One gardener: honey, health and piles. A touch opens all their cards. -->
<script lang="ts">
  import CardBack from "../../cards/CardBack.svelte";
  import Emblem from "../../cards/Emblem.svelte";
  import Sign from "../../cards/Sign.svelte";
  import type { MarvinStatus } from "../../protocol";
  import Nameplate from "../../table/board/Nameplate.svelte";
  import { getTable } from "../../table/context.svelte";
  import Face from "./Face.svelte";
  import Holdings from "./Holdings.svelte";
  import { gardenerSigns } from "./signs";

  let { seat }: { seat: number } = $props();

  const { model } = getTable();
  const status = $derived(model.status as MarvinStatus);
  const player = $derived(status.players[seat]);

  const signs = $derived(gardenerSigns(status, seat, (name) => model.card(name)));
  const after = $derived(
    status.turn === seat ? status.health_after : Math.max(0, player.health - (player.damage_due ?? 0)),
  );
  const share = (health: number) => `${(100 * health) / status.full_health}%`;
  const facts = $derived(
    [
      `${player.score} honey, ${player.health} of ${status.full_health} health, ${player.trophy_honey} honey in trophies`,
      ...signs.map((sign) => sign.words),
    ].join(", "),
  );
  let open = $state(false);
</script>

<li>
  <Nameplate {seat} {facts} onopen={() => (open = true)}>
    {#snippet score()}<Emblem of="Honey" />{String(player.score).replace("-", "−")}{/snippet}
    {#snippet details()}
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
    {/snippet}
  </Nameplate>
  <span class="signs" data-zone="rival_hand/{seat}" aria-hidden="true">
    {#each signs as sign (sign.words)}<Sign {sign} />{/each}
  </span>
</li>
{#if open}<Holdings {seat} {signs} onclose={() => (open = false)} />{/if}

<style>
  li {
    --w: 1.3em;
    --avatar: 3.4em;
    --turn-ring: 2px;
    position: relative;
    display: grid;
    flex: 0 1 21em;
    container-type: inline-size;
    min-width: 0;
  }
  li :global(.identity) {
    grid-template-areas: "portrait who score" "portrait health health" "portrait piles piles";
    gap: 0.12em 0.5em;
    padding: 0.35em 0.6em 0.35em 0.5em;
    font-weight: 800;
  }
  .signs {
    position: absolute;
    inset: calc(100% - 0.55em) 0.2em auto;
    z-index: 2;
    display: flex;
    gap: 1px;
    font-size: 0.82em;
    pointer-events: none;
  }
  .health,
  .piles,
  .pile,
  .trophies {
    display: flex;
    align-items: center;
    gap: 0.2em;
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
    li :global(.identity) {
      --avatar: 1.6em;
      grid-template-areas: "portrait who score" "health health health" "piles piles piles";
      gap: 0.1em 0.25em;
      padding-inline: 0.4em;
    }
  }
  @container (width < 10.5em) {
    li :global {
      .identity {
        grid-template: "who who" "portrait score" "health health" "piles piles" / auto minmax(0, 1fr);
        gap: 0;
        padding: 0.2em 0.3em 0.3em;
      }
      .who {
        justify-content: center;
      }
      /* The level hangs on the plate's top edge. */
      .level {
        position: absolute;
        top: -0.85em;
      }
      .name {
        font-size: 0.92em;
      }
      .score {
        justify-content: end;
      }
    }
    /* The rest are with the gardener's cards. */
    .signs > :global(:nth-child(n + 3)) {
      display: none;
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
