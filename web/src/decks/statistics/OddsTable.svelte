<script lang="ts">
  import type { Odds } from "../../protocol";
  import Cost from "../Cost.svelte";

  let { odds }: { odds: Odds[] } = $props();

  /** Rounding never makes a chance look certain, or impossible. */
  function percent(chance: number, digits: number): string {
    if (chance === 0 || chance === 1) return chance ? "100" : "–";
    const [shown, step] = [(100 * chance).toFixed(digits), 10 ** -digits];
    return +shown === 100 ? `>${(100 - step).toFixed(digits)}` : +shown === 0 ? `<${step}` : shown;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div tabindex="0" role="group" aria-label="Chances by turn, in per cent">
  <table>
    <thead>
      <tr>
        <th scope="col" class="what">% by turn</th>
        {#each odds[0].chances, turn (turn)}<th scope="col">{turn + 1}</th>{/each}
      </tr>
    </thead>
    {#each [odds.filter((row) => row.label), odds.filter((row) => !row.label)] as rows, part (part)}
      <tbody>
        {#each rows as { label, cost, copies, chances }, index (index)}
          <tr>
            <th scope="row" class="what">
              {#if label}{label}{:else}<Cost {cost} /> <small>×{copies}</small>{/if}
            </th>
            {#each chances as chance, turn (turn)}
              <td
                style:--chance={chance}
                class={{ never: !chance }}
                title={chance ? `${percent(chance, 3)}%` : null}
              >
                <span class="rough">{percent(chance, 0)}</span><span class="fine">{percent(chance, 1)}</span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</div>

<style>
  div {
    container-type: inline-size;
    margin: 0 -0.5rem;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 1px 2px;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .what {
    position: sticky;
    left: 0;
    width: 4.6rem;
    min-width: 4.2rem;
    background: var(--paper-raised);
    line-height: 1.1;
    text-align: left;
  }
  thead,
  small {
    color: var(--ink-soft);
    font-size: inherit;
  }
  td {
    min-width: 1.55rem;
    height: 2rem;
    padding: 0;
    border-radius: 0.3rem;
    background: color-mix(in oklab, var(--gain-bright) calc(var(--chance) * 100%), var(--unlikely));
    color: var(--outline);
    font-weight: 750;
  }
  td.never {
    background: none;
    color: var(--ink-soft);
  }
  tbody + tbody::before {
    content: "";
    display: table-row;
    height: 0.5rem;
  }
  .fine {
    display: none;
  }
  @container (width >= 40rem) {
    table {
      border-spacing: 3px;
      table-layout: fixed;
      font-size: 0.9rem;
    }
    .what {
      width: 9rem;
      padding-left: 0.3rem;
    }
    table:not(:has(th:nth-child(15))) {
      .fine {
        display: inline;
      }
      .rough {
        display: none;
      }
    }
  }
</style>
