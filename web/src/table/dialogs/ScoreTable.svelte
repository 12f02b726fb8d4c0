<script lang="ts">
  import Avatar from "../../lib/Avatar.svelte";
  import type { ScoreSheet } from "../../protocol";

  let { sheet, names }: { sheet: ScoreSheet; names: string[] } = $props();

  const hasWon = (seat: number) => sheet.winners.includes(seat) && !sheet.resigned.includes(seat);
</script>

<table class={{ crowded: names.length > 3 }}>
  <thead>
    <tr>
      <td></td>
      {#each names as name, seat (seat)}
        {const won = $derived(hasWon(seat))}
        <th scope="col" class={{ won }}>
          <span class="who">
            {#if won}<span class="crown" role="img" aria-label="Winner"></span>{/if}
            <Avatar {name} {seat} /><span class="ellipsis name">{name}</span>
          </span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each sheet.rows as row, index (index)}
      <tr>
        <th scope="row">{row.label}</th>
        {#each row.points as points, seat (seat)}
          <td class={{ won: hasWon(seat) }}>{points ?? "–"}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">Total</th>
      {#each sheet.totals as total, seat (seat)}<td class={{ won: hasWon(seat) }}>
          {total}
        </td>{/each}
    </tr>
  </tfoot>
</table>
{#each sheet.teams as team, index (index)}
  <p class={["team", { won: team.some(hasWon) }]}>
    <span>Team {index + 1}: {team.map((seat) => names[seat]).join(", ")}</span>
    <b>{sheet.team_totals[index]}</b>
  </p>
{/each}
{#each sheet.notes as note, index (index)}<p>{note}</p>{/each}

<style>
  table {
    --avatar: 3.2rem;
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.3rem 0.9rem;
    border-bottom: 1px solid var(--rule);
    text-align: center;
  }
  th[scope="row"] {
    padding-left: 0;
    font-weight: 600;
    text-align: left;
  }
  .who {
    position: relative;
    display: grid;
    justify-items: center;
    padding-top: 0.9rem;
  }
  .name {
    max-width: 6rem;
  }
  .crown {
    position: absolute;
    top: -0.1rem;
    width: 1.7rem;
    height: 1.15rem;
    background: var(--amber);
    clip-path: polygon(0 10%, 27% 50%, 50% 0, 73% 50%, 100% 10%, 88% 100%, 12% 100%);
  }
  .won {
    background: var(--sun-wash);
  }
  tfoot :is(th[scope="row"], td) {
    border-top: 2px solid var(--ink);
    border-bottom: 0;
    font: 900 1.5rem var(--body);
  }
  p {
    margin-top: 0.6rem;
  }
  .team {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.3rem 0.6rem;
    border-radius: 0.5rem;
    font-weight: 700;
  }
  @media (max-width: 46rem) {
    th,
    td {
      padding-inline: 0.35rem;
    }
    .crowded {
      --avatar: 2rem;
      font-size: 0.8rem;
    }
    .crowded :is(th, td) {
      padding-inline: 0.1rem;
    }
    .crowded .name {
      max-width: 2.5rem;
      font-size: 0.65rem;
    }
    .crowded tfoot :is(th[scope="row"], td) {
      font-size: 1.1rem;
    }
  }
</style>
