<!-- The costliest decisions and the luckiest cards. Each takes the replay to its moment. -->
<script lang="ts">
  import type { GameReview } from "../../protocol";
  import { getReplay } from "../context";
  import FindingTitle from "./FindingTitle.svelte";
  import MoveComparison from "./MoveComparison.svelte";

  type Props = { review: GameReview; onjump: () => void; onretry: () => void };
  let { review, onjump, onretry }: Props = $props();

  const { model: playback, reviewState, names } = getReplay();
  const luckyEvents = $derived(review.strokes);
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
        <li class="choice" aria-current={isHere || undefined}>
          <button class="finding" onclick={() => (reviewState.show(mistake), onjump())}>
            <FindingTitle
              mark={mistake.grade}
              name={names[mistake.seat]}
              turn={mistake.turn}
              gain={-mistake.cost}
            />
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
  {#if luckyEvents.length}
    <ol aria-label="Luckiest cards">
      {#each luckyEvents as { line, turn, words, gains }, index (index)}
        {const gain = $derived(Math.max(...gains))}
        <li class="choice" aria-current={line === playback.at + 1 || undefined}>
          <button class="finding" onclick={() => (playback.pause(), playback.jump(line - 1), onjump())}>
            <FindingTitle mark="luck" name={review.sides[gains.indexOf(gain)].name} {turn} {gain} />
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
  }
  .heading {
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
    scroll-margin: 0.5rem;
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
