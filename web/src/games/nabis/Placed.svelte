<!-- A card in its place, with whatever is attached to it tucked in beside it. -->
<script lang="ts">
  import { SMALL, span, type Stack } from "./arrangement";
  import Permanent from "./Permanent.svelte";

  let { stack }: { stack: Stack } = $props();
</script>

<div class="placed" style:--span={span(stack)} style:--small={SMALL}>
  <div class={["bearer", { small: stack.isSmall }]}><Permanent {stack} /></div>
  {#each stack.attached as each (`${each.seat}/${each.key}`)}
    <div class="small tucked"><Permanent stack={each} /></div>
  {/each}
</div>

<style>
  .placed {
    --full: var(--w);
    display: flex;
    align-items: center;
    width: calc(var(--w) * var(--span));
    height: calc(var(--w) * 1.2);
  }
  .bearer {
    position: relative;
    z-index: 1;
    flex: none;
  }
  .small {
    --w: calc(var(--full) * var(--small));
  }
  /* Too many of them overlap, and the last shows whole. */
  .tucked {
    flex: 0 1 var(--w);
    min-width: 0;
    rotate: 4deg;
  }
  .tucked:last-child {
    flex: none;
  }
</style>
