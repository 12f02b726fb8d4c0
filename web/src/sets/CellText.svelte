<script lang="ts">
  import type { Cell } from "../protocol";

  let { cell }: { cell: Cell } = $props();
</script>

{#if cell.was === null}
  {cell.text}
{:else}
  <mark>{cell.text || "empty"}</mark> <span class="help">was {cell.was || "empty"}</span>
{/if}

<style>
  span {
    display: inline-block;
  }
  mark {
    padding: 0 0.3rem;
    border-radius: 0.3rem;
    background: var(--sun);
    color: var(--card-ink);
    font-weight: 800;
  }
</style>
