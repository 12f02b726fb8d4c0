<!-- The streak, and the last seven days. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import Panel from "../lib/Panel.svelte";
  import { plural } from "../lib/words";
  import { bestStreak, daysBefore, spellDay, streak } from "./days";

  let { day, played }: { day: string; played: Set<string> } = $props();

  const days = $derived(streak(played, day));
  const week = $derived(Array.from({ length: 7 }, (_, n) => daysBefore(day, 6 - n)));
</script>

<Panel aria-label="Streak" style="flex: 1 1 20rem; gap: 0.4rem; --panel-padding: 0.6rem 0.9rem">
  <p>
    <b>{days ? `${plural(days, "day")} in a row` : "Start a streak"}</b>
    <span class="help">
      {played.size ? `Your best is ${bestStreak(played)}.` : "Finish any deal, each day."}
    </span>
  </p>
  <ol>
    {#each week as each (each)}
      <li class={{ played: played.has(each), today: each === day }}>
        <span class="disc">
          {#if played.has(each)}<Glyph name="sun" />{/if}
        </span>
        {spellDay(each, { weekday: "short" })}
        <span class="visually-hidden">{played.has(each) ? "played" : "not played"}</span>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  p,
  ol {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  b {
    font: 700 1.15rem var(--display);
  }
  ol {
    align-items: start;
  }
  li {
    position: relative;
    display: grid;
    justify-items: center;
    color: var(--ink-soft);
    font-size: 0.75rem;
  }
  .disc {
    --disc: 2.1rem;
    border: 1.5px dashed var(--rule);
    font-size: 1rem;
  }
  .today {
    color: var(--ink);
    font-weight: 900;
  }
  .today .disc {
    border-color: var(--ink);
  }
  .played .disc {
    border: 1.5px solid var(--card-ink);
    background: var(--sun);
    color: var(--outline);
  }
</style>
