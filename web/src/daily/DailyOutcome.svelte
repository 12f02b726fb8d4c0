<!-- Above the score sheet of a daily deal. -->
<script lang="ts">
  import { plural } from "../lib/words";
  import type { Result } from "../protocol";
  import { daysPlayed, spellDay, streak } from "./days";
  import { allResults, counts } from "../history/results";
  import Share from "./Share.svelte";
  import { effortWords } from "../history/words";

  let { result, title }: { result: Result; title: string } = $props();

  const { day } = $derived(result.daily!);
</script>

<section aria-label="Daily deal">
  <p>
    <a href="/daily">Daily deal, {spellDay(day, { day: "numeric", month: "long" })}</a>
    {#if counts(result)}<b>{plural(streak(daysPlayed(allResults()), day), "day")} in a row</b>{/if}
  </p>
  {#if counts(result)}
    <p>{effortWords(result)}</p>
    <Share {result} {title} />
  {:else}
    <p>This was practice. Your first try is the one that counts.</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.35rem;
    margin-bottom: 0.4rem;
    padding: 0.6rem 0.8rem 0.8rem;
    border-radius: 0.8rem;
    background: var(--sun-wash);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: baseline;
    gap: 0 1rem;
    font-size: 0.92rem;
  }
  a {
    font: 700 1.05rem var(--display);
  }
</style>
