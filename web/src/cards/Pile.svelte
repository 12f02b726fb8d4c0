<!-- A pile's top card and its size, or the place for one. It is `--w` wide. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type Props = { size: number; zone?: string; stacked?: boolean; children: Snippet };
  let { size, zone, stacked = false, children }: Props = $props();
</script>

<span class={["card-place", { stacked }]} data-zone={zone}>
  {#if size}{@render children()}<b class="pill">{size}</b>{/if}
</span>

<style>
  span {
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
    translate: -50%;
    font-size: 0.85em;
  }
</style>
