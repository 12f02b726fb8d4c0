<!-- One game's record against each rival, and its latest results. -->
<script lang="ts">
  import { artUrl } from "../lib/api";
  import Glyph from "../lib/Glyph.svelte";
  import Panel from "../lib/Panel.svelte";
  import { capital, plural, when } from "../lib/words";
  import type { About, Result } from "../protocol";
  import OutcomeBadge from "./OutcomeBadge.svelte";
  import { OUTCOMES } from "./results";
  import { outcomeWords, rivalWords } from "./words";

  const AT_FIRST = 5;
  const AT_A_TIME = 20;

  let { about, levels, results }: { about: About; levels: string[]; results: Result[] } = $props();
  const id = $props.id();

  let listed = $state(AT_FIRST);
  const rivals = $derived([...new Set([...levels, ...results.map((result) => result.rival)])]);
  const recordAgainst = (rival: string) =>
    OUTCOMES.map(
      (outcome) => results.filter((each) => each.rival === rival && each.outcome === outcome).length,
    );
</script>

<Panel aria-labelledby={id}>
  <header>
    <img src={artUrl("cover", about.title)} alt="" />
    <h2 {id}>{about.title}</h2>
    <p class="help">{results.length ? plural(results.length, "game") : "No games yet"}</p>
  </header>
  {#if results.length}
    <div class="columns">
      <table>
        <thead>
          <tr>
            <th scope="col">Against</th>
            {#each OUTCOMES as outcome (outcome)}<th scope="col">{capital(outcome)}</th>{/each}
            <th scope="col">Win rate</th>
          </tr>
        </thead>
        <tbody>
          {#each rivals as rival (rival)}
            {const counts = $derived(recordAgainst(rival))}
            {const games = $derived(counts.reduce((sum, count) => sum + count))}
            <tr class={{ unmet: !games }}>
              <th scope="row">{capital(rival)}</th>
              {#each counts as count, index (index)}<td>{games ? count : "–"}</td>{/each}
              <td class="share">
                {#if games}
                  {const share = $derived(`${Math.round((100 * counts[0]) / games)}%`)}
                  <span><span class="bar" style:--share={share}></span><b>{share}</b></span>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      <div>
        <ul aria-label="Latest games">
          {#each results.slice(0, listed) as result (result.id)}
            <li>
              <a href="/replay/{result.replay ?? result.id}">
                <OutcomeBadge outcome={result.outcome} />
                <span class="about">
                  <span><b>{outcomeWords(result)}</b> against {rivalWords(result.rival)}</span>
                  <small>
                    {when(result.finished)}{result.daily ? " · daily deal" : ""}{result.seats > 2
                      ? ` · ${result.seats} players`
                      : ""}
                  </small>
                </span>
                <span class="visually-hidden">Watch the replay</span><Glyph name="play" />
              </a>
            </li>
          {/each}
        </ul>
        {#if results.length > listed}<button class="link" onclick={() => (listed += AT_A_TIME)}>
            Show earlier games
          </button>{/if}
      </div>
    </div>
  {:else}
    <a class="button" href="/new/{about.name}">Set up a game</a>
  {/if}
</Panel>

<style>
  header {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 0.8rem;
  }
  img {
    grid-row: span 2;
    width: 4.6rem;
    height: 3.1rem;
    border: 1.5px solid var(--card-ink);
    border-radius: 0.6rem;
    object-fit: cover;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: 0.6rem 2.5rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.5rem 0.3rem;
    border-bottom: 1px solid var(--rule);
    text-align: center;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  thead th {
    padding-block: 0.2rem;
    color: var(--ink-soft);
    font-size: 0.82rem;
  }
  .unmet {
    color: var(--ink-soft);
  }
  .unmet th {
    font-weight: 400;
  }
  .share {
    width: 32%;
    padding-right: 0;
  }
  .share > span,
  li a {
    display: flex;
    align-items: center;
  }
  .share b {
    width: 3.2rem;
    text-align: right;
  }
  .bar {
    flex: 1;
    height: 0.6rem;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--accent) var(--share), var(--rule) 0);
  }
  li a {
    position: relative;
    gap: 0.6rem;
    margin: 0 -0.4rem;
    padding: 0.35rem 0.4rem;
    border-radius: 0.6rem;
    outline-offset: -3px;
    text-decoration: none;
  }
  li a:hover {
    background: var(--paper-deep);
  }
  .about {
    display: grid;
    flex: 1;
    color: var(--ink);
    font-size: 0.92rem;
    line-height: 1.3;
  }
  small {
    color: var(--ink-soft);
  }
  .button {
    justify-self: start;
  }
</style>
