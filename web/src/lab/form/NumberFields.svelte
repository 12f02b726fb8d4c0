<!-- The numbers that a sweep or a tuning may change, and a tuning's targets. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import type { LabOverview, LabMenus } from "../../protocol";
  import { blankSpan, blankTarget, type Form } from "./form.svelte";
  import { fetchMenus } from "../requests";
  import SpanRow from "./SpanRow.svelte";
  import TargetRow from "./TargetRow.svelte";

  let { form, overview }: { form: Form; overview: LabOverview } = $props();
  let menus: LabMenus | null = $state.raw(null);
  let problem = $state("");

  $effect(() => {
    let isCurrent = true;
    problem = "";
    fetchMenus({
      game: form.about.name,
      cards: form.cards,
      options: form.options,
      decks: form.decks.sent,
    }).then(
      (found) => isCurrent && (menus = found),
      (error) => isCurrent && ([menus, problem] = [null, error.message]),
    );
    return () => (isCurrent = false);
  });

  /** A tuning writes a sheet, which holds no option. One without a value is a number of every deck. */
  const numbers = $derived.by(() => {
    const { least_players: least, most_players: most } = form.about;
    const options = ["players", "first", ...form.about.fields.map((field) => field.key)];
    return menus?.numbers.filter(({ name, value }) =>
      options.includes(name)
        ? form.tool === "sweep" && typeof value === "number" && (name !== "players" || least < most)
        : typeof value === "number" || (value === null && form.tool === "sweep"),
    );
  });

  const remover = (rows: unknown[], index: number) =>
    rows.length > 1 ? () => rows.splice(index, 1) : undefined;
</script>

{#snippet adder(words: string, count: number, add: () => void)}
  {#if count < overview.most_tuned}
    <button type="button" class="link add" onclick={add}><Glyph name="plus" />{words}</button>
  {/if}
{/snippet}

{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if form.tool === "sweep"}
  <fieldset class="field">
    <legend>The number to vary</legend>
    <SpanRow {numbers} mostValues={overview.most_values} bind:span={form.span} />
  </fieldset>
{:else}
  <fieldset class="field">
    <legend>Numbers that may change</legend>
    {#each form.spans as span, index (span)}
      <SpanRow
        {numbers}
        mostValues={overview.most_values}
        bind:span={form.spans[index]}
        onremove={remover(form.spans, index)}
      />
    {/each}
    {@render adder("Add a number", form.spans.length, () => form.spans.push(blankSpan()))}
  </fieldset>
  <fieldset class="field">
    <legend>Targets</legend>
    {#each form.targets as target, index (target)}
      <TargetRow
        measures={menus?.measures}
        bind:target={form.targets[index]}
        onremove={remover(form.targets, index)}
      />
    {/each}
    {@render adder("Add a target", form.targets.length, () => form.targets.push(blankTarget()))}
  </fieldset>
{/if}

<style>
  legend {
    padding-bottom: 0.3rem;
  }
  .add {
    justify-self: start;
    min-height: 2.25rem;
    text-decoration: none;
  }
</style>
