<!-- Takes a file from the picker, or one dropped anywhere on the page. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import Manuals from "./Manuals.svelte";

  let { game, busy, onfiles }: { game: string; busy: boolean; onfiles: (files: File[]) => void } = $props();
  let input: HTMLInputElement;
  /** How many elements the drag has entered and not left. */
  let depth = $state(0);

  export const pick = () => input.click();
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

  function picked() {
    if (input.files?.length) onfiles([...input.files]);
    input.value = ""; // Or picking the same file again would not count as a change.
  }

  function dropped(event: DragEvent) {
    depth = 0;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onfiles([...event.dataTransfer.files]);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondrop={dropped}
/>

<div class="zone">
  <p>
    <b>Make the cards your own.</b> Download a set, change it in any spreadsheet program, and bring it back. A sheet
    of only a few cards adds them to the built-in set.
  </p>
  <div>
    <label class="button">
      <Glyph name="upload" />Upload a sheet
      <input
        class="unseen"
        type="file"
        accept=".xlsx,.ods,.csv,.tsv,.txt"
        bind:this={input}
        onchange={picked}
      />
    </label>
    <p class="hint" role="status">
      {#if busy}Reading the sheet…{:else}<span class="drop">or drop one here:</span> xlsx, ods, CSV or TSV{/if}
    </p>
  </div>
  <div class="manuals"><Manuals {game} /></div>
</div>
{#if depth}<div class="veil"><p>Drop the sheet to read it</p></div>{/if}

<style>
  .zone {
    display: grid;
    align-content: center;
    gap: 0.7rem;
    padding: 0.9rem 1rem;
    border: 2px dashed var(--ink-soft);
    border-radius: 1rem;
    background: var(--paper-deep);
  }
  .zone div {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }
  .zone .manuals {
    flex-wrap: wrap;
    gap: 0 1.2rem;
  }
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 3px solid #1458c4;
    outline-offset: 2px;
  }
  @media (pointer: coarse) {
    .drop {
      display: none;
    }
  }
  .veil {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: grid;
    place-items: center;
    outline: 4px dashed var(--sun);
    outline-offset: -1.5rem;
    background: #27402be6;
    color: var(--cream);
    font: 700 2rem var(--display);
    pointer-events: none;
  }
</style>
