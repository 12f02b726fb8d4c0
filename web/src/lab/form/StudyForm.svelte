<!-- Chooses a tool, asks what it needs, and starts it. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import Panel from "../../lib/Panel.svelte";
  import { go } from "../../lib/route.svelte";
  import Segments from "../../lib/Segments.svelte";
  import { Task } from "../../lib/task.svelte";
  import type { LabOverview } from "../../protocol";
  import DeckFields from "./DeckFields.svelte";
  import EffortFields from "./EffortFields.svelte";
  import { USUAL_PLAYERS, type Form } from "./form.svelte";
  import NumberFields from "./NumberFields.svelte";
  import PrintFields from "./PrintFields.svelte";
  import { startStudy } from "../requests";
  import RulesFields from "./RulesFields.svelte";
  import SheetChoice from "./SheetChoice.svelte";
  import type { Sheets } from "./sheets.svelte";
  import { isUnderWay, studyPage, tabOf, TOOLS, toolWords, type Tool } from "../words";

  let { form, sheets, overview }: { form: Form; sheets: Sheets; overview: LabOverview } = $props();
  const task = new Task();

  const { tool, about } = $derived(form);
  const words = $derived(toolWords(tool, about));
  const tabs = (Object.keys(TOOLS) as Tool[]).filter((each) => tabOf(each) === each);
  const counts = $derived(
    Array.from({ length: about.most_players - about.least_players + 1 }, (_, n) => about.least_players + n),
  );
  const ahead = $derived(
    overview.studies.filter((each) => isUnderWay(each) && each.plan.tool !== "print").length,
  );

  async function start(event: SubmitEvent) {
    event.preventDefault();
    await task.run(async () => go(studyPage((await startStudy(form.order)).study.id)));
  }
</script>

{#snippet deckFields()}
  {#if about.has_decks}<DeckFields {form} {overview} />{/if}
{/snippet}

<Panel style="--panel-padding: 0; overflow: hidden">
  <form onsubmit={start} onchange={() => (task.problem = "")}>
    <div class="tools" role="radiogroup" aria-label="Tool">
      {#each tabs as value (value)}
        {const { label, glyph } = $derived(toolWords(value, about))}
        <label>
          <input
            type="radio"
            class="covering"
            name="tool"
            {value}
            checked={tabOf(tool) === value}
            onchange={() => (form.tool = value)}
          />
          <Glyph name={glyph} />{label}
        </label>
      {/each}
    </div>
    <div class="body stack">
      {#if about.has_decks && tabOf(tool) === "decks"}
        <Segments
          label="What to do"
          choices={[
            { value: "decks", label: "Find the best" },
            { value: "test", label: "Test one" },
            { value: "suggest", label: "Improve one" },
          ]}
          value={tool}
          onchange={(value) => (form.tool = value as Tool)}
        />
      {/if}
      <div>
        <h2>{words.question}</h2>
        <p class="blurb">{words.blurb}</p>
      </div>
      <SheetChoice label={tool === "compare" ? "Old sheet" : "Sheet"} {sheets} bind:source={form.cards} />
      {#if tool === "compare"}
        <SheetChoice label="New sheet" none="The same cards" {sheets} bind:source={form.newCards} />
      {/if}
      {#if tool === "print"}
        <PrintFields {form} {sheets}>{@render deckFields()}</PrintFields>
      {:else}
        {@render deckFields()}
        {#if counts.length > 1}
          <Segments
            label="Players"
            choices={[
              ...(tool === "report" ? [{ value: null, label: "All" }] : []),
              ...counts.map((value) => ({ value, label: value === 1 ? "Solo" : String(value) })),
            ]}
            value={form.players ?? (tool === "report" ? null : USUAL_PLAYERS)}
            onchange={(value) => (form.players = value as number | null)}
          />
        {/if}
        {#if tool === "report"}
          <Segments
            label="What to look at"
            choices={[
              { value: null, label: "Everything" },
              { value: "cards", label: "Cards" },
              { value: "seats", label: about.has_decks ? "Decks and seats" : "Seats and length" },
            ]}
            value={form.only}
            onchange={(value) => (form.only = value as typeof form.only)}
          />
        {/if}
        {#if tool === "sweep" || tool === "tune"}<NumberFields {form} {overview} />{/if}
        <EffortFields {form} {overview}>
          <RulesFields
            label="Rules"
            fields={form.fields}
            usual={{}}
            usualWords="As usual"
            bind:chosen={form.rules}
          />
          {#if tool === "compare"}
            <RulesFields
              label="Rules of the new side"
              fields={form.fields}
              usual={form.rules}
              usualWords="The same"
              bind:chosen={form.newRules}
            />
          {/if}
        </EffortFields>
      {/if}
      {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
    </div>
    <footer>
      <p class="help">
        {#if tool === "print"}It takes a few seconds.
        {:else if ahead}It will wait for {ahead === 1 ? "the study that is" : `${ahead} studies that are`} under
          way.
        {:else}It goes on if you close this page.{/if}
      </p>
      <button class="button primary" disabled={task.isBusy}>{words.start}</button>
    </footer>
  </form>
</Panel>

<style>
  .tools {
    display: flex;
    background: var(--paper-deep);
  }
  label {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.1rem 0.4rem;
    padding: 0.8rem 0.2rem;
    border-bottom: 1.5px solid var(--rule);
    color: var(--ink-soft);
    font-weight: 800;
  }
  label + label {
    border-left: 1.5px solid var(--rule);
  }
  label:hover {
    color: var(--ink);
  }
  label:has(:checked) {
    border-bottom-color: transparent;
    background: var(--paper-raised);
    color: var(--accent);
    box-shadow: inset 0 4px var(--accent);
  }
  label:has(:focus-visible) {
    outline-offset: -5px;
  }
  .body {
    padding: clamp(1rem, 2.5vw, 1.3rem);
  }
  h2 {
    font-size: 1.4rem;
    color: inherit;
  }
  .blurb {
    margin-top: 0.2rem;
    color: var(--ink-soft);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem 1rem;
    padding: 0.8rem clamp(1rem, 2.5vw, 1.3rem);
    border-top: 1.5px solid var(--rule);
    background: var(--paper-deep);
  }
  @media (max-width: 34rem) {
    label {
      flex-direction: column;
      padding: 0.65rem 0.1rem 0.45rem;
      font-size: 0.85rem;
    }
    footer {
      flex-direction: column-reverse;
      align-items: stretch;
      text-align: center;
    }
  }
</style>
