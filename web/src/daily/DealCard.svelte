<!-- One game's deal of the day. -->
<script lang="ts">
  import { artUrl } from "../lib/api";
  import Glyph from "../lib/Glyph.svelte";
  import { go } from "../lib/route.svelte";
  import type { About, Deal } from "../protocol";
  import GameNotice from "../shell/GameNotice.svelte";
  import { dealDaily, type Try } from "./dealing";
  import OutcomeBadge from "../history/OutcomeBadge.svelte";
  import Share from "./Share.svelte";
  import { effortWords, outcomeWords, rivalWords } from "../history/words";

  type Props = { about: About; day: string; deal: Deal; first: Try | null };
  let { about, day, deal, first }: Props = $props();
  const id = $props.id();

  let dealing = $state(false);
  let problem = $state("");

  async function play() {
    dealing = true;
    try {
      go(`/table/${await dealDaily(day, deal.game)}`);
    } catch (error) {
      problem = (error as Error).message;
    }
    dealing = false;
  }
</script>

<section aria-labelledby={id}>
  <img src={artUrl("cover", about.title)} alt="" width="800" height="360" />
  <div class="label">
    <h2 {id}>{about.title}</h2>
    <p>
      {#if deal.decks.length}Your <b>{deal.decks[0]}</b> against {rivalWords(deal.rival)}’s
        <b>{deal.decks[1]}</b>.
      {:else}You against {rivalWords(deal.rival)}.{/if}
    </p>
    <GameNotice {about} />
    <div class="actions">
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      {#if first?.result}
        {const result = $derived(first.result)}
        <div class="outcome">
          <OutcomeBadge outcome={result.outcome} />
          <p><b>{outcomeWords(result)}</b><span class="hint">{effortWords(result)}</span></p>
        </div>
        <Share {result} title={about.title} />
        <p class="more">
          <a href="/replay/{result.replay ?? first.id}"><Glyph name="play" />Replay</a>
          <button disabled={dealing} onclick={play}><Glyph name="undo" />Again, for practice</button>
        </p>
      {:else if first}
        <a class="button primary" href="/table/{first.id}">Resume</a>
      {:else}
        <button class="button primary" disabled={dealing} onclick={play}>Play today’s deal</button>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 2px solid var(--card-ink);
    border-radius: 1.1rem;
    background: var(--paper-raised);
    box-shadow: 0 0.5rem 1.2rem var(--shade-1);
  }
  img {
    width: 100%;
    height: min(8.5rem, 22vw);
    border-bottom: 2px solid var(--card-ink);
    object-fit: cover;
  }
  .label {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.8rem 1rem 1rem;
  }
  h2 {
    color: var(--accent);
    font-size: 1.45rem;
  }
  .actions {
    display: grid;
    gap: 0.5rem;
    margin-top: auto;
    padding-top: 0.5rem;
  }
  .outcome,
  .more,
  .more > * {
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
  }
  .more > * {
    gap: 0.25rem;
    min-height: 2.75rem;
    color: var(--accent);
    font-size: 0.92rem;
    font-weight: 800;
    text-decoration: underline;
  }
</style>
