<!-- How often the deck wins, in all and against each of the set's decks. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import type { DeckRun } from "../../protocol";
  import { getBuilder } from "../builder/context";
  import Colors from "../Colors.svelte";
  import { gamesOf, isMeasured, share, shares, toneOf } from "./figures";
  import Interval from "./Interval.svelte";
  import { isOpen } from "./tester.svelte";

  let { run }: { run: DeckRun } = $props();
  const builder = getBuilder();

  const { result, check, disagree } = $derived(run.figures ?? { result: null, check: null, disagree: false });
  const shown = $derived(disagree ? check : result);
  const other = $derived(disagree ? result : check);
  /** No deck is shown as weak or strong on the fast bot's word alone. */
  const isChecked = $derived(isMeasured(check?.wins));
</script>

<div class="overall">
  <p class="headline">
    {#if isMeasured(shown?.wins)}
      <b class={isChecked ? toneOf(shown.wins) : "unknown"}>{share(shown.wins.value)}</b>
      <span>
        <strong>of its games won</strong><span class="help">
          likely {shares(shown.wins)}{isChecked ? "" : ", unchecked"}
        </span>
      </span>
    {:else}
      <b class="unknown">–%</b><span>
        <strong>of its games won</strong><span class="help">no figure yet</span>
      </span>
    {/if}
  </p>
  <div class="scale">
    <Interval figure={shown?.wins} {isChecked} --scale="1.1rem" />
    <p class="help ticks" aria-hidden="true">
      <span>Always loses</span><span>Even</span><span>Always wins</span>
    </p>
  </div>
</div>

<ul aria-label="Against each deck">
  {#each builder.catalogue.decks as { name, colors } (name)}
    {const figure = $derived(shown && Object.hasOwn(shown.against, name) ? shown.against[name] : undefined)}
    <li>
      <span class="rival"><bdi class="ellipsis">{name}</bdi><Colors {colors} Pip={builder.Pip} /></span>
      <Interval {figure} {isChecked} />
      <span class="figure">
        {#if isMeasured(figure)}
          <b>{share(figure.value)}</b> <span class="help">{shares(figure)}</span>
        {:else}
          <span class="help">{isOpen(run) ? "…" : "too few games"}</span>
        {/if}
      </span>
    </li>
  {/each}
</ul>

{#if other && isMeasured(other.wins)}
  <p class={["check", { disagree }]}>
    <Glyph name={disagree ? "warning" : "bot"} />
    <span>
      {#if disagree}
        <b>The bots disagree.</b> The fast bot won {share(other.wins.value)} ({shares(other.wins)}). The
        figures above are the search bot’s, which looks ahead.
      {:else}
        <b>Checked with the search bot,</b> which won {share(other.wins.value)} ({shares(other.wins)}).
        {#if run.state === "done"}That is no clear difference.{/if}
      {/if}
      <small>{gamesOf(other)}.</small>
    </span>
  </p>
{:else if isMeasured(shown?.wins)}
  <p class="check">
    <Glyph name="clock" />
    <span>
      A fast bot can misplay a deck, and the search bot {isOpen(run) ? "has yet to check" : "did not check"} this.
    </span>
  </p>
{/if}
{#if shown && isMeasured(shown.wins)}
  <p class="help">
    {gamesOf(shown)}.
    {#if shown.style}The deck does best with a player who {shown.style}, so it was played that way.{/if}
    Bars are 95% intervals.
  </p>
{/if}

<style>
  .overall {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.7rem 1.5rem;
    padding-bottom: 0.7rem;
    border-bottom: 3px double var(--rule);
  }
  .headline {
    display: flex;
    flex: 0 0 17.5rem;
    align-items: center;
    gap: 0.6rem;
  }
  .headline > b {
    font: 700 3.1rem/1 var(--display);
  }
  .headline > span {
    display: grid;
    line-height: 1.25;
    white-space: nowrap;
  }
  .over {
    color: var(--accent);
  }
  .under {
    color: var(--alarm);
  }
  .unknown {
    color: var(--ink-soft);
  }
  .scale {
    flex: 1 1 16rem;
  }
  .ticks {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    margin-top: 0.35rem;
    font-size: 0.78rem;
  }
  .ticks :last-child {
    text-align: right;
  }
  ul {
    display: grid;
    gap: 0.6rem;
  }
  li {
    display: grid;
    grid-template-columns: 11.5rem minmax(0, 1fr) 7.6rem;
    align-items: center;
    gap: 0.15rem 0.9rem;
  }
  .rival {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
  }
  bdi {
    font: 650 1rem var(--display);
  }
  .figure {
    text-align: right;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .check {
    display: flex;
    gap: 0.5rem;
    padding: 0.55rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--paper-deep);
    font-size: 0.92rem;
  }
  .check small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.82rem;
  }
  .disagree {
    background: var(--hint-wash);
    box-shadow: inset 4px 0 var(--hint);
  }
  @container (max-width: 32rem) {
    li {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    li > :global(:nth-child(2)) {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
</style>
