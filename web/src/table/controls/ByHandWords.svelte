<!-- The card that is being played by hand, and its words, which scroll if they are long. -->
<script lang="ts">
  import { getLiveTable } from "../context.svelte";
  import { previewOnHover } from "../input/cardPreview";

  let { name }: { name: string } = $props();

  const table = getLiveTable();
  const { model, ui } = table;

  const card = $derived(model.card(name));
  const words = $derived(model.shown!.prompt!.ask.replace(`${name}, by hand: `, ""));
</script>

<div class="by-hand">
  <button
    aria-label="Read {name}"
    onclick={() => table.read("by_hand", name)}
    {@attach previewOnHover(table, () => ({ card }))}
  >
    <ui.Face {card} />
  </button>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <p tabindex="0"><b>{name}, by hand:</b> {words}</p>
</div>

<style>
  .by-hand {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
  }
  button {
    flex: none;
  }
  p {
    flex: 1;
    max-height: 4.6em;
    padding: 0.2rem 0.5rem;
    overflow-y: auto;
    border-radius: 0.5rem;
    background: var(--paper);
    font-size: calc(var(--words) * 0.92);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
