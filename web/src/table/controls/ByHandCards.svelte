<!-- Cards to choose from, while playing by hand. -->
<script lang="ts">
  import { once } from "../../lib/clicks";
  import { getLiveTable } from "../context.svelte";
  import { previewOnHover } from "../input/cardPreview";
  import type { Control } from "./byHand";

  let { cards, previews = false }: { cards: Control[]; previews?: boolean } = $props();

  const table = getLiveTable();
  const { model, gesture, ui } = table;
  const Face = ui.Face;
</script>

<ul>
  {#each cards as { thing, face, label, note } (thing)}
    <li>
      <button
        data-lit
        aria-label={label}
        onclick={once(() => gesture.touch(thing))}
        {@attach previews && previewOnHover(table, () => ({ card: model.card(face!) }))}
      >
        <Face card={model.card(face!)} />
      </button>
      {#if note}<small aria-hidden="true">{note}</small>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: var(--wrap, wrap);
    justify-content: safe center;
    gap: 0.6rem;
    padding: 0.4rem;
    overflow-x: auto;
  }
  li {
    flex: none;
    width: var(--w);
  }
  button {
    display: block;
    border-radius: calc(var(--w) * 0.09);
    box-shadow:
      0 0 0 2px var(--sun),
      0 0 0 3.5px var(--card-ink);
  }
  button:focus-visible {
    outline-offset: 4px;
  }
  small {
    display: block;
    margin-top: 0.3rem;
    font-size: 0.75rem;
    line-height: 1.15;
    text-align: center;
  }
</style>
