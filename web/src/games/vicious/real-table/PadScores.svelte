<!-- The score pad's result. -->
<script lang="ts">
  import Glyph from "../../../lib/Glyph.svelte";
  import Panel from "../../../lib/Panel.svelte";
  import ScoreTable from "../../../table/dialogs/ScoreTable.svelte";
  import type { Scoring } from "./scoring.svelte";

  let { scoring }: { scoring: Scoring } = $props();

  const { result, pad } = $derived(scoring);
  const isBare = $derived(
    !result?.sheet.totals.some((total, seat) => total && seat !== pad.token) &&
      pad.gardens.every(({ plots, victory }) => !victory.length && plots.every((plot) => !plot.plants)),
  );
</script>

<Panel style="--panel-padding: 1rem min(1rem, 2.5vw)" aria-label="Result" aria-busy={scoring.isCounting}>
  <h2 tabindex="-1">
    {isBare || !result ? "The result" : `${pad.token === null ? "So far: " : ""}${result.verdict}`}
  </h2>
  {#if isBare}
    <p class="help">
      Enter each garden as it lies at the end of the season, and the points are itemised here.
    </p>
  {:else if result}
    {#each result.doubts as doubt (doubt)}<p class="doubt"><Glyph name="warning" />{doubt}</p>{/each}
    <div class="sheet" style:--gardens={result.names.length}>
      <ScoreTable sheet={result.sheet} names={result.names} />
    </div>
    {#if pad.token === null}
      <div class="token" role="group" aria-labelledby="token">
        <p id="token">Who took the End of Season Token?</p>
        {#each scoring.names as name, seat (seat)}
          <button class="button" onclick={() => scoring.placeToken(seat)}>{name}</button>
        {/each}
      </div>
    {/if}
  {/if}
</Panel>

<style>
  h2 {
    font-size: 1.5rem;
  }
  .sheet :global(.name) {
    max-width: min(6rem, 45vw / var(--gardens));
  }
  .sheet :global(.crowded :is(th, td)) {
    padding-inline: 0.1rem;
  }
  .sheet :global(.crowded) {
    --avatar: 2rem;
  }
  .sheet :global(.crowded .name) {
    max-width: min(3.4rem, 10vw);
    font-size: min(0.8rem, 2.6vw);
  }
  .doubt,
  .token {
    display: flex;
    gap: 0.4rem;
    padding: 0.6rem 0.7rem;
    border-radius: 0.6rem;
    background: var(--sun-wash);
    font-weight: 700;
  }
  .token {
    flex-wrap: wrap;
  }
  .token p {
    width: 100%;
  }
  .token button {
    flex: 1 1 auto;
    padding: 0 0.6rem;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
