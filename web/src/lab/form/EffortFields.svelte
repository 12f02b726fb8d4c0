<!-- How many games are played, and by whom. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Segments from "../../lib/Segments.svelte";
  import type { LabOverview } from "../../protocol";
  import type { Form } from "./form.svelte";
  import { BOTS, figure } from "../words";

  const USUAL_GAMES = [2000, 10_000, 40_000, 200_000];
  const BOT_HELP = {
    greedy: "They follow rules of thumb, and are quick.",
    search: "They look ahead and play best, but take far longer.",
    easy: "They make a beginner’s mistakes.",
    random: "They play anything that is legal.",
  };

  let { form, overview, children }: { form: Form; overview: LabOverview; children: Snippet } = $props();
  const { effort, usualGames } = $derived(form);
  /** The tool's own number takes the place of the one nearest to it. */
  const counts = $derived.by(() => {
    const gap = (games: number) => Math.abs(Math.log(games / usualGames));
    const others = USUAL_GAMES.toSorted((a, b) => gap(a) - gap(b)).slice(1);
    return [...new Set([...others, usualGames, effort.games || usualGames])].sort((a, b) => a - b);
  });
  let fold: HTMLDetailsElement;
  /** A browser can't point at a fault that is folded away. */
  const unfold = () => (fold.open = true);
</script>

<Segments
  label="Games"
  help="More games find smaller differences, and take longer."
  choices={counts.map((value) => ({ value, label: figure(value) }))}
  value={effort.games}
  onchange={(value) => (effort.games = value as number)}
/>
<div>
  {@render children()}
  <details class="fold" bind:this={fold}>
    <summary>Bots and seed <small>{BOTS[effort.bot]} bots</small></summary>
    <div class="stack">
      <Segments
        label="Bots"
        help={BOT_HELP[effort.bot]}
        choices={Object.entries(BOTS).map(([value, label]) => ({ value, label }))}
        value={effort.bot}
        onchange={(value) => (effort.bot = value as typeof effort.bot)}
      />
      <div class="pair">
        <label class="field">
          <b>Number of games</b>
          <input
            type="number"
            required
            min="1"
            max={overview.most_games}
            oninvalid={unfold}
            bind:value={effort.games}
          />
        </label>
        <label class="field">
          <b>Seed</b>
          <input type="number" required min="0" max="999999999" oninvalid={unfold} bind:value={effort.seed} />
        </label>
      </div>
      <p class="help">The same seed gives the same deals. Another one gives a second opinion.</p>
    </div>
  </details>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
    margin-bottom: -0.6rem;
  }
</style>
