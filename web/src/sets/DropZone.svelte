<!-- Takes a file from the picker, or one dropped anywhere on the page. -->
<script lang="ts">
  import FilePicker from "../lib/FilePicker.svelte";
  import Manuals from "./Manuals.svelte";

  let { game, busy, onfiles }: { game: string; busy: boolean; onfiles: (files: File[]) => void } = $props();
  let picker: FilePicker;
  /** How many elements the drag has entered and not left. */
  let depth = $state(0);

  export const pick = () => picker.pick();
</script>

<svelte:window
  ondragenter={(event) => event.dataTransfer?.types.includes("Files") && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondrop={() => (depth = 0)}
/>

<div class="zone">
  <p>
    <b>Make the cards your own.</b> Download a set, change it in any spreadsheet program, and bring it back. A sheet
    of only a few cards adds them to the built-in set.
  </p>
  <div>
    <FilePicker label="Upload a sheet" accept=".xlsx,.ods,.csv,.tsv,.txt" {onfiles} bind:this={picker} />
    <p class="help" role="status">
      {#if busy}Reading the sheet…{:else}<span class="drop">or drop one here:</span> xlsx, ods, CSV or TSV{/if}
    </p>
  </div>
  <div class="manuals"><Manuals {game} /></div>
</div>
{#if depth}<div class="overlay"><p>Drop the sheet to read it</p></div>{/if}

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
  @media (pointer: coarse) {
    .drop {
      display: none;
    }
  }
  .overlay {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: grid;
    place-items: center;
    outline: 4px dashed var(--sun);
    outline-offset: -1.5rem;
    background: color-mix(in srgb, var(--leaf-deep) 90%, transparent);
    color: var(--cream);
    font: 700 2rem var(--display);
    pointer-events: none;
  }
</style>
