<!-- What to print, and how. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Segments from "../../lib/Segments.svelte";
  import type { PrintPlan } from "../../protocol";
  import type { Form } from "./form.svelte";
  import SheetChoice from "./SheetChoice.svelte";
  import type { Sheets } from "./sheets.svelte";

  type Choices = Array<[value: string | number, label: string]>;
  const PAPERS: Choices = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ];
  const BLEEDS: Choices = [
    [0, "None"],
    [2, "2 mm"],
    [3, "3 mm"],
  ];
  const BACKS: Choices = [
    ["none", "No backs"],
    ["long", "Long edge"],
    ["short", "Short edge"],
  ];

  let { form, sheets, children }: { form: Form; sheets: Sheets; children: Snippet } = $props();
  const { printing, about } = $derived(form);
</script>

{#snippet segments(key: keyof PrintPlan, label: string, choices: Choices, help?: string)}
  <Segments
    {label}
    {help}
    choices={choices.map(([value, label]) => ({ value, label }))}
    value={printing[key]}
    onchange={(value) => Object.assign(printing, { [key]: value })}
  />
{/snippet}

{#snippet tick(key: "ink_saving" | "one_each" | "tabletop", label: string, help: string)}
  <label class="tick">
    <input type="checkbox" bind:checked={printing[key]} />
    <span><b>{label}</b><small>{help}</small></span>
  </label>
{/snippet}

{#if about.name === "vicious"}
  <p role="note">
    {about.title} is a published game, so only the cards that your sheet adds or changes are printed.
  </p>
{/if}
<SheetChoice
  label="Only cards changed since"
  none="No earlier sheet: print them all"
  {sheets}
  bind:source={form.since}
/>
{@render children()}
<div class="pair">
  {@render segments("paper", "Paper", PAPERS, "Print at actual size.")}
  {@render segments("bleed", "Bleed", BLEEDS, "Spare colour round each card.")}
</div>
{@render segments(
  "backs",
  "Backs",
  BACKS,
  "For both sides of the paper: the edge on which your printer turns it.",
)}
{@render tick("ink_saving", "Save ink", "White cards with pale pictures.")}
{@render tick("one_each", "One of each card", "To proofread, not to play.")}
{@render tick("tabletop", "Tabletop Simulator too", "Picture sheets and a saved object, in a zip file.")}
<details class="fold">
  <summary>{printing.tabletop ? "Font and pictures’ address" : "Font"}</summary>
  <div class="stack">
    <label class="field">
      <b>A further font</b>
      <input type="text" maxlength="100" placeholder="Noto Sans JP" bind:value={printing.font} />
      <span class="help">For letters that ours lack. It must be installed on the server’s computer.</span>
    </label>
    {#if printing.tabletop}
      <label class="field">
        <b>Where you will put the pictures</b>
        <input type="text" maxlength="500" placeholder="https://" bind:value={printing.pictures_url} />
        <span class="help">If this is empty, Tabletop Simulator fetches them from this server.</span>
      </label>
    {/if}
  </div>
</details>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 1rem;
  }
  [role="note"] {
    padding: 0.5rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--paper-deep);
    font-size: 0.92rem;
  }
</style>
