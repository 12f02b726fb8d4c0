<script lang="ts">
  import { plural } from "../../lib/words";
  import { getReplay } from "../context";
  import Chart from "./Chart.svelte";
  import Findings from "./Findings.svelte";
  import PlayerSummary from "./PlayerSummary.svelte";

  let { onjump, onretry }: { onjump: () => void; onretry: () => void } = $props();

  const { reviewState } = getReplay();
  const { review, news, problem } = $derived(reviewState);
</script>

<div class="stack review">
  <p class={review || problem ? "visually-hidden" : "waiting"} role="status">
    {#if review}The review is ready.
    {:else if news?.ahead}Waiting for {plural(news.ahead, "other review")}…
    {:else if !problem}Trying the other ways to play…{/if}
  </p>
  {#if review}
    <Chart {review} />
    <PlayerSummary {review} />
    <Findings {review} {onjump} {onretry} />
    <p class="help">
      Cost and luck are in percentage points of the chance of winning. The chart knows every hand, but a
      decision is judged only by what its player could see. Turns are counted for all sides together.
    </p>
  {:else if problem}
    <p class="problem" role="alert">{problem}</p>
    <button class="button" onclick={() => reviewState.start()}>Try again</button>
  {:else}
    <progress value={news?.done ?? 0} aria-label="Review"></progress>
    <p class="help">
      Each decision is played out many times, with the cards that its player hadn’t seen dealt afresh.
    </p>
  {/if}
</div>

<style>
  .review {
    position: relative;
  }
  .waiting {
    font: 700 1rem var(--display);
  }
  .help {
    font-size: 0.8rem;
  }
</style>
