<!-- Why a touch did nothing. -->
<script lang="ts">
  import { getTable } from "../context.svelte";

  const SHOWN_FOR = 5000;
  const { model } = getTable();

  $effect(() => {
    if (!model.notice) return;
    const timer = setTimeout(() => (model.notice = null), SHOWN_FOR);
    return () => clearTimeout(timer);
  });
</script>

{#if model.notice}
  <p class="notice">{model.notice.text}</p>
{/if}

<style>
  .notice {
    position: absolute;
    bottom: calc(100% + 0.5rem);
    left: 50%;
    z-index: 10;
    width: max-content;
    max-width: calc(100% - 1.5rem);
    padding: 0.5rem 0.9rem;
    border: 1.5px solid var(--cream);
    border-radius: 0.7rem;
    background: var(--outline);
    color: var(--cream);
    font-weight: 700;
    line-height: 1.25;
    translate: -50%;
    box-shadow: 0 4px 12px var(--shade-4);
    pointer-events: none;
  }
</style>
