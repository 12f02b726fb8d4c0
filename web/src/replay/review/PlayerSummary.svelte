<!-- Each player's mistakes, beside what the cards did for their side. -->
<script lang="ts">
  import Avatar from "../../lib/Avatar.svelte";
  import { capital } from "../../lib/words";
  import type { GameReview } from "../../protocol";
  import { getReplay } from "../context";
  import Badge from "./Badge.svelte";
  import { points } from "./words";

  let { review }: { review: GameReview } = $props();

  const { names } = getReplay();
  const GRADES = ["slip", "mistake", "blunder"] as const;
</script>

<table>
  <thead>
    <tr>
      <th scope="col"><span class="visually-hidden">Player</span></th>
      {#each GRADES as grade (grade)}
        <th scope="col"><Badge mark={grade} />{capital(grade)}s</th>
      {/each}
      <th scope="col">Cost</th>
      <th scope="col">Luck</th>
    </tr>
  </thead>
  {#each review.sides as side (side)}
    <tbody>
      {#each side.seats as seat, index (seat)}
        {const own = $derived(review.players.at(seat))}
        <tr>
          <th scope="row">
            <span><Avatar name={names[seat]} {seat} /><bdi class="ellipsis">{names[seat]}</bdi></span>
          </th>
          {#if own}
            {#each GRADES as grade (grade)}
              <td class={{ none: !own[`${grade}s`] }}>{own[`${grade}s`]}</td>
            {/each}
            <td class={{ none: !own.cost }}>{points(-own.cost)}</td>
          {:else}
            <td class="none" colspan="4">Makes no decisions</td>
          {/if}
          {#if !index}<td rowspan={side.seats.length}>{points(side.luck)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    --avatar: 1.5rem;
    --badge: 1.1rem;
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  tbody {
    border-top: 1px solid var(--rule);
  }
  thead th {
    padding: 0 0.22rem 0.1rem;
    color: var(--ink-soft);
    font-size: 0.7rem;
    vertical-align: bottom;
  }
  thead th > :global([aria-hidden]) {
    margin: auto;
  }
  tbody th {
    width: 100%;
    max-width: 0;
    padding: 0.2rem 0;
  }
  tbody span {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  td {
    padding: 0 0.3rem;
    font-weight: 800;
  }
  .none {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
