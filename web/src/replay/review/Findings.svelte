<!-- The costliest decisions and the luckiest cards. Each takes the replay to its moment. -->
<script lang="ts">
  import { capital } from "../../lib/words";
  import type { GameReview } from "../../protocol";
  import { getReplay } from "../context";
  import Badge from "./Badge.svelte";
  import MoveComparison from "./MoveComparison.svelte";
  import { points } from "./words";

  type Props = { review: GameReview; onjump: () => void; onretry: () => void };
  let { review, onjump, onretry }: Props = $props();

  const { model: playback, reviewState, names } = getReplay();
  const reveal = (element: HTMLElement) => element.parentElement!.scrollIntoView({ block: "nearest" });
</script>

<section>
  <div class="heading">
    <h3>Costliest decisions</h3>
    {#if review.players.length > 1}
      <select aria-label="Whose decisions" bind:value={reviewState.whose}>
        <option value={null}>Everyone</option>
        {#each review.players.keys() as seat (seat)}<option value={seat}>{names[seat]}</option>{/each}
      </select>
    {/if}
  </div>
  {#if reviewState.listed.length}
    <ol aria-label="Costliest decisions">
      {#each reviewState.listed as mistake (mistake)}
        {const isHere = $derived(reviewState.current === mistake)}
        <li aria-current={isHere || undefined}>
          <button class="finding" onclick={() => (reviewState.show(mistake), onjump())}>
            <span class="top">
              <Badge mark={mistake.grade} />
              <strong>{capital(mistake.grade)}</strong>
              <span class="who"><bdi>{names[mistake.seat]}</bdi>, turn {mistake.turn}</span>
              <b class="cost">{points(-mistake.cost)}</b>
            </span>
            <MoveComparison {mistake} />
          </button>
          {#if isHere}<button class="button" onclick={onretry} {@attach reveal}>Try it again</button>{/if}
        </li>
      {/each}
    </ol>
  {:else}
    <p class="nothing">
      No decision{reviewState.whose === null ? "" : ` of ${names[reviewState.whose]}’s`} was clearly a mistake.
    </p>
  {/if}
</section>

<section>
  <h3>Luckiest cards</h3>
  {#if review.strokes.length}
    <ol aria-label="Luckiest cards">
      {#each review.strokes as { line, turn, words, gains }, index (index)}
        {const gain = $derived(Math.max(...gains))}
        <li aria-current={line === playback.at + 1 || undefined}>
          <button class="finding" onclick={() => (playback.pause(), playback.jump(line - 1), onjump())}>
            <span class="top">
              <Badge mark="luck" />
              <strong>Luck</strong>
              <span class="who"><bdi>{review.sides[gains.indexOf(gain)].name}</bdi>, turn {turn}</span>
              <b class="gain">{points(gain)}</b>
            </span>
            <span class="words">{words}</span>
          </button>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="nothing">No one draw made much difference.</p>
  {/if}
</section>

<style>
  section,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .heading,
  .top {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  h3 {
    flex: 1;
    font-size: 1rem;
  }
  select {
    max-width: 9rem;
    height: 2.25rem;
    padding: 0 0.35rem;
    font-size: 0.88rem;
    font-weight: 700;
  }
  li {
    display: grid;
    border: 1.5px solid var(--rule);
    border-radius: 0.7rem;
    background: var(--paper-raised);
    scroll-margin: 0.5rem;
  }
  li:hover {
    border-color: var(--ink-soft);
  }
  li[aria-current] {
    border-color: var(--hint);
    box-shadow: 0 0 0 1px var(--hint);
  }
  .finding {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.45rem;
    border-radius: 0.6rem;
    outline-offset: -2px;
    text-align: left;
  }
  .top {
    padding-right: 0.4rem;
  }
  strong {
    font-family: var(--display);
  }
  .who {
    flex: 1;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: 0.86rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-weight: 900;
  }
  .cost {
    color: var(--alarm);
  }
  .gain {
    color: var(--accent);
  }
  .words {
    padding: 0 0.4rem;
    font-size: 0.86rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .button {
    min-height: 2.25rem;
    margin: 0 0.45rem 0.45rem;
    font-size: 0.9rem;
  }
  .nothing {
    padding: 0.6rem 0.8rem;
    border: 1.5px dashed var(--rule);
    border-radius: 0.7rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
