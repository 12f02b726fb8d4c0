<!-- The short questions that follow an action by hand: which place, which card, how many. -->
<script lang="ts">
  import { once } from "../../lib/clicks";
  import Dialog from "../../lib/Dialog.svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import type { Prompt } from "../../protocol";
  import { getLiveTable } from "../context.svelte";
  import { controlsOf, draftBefore } from "./byHand";
  import ByHandCards from "./ByHandCards.svelte";

  let { card, prompt }: { card: string; prompt: Prompt } = $props();

  const { model, gesture } = getLiveTable();

  const controls = $derived(controlsOf(prompt.choices));
  const cards = $derived(controls.filter(({ face }) => face));
  const others = $derived(controls.filter(({ face }) => !face));
  const headings = $derived([...new Set(others.map(({ note }) => note))]);

  function back() {
    if (!model.postpones(back)) model.draft(draftBefore(model.prompt?.draft ?? ""));
  }
</script>

<Dialog title={prompt.ask} width="34rem" onclose={() => gesture.cancel()}>
  {#if cards.length}<div class={["cards", { many: cards.length > 6 }]}><ByHandCards {cards} /></div>{/if}
  {#each headings as heading (heading)}
    <section>
      {#if heading && headings.length > 1}<h3>{heading}</h3>{/if}
      <div class={["options", { amounts: others[0].kind === "amount" }]}>
        {#each others.filter(({ note }) => note === heading) as { thing, label } (thing)}
          <button class="button" data-lit onclick={once(() => gesture.touch(thing))}>{label}</button>
        {/each}
      </div>
    </section>
  {/each}
  {#snippet footer()}
    <button class="button" onclick={once(back)}><Glyph name="back" />Back</button>
    {#if card}<small>By hand, for {card}</small>{/if}
  {/snippet}
</Dialog>

<style>
  .cards {
    --w: clamp(120px, 39vw, 152px);
    margin: -0.4rem;
  }
  .many {
    --w: clamp(92px, 26vw, 152px);
  }
  h3 {
    margin-bottom: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.4rem;
  }
  .amounts {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
  .options .button {
    padding: 0.2rem 0.4rem;
    border-radius: 0.6rem;
    font-size: 0.92rem;
    line-height: 1.15;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  small {
    flex: 1;
    align-self: center;
    color: var(--ink-soft);
    text-align: right;
    overflow-wrap: anywhere;
  }
</style>
