<!-- The mistake on the table, where there is no room for the review beside it. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import { capital } from "../../lib/words";
  import type { Mistake } from "../../protocol";
  import { getReplay } from "../context";
  import Badge from "./Badge.svelte";
  import MoveComparison from "./MoveComparison.svelte";
  import { points } from "./words";

  let { mistake }: { mistake: Mistake } = $props();

  const { reviewState, names } = getReplay();
  const { listed } = $derived(reviewState);
  const place = $derived(listed.indexOf(mistake));
</script>

<section aria-label="This decision">
  <div class="top">
    <Badge mark={mistake.grade} />
    <strong>{capital(mistake.grade)}</strong>
    <b>{points(-mistake.cost)}</b>
    <span class="who"><bdi>{names[mistake.seat]}</bdi>, turn {mistake.turn}</span>
    {#if listed.length > 1}
      <button onclick={() => reviewState.show(listed[(place + 1) % listed.length])}>
        {place + 1} of {listed.length}<span class="unseen">. Next</span><Glyph name="forward" />
      </button>
    {/if}
  </div>
  <MoveComparison {mistake} />
</section>

<style>
  section {
    --badge: 1.3rem;
    padding: 0.1rem 0.3rem 0.3rem;
    border: 1.5px solid var(--hint);
    border-radius: 0.7rem;
    background: var(--paper-raised);
  }
  .top,
  button {
    display: flex;
    align-items: center;
    min-height: 1.9rem;
  }
  .top {
    gap: 0.4rem;
    padding-left: 0.2rem;
  }
  strong {
    font-family: var(--display);
  }
  b {
    color: var(--alarm);
    font-weight: 900;
  }
  .who {
    flex: 1;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: 0.86rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button {
    padding-left: 0.6rem;
    color: var(--hint);
    font-size: 0.86rem;
    font-weight: 800;
  }
</style>
