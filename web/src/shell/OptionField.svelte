<script lang="ts">
  import Segments from "../lib/Segments.svelte";
  import type { Field } from "../protocol";

  type Props = { field: Field; names: string[]; value: unknown; onchange: (value: unknown) => void };
  let { field, names, value, onchange }: Props = $props();

  const ticked = $derived(Array.isArray(value) ? (value as unknown[]) : []);
  const allTicked = $derived(ticked.length === field.choices.length);
  const seats = $derived([
    { value: null, label: "By chance" },
    ...names.map((label, seat) => ({ value: seat, label })),
  ]);
</script>

{#snippet tick(label: string, help: string, checked: boolean, toggle: () => void)}
  <label class="tick">
    <input type="checkbox" {checked} onchange={toggle} />
    <span><b>{label}</b><small>{help}</small></span>
  </label>
{/snippet}

{#if field.control === "flag"}
  {@render tick(field.label, field.help, value === true, () => onchange(!value))}
{:else if field.control === "many"}
  <details open={!field.all_at_once}>
    <summary>{field.label} <small>{ticked.length} of {field.choices.length} chosen</small></summary>
    <div>
      {#if field.all_at_once}<button
          type="button"
          class="button"
          onclick={() => onchange(allTicked ? [] : field.choices.map((choice) => choice.value))}
        >
          {allTicked ? "Choose none" : "Choose all"}
        </button>{/if}
      {#each field.choices as choice (choice.value)}
        {const on = $derived(ticked.includes(choice.value))}
        {@render tick(choice.label, choice.help, on, () =>
          onchange(on ? ticked.filter((each) => each !== choice.value) : [...ticked, choice.value]),
        )}
      {/each}
    </div>
  </details>
{:else}
  <Segments
    label={field.label}
    help={field.help}
    choices={field.control === "seat" ? seats : field.choices}
    {value}
    {onchange}
  />
{/if}

<style>
  summary small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.88rem;
    font-weight: 400;
  }
  div {
    display: grid;
    justify-items: start;
    gap: 0.6rem;
    margin-top: 0.6rem;
  }
</style>
