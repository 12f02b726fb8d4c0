<!-- A pile's top card and its size, or the place for one. It is `--w` wide. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type Props = { size: number; zone?: string; stacked?: boolean; children: Snippet };
  let { size, zone, stacked = false, children }: Props = $props();
</script>

<span class={{ stacked }} data-zone={zone}>
  {#if size}{@render children()}<b>{size}</b>{/if}
</span>

<style>
  span {
    position: relative;
    display: block;
    width: var(--w);
    height: calc(var(--w) * 1.4);
    border-radius: calc(var(--w) * 0.09);
    background: var(--shade-2);
    box-shadow: inset 0 0 0 1.5px var(--gloss-3);
  }
  .stacked {
    box-shadow:
      1px 1px 0 var(--card-dim),
      2px 2px 0 var(--outline),
      3px 3px 0 var(--card-dim);
  }
  b {
    position: absolute;
    bottom: -0.3em;
    left: 50%;
    padding: 0 0.35em;
    border: 1px solid var(--outline);
    border-radius: 1em;
    background: var(--card);
    color: var(--card-ink);
    font: 900 0.85em/1.2 var(--body);
    translate: -50%;
  }
</style>
