<!-- One game's deal of the day. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import { go } from "../lib/route.svelte";
  import { Task } from "../lib/task.svelte";
  import type { About, Deal } from "../protocol";
  import CoverCard from "../shell/CoverCard.svelte";
  import GameNotice from "../shell/GameNotice.svelte";
  import { dealDaily, type Try } from "./dealing";
  import OutcomeBadge from "../history/OutcomeBadge.svelte";
  import Share from "./Share.svelte";
  import { effortWords, outcomeWords, rivalWords } from "../history/words";

  type Props = { about: About; day: string; deal: Deal; first: Try | null };
  let { about, day, deal, first }: Props = $props();

  const task = new Task();

  const play = () => task.run(async () => go(`/table/${await dealDaily(day, deal.game)}`));
</script>

<CoverCard title={about.title} --cover-height="min(8.5rem, 22vw)">
  <p>
    {#if deal.decks.length}Your <b>{deal.decks[0]}</b> against {rivalWords(deal.rival)}’s
      <b>{deal.decks[1]}</b>.
    {:else}You against {rivalWords(deal.rival)}.{/if}
  </p>
  <GameNotice {about} />
  <div class="actions">
    {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
    {#if first?.result}
      {const result = $derived(first.result)}
      <div class="outcome">
        <OutcomeBadge outcome={result.outcome} />
        <p><b>{outcomeWords(result)}</b><span class="help">{effortWords(result)}</span></p>
      </div>
      <Share {result} title={about.title} />
      <p class="more">
        <a class="link" href="/replay/{result.replay ?? first.id}"><Glyph name="play" />Replay</a>
        <button class="link" disabled={task.isBusy} onclick={play}>
          <Glyph name="undo" />Again, for practice
        </button>
      </p>
    {:else if first}
      <a class="button primary" href="/table/{first.id}">Resume</a>
    {:else}
      <button class="button primary" disabled={task.isBusy} onclick={play}>Play today’s deal</button>
    {/if}
  </div>
</CoverCard>

<style>
  .actions {
    display: grid;
    gap: 0.5rem;
    margin-top: auto;
    padding-top: 0.5rem;
  }
  .outcome,
  .more {
    display: flex;
    align-items: center;
  }
  .outcome {
    gap: 0.6rem;
    font-size: 1.3rem;
    line-height: 1.2;
  }
  .outcome p {
    display: grid;
  }
  .more {
    justify-content: space-around;
    margin: -0.3rem 0 -0.7rem;
    font-size: 0.92rem;
  }
</style>
