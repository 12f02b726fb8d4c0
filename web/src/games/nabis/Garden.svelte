<!-- One Gardener's cards, but for Canna and for those in the lane. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import { getTable } from "../../table/context.svelte";
  import { SMALL, span, type Stack } from "./arrangement";
  import { arrive, leave } from "./transitions";
  import Exile from "./Exile.svelte";
  import Placed from "./Placed.svelte";

  let { seat, stacks, exile }: { seat: number; stacks: Stack[]; exile?: string[] } = $props();

  const { names } = getTable();
</script>

<ul data-zone="garden/{seat}" aria-label="{names[seat]}’s Garden">
  {#each stacks as stack (stack.key)}
    <li
      animate:flip={{ duration: prefersReducedMotion.current ? 0 : 220 }}
      class={{ away: stack.away }}
      style:--span={span(stack)}
    >
      {#if !stack.away}<div in:arrive={stack} out:leave={stack}><Placed {stack} /></div>{/if}
    </li>
  {/each}
  {#if exile}<li class="exile" style:--span={SMALL}><Exile {seat} cards={exile} /></li>{/if}
</ul>

<style>
  ul {
    --full: var(--w);
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    place-content: center;
    gap: var(--gap);
    min-height: calc(var(--w) * 1.2 + 20px);
    padding: 9px 8px 11px;
  }
  li {
    width: calc(var(--full) * var(--span));
    height: calc(var(--full) * 1.2);
  }
  .exile {
    --w: calc(var(--full) * var(--span));
    display: grid;
    place-content: center;
  }
  .away {
    border-radius: calc(var(--w) * 0.12);
    background: var(--shade-2);
    box-shadow: inset 0 1px 5px var(--shade-4);
  }
</style>
