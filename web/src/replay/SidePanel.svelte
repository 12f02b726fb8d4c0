<!-- Beside a wide table: the log, or the review. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type Props = { showsReview: boolean; onchange: (showsReview: boolean) => void; children: Snippet };
  let { showsReview, onchange, children }: Props = $props();
</script>

<div class="side">
  <div class="tabs">
    <button aria-pressed={!showsReview} onclick={() => onchange(false)}>Log</button>
    <button aria-pressed={showsReview} onclick={() => onchange(true)}>Review</button>
  </div>
  <div class={{ scrolls: showsReview }}>{@render children()}</div>
</div>

<style>
  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .tabs {
    display: flex;
    margin-top: -0.4rem;
    border-bottom: 1.5px solid var(--rule);
  }
  button {
    flex: 1;
    height: 2.4rem;
    margin-bottom: -1.5px;
    border-bottom: 3px solid transparent;
    outline-offset: -3px;
    color: var(--ink-soft);
    font: 700 1rem var(--display);
  }
  [aria-pressed="true"] {
    border-color: var(--accent);
    color: var(--ink);
  }
  .scrolls {
    margin: 0 -0.5rem -0.7rem -0.7rem;
    padding: 0.7rem 0.8rem;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
</style>
