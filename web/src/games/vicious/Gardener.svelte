<!-- Who a garden belongs to: name, score, card backs, and what hangs over them. -->
<script lang="ts">
  import { artUrl } from "../../lib/api";
  import { capital } from "../../lib/words";
  import type { ViciousStatus } from "../../protocol";
  import Nameplate from "../../table/board/Nameplate.svelte";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import { counted } from "./words";

  let { seat, roomy }: { seat: number; roomy: boolean } = $props();

  const table = getTable();
  const { model, gesture } = table;

  const name = $derived(table.names[seat]);
  const status = $derived(model.status as ViciousStatus);
  const gardener = $derived(status.gardeners[seat]);
  const isFern = $derived(seat >= model.welcome!.seats.length);
  const faceDown = $derived(model.zones[`face_down/${seat}`]?.length ?? 0);
  const known = $derived(model.zones[`known/${seat}`] ?? []);
  const backs = $derived([
    ["plant", gardener.plant_backs],
    ["specialist", gardener.specialist_backs],
  ] as const);
  const you = $derived(model.shown!.seat);
  const isAlly = $derived(you !== null && you !== seat && (you - seat) % status.teams === 0);
  const teamScore = $derived(
    status.gardeners.reduce(
      (sum, each, other) => ((other - seat) % status.teams ? sum : sum + each.score),
      0,
    ),
  );
  const stealing = $derived(gesture.litIn(`hand/${seat}`).length > 0 && you !== seat);

  function touchBack(back: string) {
    if (gesture.touch(`hand/${seat}:${back}`) || gesture.touch(`gardener/${seat}`)) return;
    if (known.length) table.openZone = { zone: `known/${seat}`, title: `Seen going into ${name}’s hand` };
    else if (you !== seat) model.tell(`Only the backs of ${name}’s cards can be seen.`);
  }

  function tellScore() {
    if (gesture.touch(`gardener/${seat}`)) return;
    const team = status.teams ? ` (team ${(seat % status.teams) + 1} has ${teamScore})` : "";
    const bans = gardener.banned.map((ban) => `, and may not ${ban} for a turn`).join("");
    model.tell(`${name} has ${gardener.score} points${team}${bans}.`);
  }
</script>

<div class={["gardener", { stealing, roomy }]}>
  <Nameplate {seat} facts="{isAlly ? 'your teammate, ' : ''}{gardener.score} points" onopen={tellScore}>
    {#snippet score()}{gardener.score}{/snippet}
  </Nameplate>
  <div class="facts">
    {#if isFern}
      <span class="held" data-zone="face_down/{seat}">
        <Face card={model.card("?plant")} />{faceDown} face down
      </span>
    {:else}
      <span class="backs" data-zone="hand/{seat}{you === seat ? '/backs' : ''}">
        {#each backs as [back, count] (back)}
          <Touchable
            thing="hand/{seat}:{back}"
            label="{name} holds {counted(count, `${back} card`)}"
            onclick={() => touchBack(back)}
            --corner="0.3rem"
          >
            <span class="held">
              <Face card={model.card(`?${back}`)} />{count}<i>
                {roomy ? `${capital(back)}${count === 1 ? "" : "s"}` : capital(back[0])}
              </i>
            </span>
          </Touchable>
        {/each}
      </span>
    {/if}
    {#if status.teams}
      {const team = $derived(seat % status.teams)}
      <span class="badge" data-seat={team}>
        {roomy ? `Team ${team + 1}: ${teamScore}` : isAlly ? "Ally" : `T${team + 1}`}
      </span>
    {/if}
  </div>
  <div class="flags">
    {#each gardener.banned as ban (ban)}<span class="badge ban">No {ban}ing</span>{/each}
    {#if status.effects?.holdings[seat].skips}<span class="badge ban">Misses a turn</span>{/if}
    {#if status.effects?.extra_turn && status.turn === seat}<span class="badge">Extra turn to come</span>{/if}
    {#if known.length}<span class="badge">{known.length} seen</span>{/if}
  </div>
  {#if status.token === seat}
    <img class="token" src={artUrl("emblem", "End of Season Token")} alt="Holds the End of Season Token" />
  {/if}
</div>

<style>
  .gardener {
    --w: 13px;
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 1px;
    min-width: 0;
  }
  .gardener :global {
    .identity {
      min-height: 24px;
      padding: 2px 0.45em 2px 2px;
      line-height: 1.1;
      box-shadow: none;
    }
    /* The plate is too small for the usual line beneath. */
    .turn {
      position: relative;
      background: var(--sun);
    }
    .turn::before {
      content: "";
      position: absolute;
      top: calc(50% - 7px);
      left: -9px;
      border: 7px solid transparent;
      border-left: 10px solid var(--white);
      filter: drop-shadow(0 0 1px var(--outline));
    }
    /* The level goes under the name where both don't fit on a line. */
    .who {
      flex-wrap: wrap;
    }
    .score {
      line-height: 1;
    }
  }
  .gardener:not(.roomy) :global(.name) {
    flex-basis: 100%;
  }
  .facts,
  .backs,
  .held {
    display: flex;
    align-items: center;
  }
  .facts {
    flex-wrap: wrap;
    gap: 0 2px;
    min-height: 24px;
    color: var(--cream);
    font-size: 0.8rem;
    font-weight: 800;
    white-space: nowrap;
  }
  .backs {
    flex-wrap: wrap;
  }
  /* To be stolen from, a hand is laid out as cards, beside the name. */
  .stealing .backs {
    --w: 34px;
    position: absolute;
    top: 50%;
    left: calc(100% + 4px);
    z-index: 4;
    flex-wrap: nowrap;
    gap: 12px;
    padding: 6px 10px;
    border-radius: 0.6rem;
    background: var(--outline);
    font-size: 1.1rem;
    translate: 0 -50%;
  }
  .stealing .held {
    padding: 0 6px 0 0;
  }
  .stealing i {
    display: none;
  }
  .roomy i {
    margin-left: 0.3em;
  }
  .held {
    min-height: 24px;
    padding: 0 2px 0 1px;
  }
  i {
    font-size: 0.8em;
    font-style: normal;
  }
  /* These come and go, so they hang on the timber and take no room. */
  .flags {
    position: absolute;
    top: -0.7rem;
    left: 1.2rem;
    z-index: 3;
    display: flex;
    gap: 3px;
    font-weight: 800;
    white-space: nowrap;
  }
  .flags .badge {
    border: 1px solid var(--outline);
  }
  .badge {
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: var(--card-dim);
    color: var(--outline);
    font-size: 0.66rem;
  }
  [data-seat] {
    background: var(--wash);
  }
  .ban {
    background: var(--loss);
    color: var(--white);
  }
  .token {
    position: absolute;
    top: -0.9em;
    left: -0.7em;
    width: 2em;
    filter: drop-shadow(0 1px 2px var(--shade-5));
    pointer-events: none;
  }
</style>
