<!-- Expert's choice. It takes the place of the question, and so covers none of the things that it lights. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { once } from "../../lib/clicks";
  import Glyph from "../../lib/Glyph.svelte";
  import TurnTimer from "../../online/TurnTimer.svelte";
  import type { Hinted } from "../../protocol";
  import { getLiveTable } from "../context.svelte";
  import { percent } from "../state/hints.svelte";
  import { isTyping } from "../input/keyboard";

  let { hint }: { hint: Hinted } = $props();

  const { model, gesture } = getLiveTable();
  const id = $props.id();
  const first = $derived(hint.steps[0]);
  const outcome = $derived(first.draft && model.prompt?.draft === first.draft ? model.prompt.ask : "");
  const odds = $derived(`Chance of winning: ${percent(hint.chance)}`);
  let play: HTMLElement | undefined = $state();

  $effect(() => {
    const words = hint.steps.map(({ ask, label }) => `${ask} ${label}.`.trim()).join(" ");
    untrack(() => {
      gesture.picked = model.prompt?.gather ? first.picks : [];
      model.say(`Expert suggests: ${words} ${hint.why} ${odds}.`);
    });
    void tick().then(() => isTyping() || play?.focus());
  });
  // Whoever starts on something else needs the question back.
  $effect(() => {
    const { picked } = gesture;
    const isHinted = model.prompt?.gather
      ? picked.toSorted().join() === first.picks.toSorted().join()
      : picked.every((thing) => first.picks.includes(thing));
    if (!isHinted) model.hintState.close();
  });
</script>

<section aria-label="Hint">
  <div class="advice">
    <span class="bulb"><Glyph name="bulb" /></span>
    <div class="steps" {id}>
      <p class="eyebrow whose">Expert suggests</p>
      <ol class={{ several: hint.steps.length > 1 }}>
        {#each hint.steps as { ask, label }, index (index)}
          <li>
            {#if ask}<span class="help">{ask}</span>{/if}
            {label}
          </li>
        {/each}
      </ol>
      {#if outcome}<p class="help">{outcome}</p>{/if}
      {#if hint.why}<p class="why">{hint.why}</p>{/if}
    </div>
    {#if model.deadline}<TurnTimer deadline={model.deadline} />{/if}
  </div>
  <div class="row">
    <p class="odds">
      <span>Chance of winning <b>{percent(hint.chance)}</b></span>
      <span class="meter"><span style:width="{hint.chance * 100}%"></span></span>
    </p>
    <button class="button" data-lit onclick={() => model.closeHint()}>Not now</button>
    <button
      class="button primary"
      data-lit
      data-first
      aria-describedby={id}
      bind:this={play}
      onclick={once(() => model.playHint())}
    >
      Play it
    </button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.3rem;
    min-width: 0;
  }
  .advice {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.55rem;
    min-height: calc(var(--spotlight) * 1.4);
    margin-top: 0.1rem;
    padding: 0.2rem 0.5rem;
    border: 1.5px solid var(--hint);
    border-radius: 0.7rem;
    background: var(--hint-wash);
    overflow-wrap: anywhere;
  }
  .bulb {
    display: grid;
    color: var(--hint);
    font-size: calc(var(--words) * 1.2);
  }
  .steps {
    flex: 1;
  }
  .whose {
    color: var(--hint);
  }
  ol {
    font: 600 var(--words) / 1.22 var(--display);
    counter-reset: step;
  }
  .several {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.7em;
    font-size: calc(var(--words) * 0.94);
  }
  .several li {
    padding-left: 1.35em;
    counter-increment: step;
  }
  .several li::before {
    content: counter(step);
    display: inline-block;
    width: 1.45em;
    margin: 0 0.1em 0 -1.87em;
    border-radius: 50%;
    background: var(--hint);
    color: var(--hint-wash);
    font: 900 0.72em/1.45 var(--body);
    text-align: center;
    vertical-align: 0.15em;
  }
  .help {
    font: 600 calc(var(--words) * 0.86) / 1.2 var(--body);
  }
  .why {
    margin: 0.15rem 0 0.1rem;
    color: var(--ink-soft);
    font: 600 calc(var(--words) * 0.8) / 1.22 var(--body);
  }
  .row {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .odds {
    display: grid;
    flex: 1;
    gap: 0.2rem;
    margin-right: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 1.1;
  }
  b {
    color: var(--ink);
    font-size: 1rem;
    font-weight: 900;
    white-space: nowrap;
  }
  .meter {
    overflow: hidden;
    border-radius: 1rem;
    background: var(--rule);
  }
  .meter > span {
    display: block;
    height: 0.4rem;
    background: var(--hint);
  }
  .button {
    padding: 0 0.7rem;
  }
  .primary {
    min-width: 5.6rem;
  }
  @media (max-width: 44rem), (orientation: portrait), (max-height: 30rem) {
    .whose {
      display: none;
    }
  }
</style>
