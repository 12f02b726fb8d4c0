<!-- The path between the Gardens, where attackers meet blockers. With no combat, it shows the turn
     or the opponent's latest cards. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";
  import type { NabisStatus, PermanentStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import { span, type Clash } from "./arrangement";
  import RecentPlays from "./RecentPlays.svelte";
  import { arrive, leave } from "./transitions";
  import { STEPS, stepOf } from "./steps";
  import Placed from "./Placed.svelte";

  let { clashes, crowded, near }: { clashes: Clash[]; crowded: boolean; near: number } = $props();

  const { model, names, people } = getTable();
  let [across, down] = $state([0, 0]);
  const { turn, phase, combat_prevented: prevented } = $derived(model.status as NabisStatus);
  const whose = $derived(people.length === 1 && turn === people[0] ? "Your" : `${names[turn ?? 0]}’s`);

  /** What an attacker with nothing in its way deals to the Gardener. */
  function blow({ figures, blocked, keywords = [] }: PermanentStatus): number {
    if (keywords.includes("deals no combat damage") || (blocked && !keywords.includes("trample"))) return 0;
    return figures![0] * (keywords.includes("double strike") ? 2 : 1);
  }
</script>

<section
  aria-label="Combat"
  bind:clientWidth={across}
  bind:clientHeight={down}
  style:--rows={crowded ? 0 : 2}
  class={{ crowded, upward: turn === near && !crowded }}
>
  {#if !clashes.length && turn !== null && phase !== "redraw"}
    <div class="track">
      <h2>{whose} turn</h2>
      <ol aria-hidden="true">
        {#each STEPS as step (step)}<li class={{ now: step === stepOf(phase) }}>{step}</li>{/each}
      </ol>
    </div>
    <RecentPlays seat={1 - near} heading="{whose} turn" {across} {down} />
  {/if}
  <ul>
    {#each clashes as { attacker, blocker } (attacker.key)}
      <li class={{ paired: blocker }} style:--span={span(attacker)}>
        <div in:arrive|global={attacker} out:leave|global={attacker}><Placed stack={attacker} /></div>
        {#if blocker || !crowded}
          {const hit = $derived(prevented ? 0 : blow(attacker.permanent))}
          <div class="across">
            {#each blocker ? [blocker] : [] as stack (stack.key)}
              <div in:arrive|global={stack} out:leave|global={stack}><Placed {stack} /></div>
            {:else}
              <span aria-hidden="true">
                {#if hit > 0}<i></i><b>{hit * attacker.copies}<Emblem of="hp" /></b>
                {:else}<small>{attacker.permanent.blocked ? "blocked" : "no damage"}</small>{/if}
              </span>
            {/each}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --cell: calc(var(--w) * 1.2);
    position: relative;
    display: grid;
    flex: none;
    min-height: max(34px, var(--rows) * (var(--cell) + var(--gap)) + 12px);
    border-block: 3px solid var(--timber-dark);
    background: url("./flagstones.svg") center / 230px var(--moss);
    box-shadow:
      0 0 0 1.5px var(--outline),
      inset 0 0 22px var(--shade-4);
  }
  section > * {
    grid-area: 1 / 1;
  }
  ul,
  ol {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
  }
  ul {
    gap: var(--gap);
    padding: 6px 8px 8px;
  }
  ul:empty {
    padding: 0;
  }
  ul > li {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }
  .upward ul > li {
    flex-direction: column-reverse;
  }
  .crowded .paired {
    position: relative;
    flex-direction: row;
  }
  /* A link between an attacker and the blocker beside it. */
  .crowded .paired::after {
    content: "";
    position: absolute;
    top: 40%;
    left: calc(var(--w) * var(--span) + var(--gap) / 2 - 10px);
    z-index: 1;
    width: 20px;
    height: 9px;
    border: 1.5px solid var(--outline);
    border-radius: 5px;
    background: var(--block);
    pointer-events: none;
  }
  .across {
    display: grid;
    min-width: var(--w);
    height: var(--cell);
  }
  .across > * {
    grid-area: 1 / 1;
  }
  span {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    width: var(--w);
    border: 1.5px dashed var(--gloss-4);
    border-radius: calc(var(--w) * 0.12);
    color: var(--card);
    font-size: max(13px, var(--w) * 0.22);
  }
  .upward span {
    flex-direction: column-reverse;
  }
  i {
    width: 1.3em;
    height: 1.3em;
    background: var(--attack);
    clip-path: polygon(32% 0, 68% 0, 68% 48%, 100% 48%, 50% 100%, 0 48%, 32% 48%);
  }
  .upward i {
    rotate: 180deg;
  }
  b {
    --icon: 0.9em;
    display: flex;
    align-items: center;
    gap: 0.1em;
    font-weight: 900;
    line-height: 1;
  }
  small {
    font-size: max(9px, 0.55em);
    text-align: center;
  }
  .track {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0.5em 0.8em;
    color: var(--card);
    font-size: calc(0.72rem + var(--rows) * var(--w) * 0.018);
  }
  .track:has(:global(+ figure)) {
    visibility: hidden;
  }
  h2 {
    flex-basis: calc(var(--rows) * 50%);
    font-size: calc(1em + var(--rows) * 0.3em);
    text-align: center;
    white-space: nowrap;
    text-shadow: 0 2px 3px var(--shade-4);
  }
  ol {
    gap: 0.3em;
  }
  ol > li {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--shade-3);
    font-weight: 700;
  }
  ol > .now {
    background: var(--card);
    color: var(--outline);
  }
</style>
