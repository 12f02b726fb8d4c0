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
    background: #0003;
    box-shadow: inset 0 0 0 1.5px #fff4;
  }
  .stacked {
    box-shadow:
      1px 1px 0 #e9dfc4,
      2px 2px 0 #2b1f16,
      3px 3px 0 #e9dfc4;
  }
  b {
    position: absolute;
    bottom: -0.3em;
    left: 50%;
    padding: 0 0.35em;
    border: 1px solid #2b1f16;
    border-radius: 1em;
    background: #fffbf0;
    color: #3b2a1e;
    font: 900 0.85em/1.2 var(--body);
    translate: -50%;
  }
</style>
