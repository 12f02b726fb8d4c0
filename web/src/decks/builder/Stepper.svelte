<!-- The copies of one card in the deck. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import { getBuilder } from "./context";

  let { name, onemptied }: { name: string; onemptied?: () => void } = $props();
  const builder = getBuilder();
  const { editor } = builder;

  const copies = $derived(editor.copies(name));

  function set(wanted: number) {
    if (copies && wanted <= 0) onemptied?.();
    editor.setCopies(name, Math.max(0, Math.min(wanted, builder.catalogue.most_cards)));
  }

  function typed(input: HTMLInputElement) {
    if (/^\s*\d+\s*$/.test(input.value)) set(Number(input.value));
    input.value = String(copies);
  }
</script>

<span class={{ held: copies }}>
  <button aria-label="Remove one {name}" aria-disabled={!copies} onclick={() => set(copies - 1)}>
    <Glyph name="minus" />
  </button>
  <input
    inputmode="numeric"
    aria-label="Copies of {name}"
    maxlength="4"
    value={copies}
    onfocus={(event) => event.currentTarget.select()}
    onchange={(event) => typed(event.currentTarget)}
  />
  <button aria-label="Add one {name}" onclick={() => set(copies + 1)}><Glyph name="plus" /></button>
</span>

<style>
  span {
    display: flex;
    flex: none;
    width: var(--stepper-width, 100%);
    height: var(--stepper-height, 2.5rem);
    border: 1.5px solid var(--rule);
    border-radius: 2rem;
    background: var(--paper-raised);
    color: var(--ink);
  }
  .held {
    border-color: var(--held-edge, var(--primary-edge));
    background: var(--held, var(--primary));
    color: var(--card);
  }
  button {
    display: grid;
    flex: 1;
    place-items: center;
    border-radius: 2rem;
    font-size: 0.85rem;
    outline-offset: -2px;
  }
  button:active {
    background: var(--hover);
  }
  @media (hover: hover) {
    button:hover {
      background: var(--hover);
    }
  }
  button[aria-disabled="true"] {
    background: none;
    opacity: 0.3;
    cursor: default;
  }
  input {
    width: 2.1rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 900;
    text-align: center;
    outline-offset: -2px;
  }
</style>
