<!-- A hand of cards in a row. -->
<script lang="ts" generics="Held extends { key: string }">
  import type { Snippet } from "svelte";
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";

  type Props = { held: Held[]; zone: string; label: string; children: Snippet<[Held]> };
  let { held, zone, label, children }: Props = $props();
</script>

<ul style:--count={held.length} data-zone={zone} aria-label={label}>
  {#each held as card (card.key)}
    <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 200 }}>{@render children(card)}</li>
  {/each}
</ul>

<style>
  ul {
    --full: var(--w);
    container-type: inline-size;
    align-items: center;
    display: flex;
    justify-content: center;
    height: calc(var(--w) * 1.4);
  }
  /* A large hand's cards shrink, and then overlap. */
  li {
    --w: clamp(max(52px, var(--full) * var(--least, 0.6)), 96cqw / var(--count) - 6px, var(--full));
    flex: 0 1 calc(var(--w) * 1.04 + 7px);
    min-width: 0;
  }
  li:last-child {
    flex: 0 0 var(--w);
  }
</style>
