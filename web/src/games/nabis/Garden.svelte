<!-- One Gardener's cards, but for Canna and for those in the lane. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import { getTable } from "../../table/context.svelte";
  import type { Stack } from "./arrangement";
  import { arrive, leave } from "./transitions";
  import Permanent from "./Permanent.svelte";

  let { seat, stacks }: { seat: number; stacks: Stack[] } = $props();

  const { names } = getTable();
</script>

<ul data-zone="garden/{seat}" aria-label="{names[seat]}’s Garden">
  {#each stacks as stack (stack.key)}
    <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 220 }} class={{ away: stack.away }}>
      {#if !stack.away}<div in:arrive={stack} out:leave={stack}><Permanent {stack} /></div>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    place-content: center;
    gap: var(--gap);
    min-height: calc(var(--w) * 1.2 + 20px);
    padding: 9px 8px 11px;
  }
  li {
    width: var(--w);
    height: calc(var(--w) * 1.2);
  }
  .away {
    border-radius: calc(var(--w) * 0.12);
    background: var(--shade-2);
    box-shadow: inset 0 1px 5px var(--shade-4);
  }
</style>
