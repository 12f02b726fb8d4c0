<!-- The mistake on the table, where there is no room for the review beside it. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import type { Mistake } from "../../protocol";
  import { getReplay } from "../context";
  import FindingTitle from "./FindingTitle.svelte";
  import MoveComparison from "./MoveComparison.svelte";

  let { mistake }: { mistake: Mistake } = $props();

  const { reviewState, names } = getReplay();
  const { listed } = $derived(reviewState);
  const place = $derived(listed.indexOf(mistake));
</script>

<section aria-label="This decision">
  <FindingTitle mark={mistake.grade} name={names[mistake.seat]} turn={mistake.turn} gain={-mistake.cost}>
    {#if listed.length > 1}
      <button onclick={() => reviewState.show(listed[(place + 1) % listed.length])}>
        {place + 1} of {listed.length}<span class="visually-hidden">. Next</span><Glyph name="forward" />
      </button>
    {/if}
  </FindingTitle>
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
  button {
    padding-left: 0.6rem;
    color: var(--hint);
    font-size: 0.86rem;
    font-weight: 800;
    display: flex;
    align-items: center;
    min-height: 1.9rem;
  }
</style>
