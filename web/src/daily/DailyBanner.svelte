<!-- The home page's way to the daily deal. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import { plural } from "../lib/words";
  import type { About } from "../protocol";
  import { daysPlayed, streak } from "./days";
  import { allResults } from "../history/results";

  let { games }: { games: About[] } = $props();

  /** By this device's clock, which is near enough for a banner and saves a request. */
  const day = new Date().toISOString().slice(0, 10);
  const results = allResults();
  const days = streak(daysPlayed(results), day);
  const done = results.filter((result) => result.daily?.day === day).length;
</script>

<a class="highlight" href="/daily">
  <span class="disc sun"><Glyph name="sun" /></span>
  <span class="words">
    <b>The daily deal</b>
    <span>
      {#if done}{done} of {games.length} played today · {plural(days, "day")} in a row
      {:else if days}Play today to make it {days + 1} days in a row.
      {:else}The same cards for everyone, once a day.{/if}
    </span>
  </span>
  <Glyph name="forward" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    max-width: 32rem;
    margin: 0 auto 1.4rem;
    padding: 0.45rem 0.7rem 0.45rem 0.5rem;
    border-bottom-width: 3px;
    border-radius: 2rem;
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.05);
  }
  .sun {
    --disc: 2.5rem;
    background: var(--cream);
    font-size: 1.2rem;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.7rem;
    font-size: 0.88rem;
    line-height: 1.25;
  }
  b {
    font: 700 1.15rem/1.2 var(--display);
  }
</style>
