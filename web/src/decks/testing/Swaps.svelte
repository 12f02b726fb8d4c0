<!-- The swaps that were confirmed, or the news that there is none. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import { plural } from "../../lib/words";
  import type { DeckFigures, SuggestedSwap } from "../../protocol";
  import { getBuilder } from "../builder/context";
  import { isMeasured, points, pointsRange, share, shares } from "./figures";
  import SwapCards from "./SwapCards.svelte";

  let { figures, onapply }: { figures: DeckFigures; onapply: (swap: SuggestedSwap) => void } = $props();
  const builder = getBuilder();
  const { resource } = $derived(builder.catalogue);

  const { swaps, unconfirmed, swaps_tried: tried, result, check } = $derived(figures);
  const games = $derived([...swaps, ...unconfirmed][0]?.gain.n ?? 0);
</script>

{#if swaps.length}
  <ol aria-label="Swaps">
    {#each swaps as swap (swap)}
      <li>
        <div class="cards"><SwapCards cards={swap.remove} /><SwapCards cards={swap.add} isAdded /></div>
        <div class="gain">
          {#if isMeasured(swap.gain)}
            <p>
              <span><b>{points(swap.gain.value)}</b> points</span>
              <span class="help">likely {pointsRange(swap.gain)}</span>
            </p>
          {/if}
          <button class="button primary" aria-label="Apply: {swap.text}" onclick={() => onapply(swap)}>
            Apply
          </button>
        </div>
      </li>
    {/each}
  </ol>
{:else}
  <p class="none" role="status">
    <Glyph name="sprout" />
    <span>
      <b>Nothing clearly helps.</b>
      {#if tried}
        Of {plural(tried, "likely swap")}, none was shown to beat the deck as it is.
      {:else}
        The set has no other card that this deck could play.
      {/if}
    </span>
  </p>
{/if}
{#if unconfirmed.length}
  <details>
    <summary>Tried, but no clear gain <small class="help">{unconfirmed.length}</small></summary>
    <ul class="bullets help">
      {#each unconfirmed as swap (swap)}
        <li>
          <bdi>{swap.text}</bdi>{#if swap.resource_change}
            &nbsp;({swap.resource_change > 0 ? "more" : "fewer"} {resource}){/if}:
          {isMeasured(swap.gain) ? `${points(swap.gain.value)} (${pointsRange(swap.gain)})` : "too few games"}
        </li>
      {/each}
    </ul>
  </details>
{/if}
{#if figures.disagree && isMeasured(result?.wins) && isMeasured(check?.wins)}
  <p class="help">
    <b>The bots disagree about this deck.</b> The fast bot won {share(result.wins.value)} ({shares(
      result.wins,
    )}), and the search bot {share(check.wins.value)} ({shares(check.wins)}).
  </p>
{/if}
{#if games}
  <p class="help">
    A point is one more win in 100 games. Each swap was measured alone, on {games.toLocaleString("en")} fresh deals
    played with and without it, by {figures.swaps_bot} in both seats. Gains do not add up.
  </p>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.6rem;
  }
  ol > li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem 1.2rem;
    padding: 0.7rem 0.8rem 0.7rem 0.5rem;
    border: 1.5px solid var(--rule);
    border-radius: 0.8rem;
    background: var(--paper);
  }
  .cards {
    display: grid;
    flex: 99 1 16rem;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
    align-items: center;
    gap: 0.45rem 0.6rem;
  }
  .gain {
    display: flex;
    flex: 1 1 14rem;
    align-items: center;
    justify-content: space-between;
    gap: 0.8rem;
    padding-left: 0.3rem;
  }
  .gain p {
    display: grid;
    line-height: 1.2;
    white-space: nowrap;
  }
  .gain b {
    color: var(--accent);
    font: 700 1.6rem/1 var(--display);
  }
  .none {
    display: flex;
    gap: 0.5rem;
    padding: 0.7rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--paper-deep);
  }
  .bullets {
    margin-top: 0.3rem;
  }
</style>
