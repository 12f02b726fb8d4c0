<!-- Opens the cards that this seat knows to be on top of a face-down pile. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import { getTable } from "../../table/context.svelte";
  import { counted } from "./words";

  let { pile, title }: { pile: string; title: string } = $props();

  const table = getTable();
  const zone = $derived(`top/${pile}`);
  const count = $derived(table.model.zones[zone]?.length);
</script>

{#if count}
  <button
    class="pill"
    aria-label="See the {counted(count, 'card')} that you know on top of {title}"
    onclick={() => (table.openZone = { zone, title: `On top of ${title}` })}
  >
    <Glyph name="eye" />{count}
  </button>
{/if}

<style>
  button {
    position: absolute;
    top: -12px;
    z-index: 3;
    gap: 2px;
    min-height: 24px;
    font-size: 0.8rem;
  }
</style>
