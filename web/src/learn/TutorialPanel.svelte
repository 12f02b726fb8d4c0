<!-- It takes the place of the table's question, and so covers nothing that is to be touched. -->
<script lang="ts">
  import { artUrl } from "../lib/api";
  import { once } from "../lib/clicks";
  import Glyph from "../lib/Glyph.svelte";
  import { BUTTON } from "../table/input/gesture.svelte";
  import Sentence from "../table/log/Sentence.svelte";
  import Spotlight from "../table/board/Spotlight.svelte";
  import PaymentTray from "../table/controls/PaymentTray.svelte";
  import { getTutorial } from "./context";
  import StepText from "./StepText.svelte";

  let { onfinish }: { onfinish: () => void } = $props();

  const table = getTutorial();
  const { model, gesture } = table;
  const { steps } = model.tutorial;

  const wanted = $derived(gesture.wanted);
  const latest = $derived(model.log.at(-1));
  const isAside = $derived(model.watching || model.notice !== null);
</script>

{#snippet action(label: string, act: () => void, detail?: string)}
  <button class="button primary" data-lit aria-label={detail && `${label}. ${detail}`} onclick={once(act)}>
    {label}
  </button>
{/snippet}

<section aria-label="Coach">
  <div class="card">
    <header>
      <img src={artUrl("emblem", "Potager")} alt="" />
      <h2>{model.step.title}</h2>
      <span>Step {model.at + 1} of {steps.length}</span>
    </header>
    <div class="speech">
      <!-- All the steps' words lie in one cell, so that the table keeps its size from first to last. -->
      {#each steps as step, index (index)}
        <p class={{ hidden: index !== model.at || isAside }}><StepText text={step.say} /></p>
      {/each}
      {#if model.notice}
        {#key model.notice}<p class="news nudge">{model.notice.text}</p>{/key}
      {:else if model.watching && latest}
        <p class={["news", { "at-you": latest.at_you }]}><Sentence line={latest} /></p>
      {/if}
    </div>
    <div class="progress"><span style:width="{((model.at + 1) / steps.length) * 100}%"></span></div>
  </div>
  <div class="row">
    <nav aria-label="Steps">
      <button disabled={!model.at} onclick={() => model.goTo(model.at - 1)}>
        <Glyph name="back" />Back
      </button>
      <button disabled={model.isLast} onclick={() => model.goTo(model.at + 1)}>
        <Glyph name="forward" />Skip<span class="visually-hidden"> this step</span>
      </button>
    </nav>
    <Spotlight --w="30px" --beside="0" />
    {#if model.prompt?.gather}
      <PaymentTray />
      {@render action("Pay", () => gesture.confirm(), gesture.complete?.label)}
    {:else if wanted}
      {#key wanted}<p class={["highlight", "task", { beside: wanted.thing.startsWith(BUTTON) }]}>
          {wanted.words}
        </p>{/key}
      {#if wanted.thing.startsWith(BUTTON)}
        {@render action(wanted.thing.slice(BUTTON.length), () => gesture.touch(wanted.thing))}
      {/if}
    {:else if model.watching}
      <button class="button" onclick={() => model.skip()}>Hurry <Glyph name="skip" /></button>
    {:else if model.isLast}
      {@render action("What next?", onfinish)}
    {:else if model.settled}
      {@render action(model.at ? "Next" : "Let’s begin", () => model.goTo(model.at + 1))}
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    min-width: 0;
  }
  .card {
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow: hidden;
    border: 1.5px solid var(--accent);
    border-radius: 0.8rem;
    background: var(--paper-raised);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.35rem 0.65rem 0.15rem;
  }
  img {
    width: 1.5rem;
    height: 1.5rem;
    padding: 0.12rem;
    border-radius: 50%;
    background: var(--cream);
  }
  h2 {
    flex: 1;
    font-size: calc(var(--words) * 1.16);
  }
  header span {
    color: var(--ink-soft);
    font-size: 0.78rem;
    font-weight: 800;
    white-space: nowrap;
  }
  .speech {
    display: grid;
    flex: 1;
    padding: 0 0.65rem 0.4rem;
    font-size: calc(var(--words) * 0.98);
    line-height: 1.28;
  }
  .speech p {
    grid-area: 1 / 1;
  }
  .hidden {
    visibility: hidden;
  }
  .news {
    align-self: center;
    font: 500 var(--words) / 1.22 var(--display);
  }
  .nudge {
    padding-left: 0.6rem;
    border-left: 4px solid var(--sun);
    animation: arrive 0.25s ease-out;
  }
  .at-you {
    color: var(--alarm);
  }
  .progress {
    background: var(--rule);
  }
  .progress span {
    display: block;
    height: 0.3rem;
    background: var(--accent);
    transition: width 0.3s;
  }
  .row {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4rem;
    height: 2.75rem;
  }
  nav {
    display: flex;
    margin-right: auto;
  }
  nav button {
    display: grid;
    place-content: center;
    justify-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 0.6rem;
    color: var(--ink-soft);
    font-size: 0.75rem;
    font-weight: 800;
    line-height: 1.1;
  }
  nav button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  nav button:hover:enabled {
    background: var(--paper-raised);
  }
  .task {
    padding: 0.25rem 0.7rem;
    border-radius: 0.7rem;
    font-size: calc(var(--words) * 0.98);
    font-weight: 800;
    line-height: 1.15;
    animation: arrive 0.25s ease-out;
  }
  .beside {
    padding: 0 0.3rem 0 0;
    border: 0;
    background: none;
    color: var(--ink);
    text-align: right;
  }
  .button {
    flex: none;
    padding: 0 0.85rem;
  }
  .primary {
    min-width: 5.6rem;
    box-shadow:
      0 0 0 3px var(--sun),
      0 0 10px 4px var(--sun-glow);
  }
  @keyframes arrive {
    from {
      scale: 0.9;
    }
  }
  @media (max-height: 30rem), (max-height: 44rem) and (max-width: 30rem) {
    img {
      display: none;
    }
    .speech {
      font-size: 0.82rem;
      line-height: 1.2;
    }
  }
</style>
