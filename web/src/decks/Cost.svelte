<script lang="ts">
  import { costWords, getBuilder } from "./builder/context";

  let { cost }: { cost: Record<string, number> } = $props();
  const { Pip } = getBuilder();
</script>

<span role="img" aria-label={costWords(cost)}>
  {#each Object.entries(cost) as [color, count] (color)}<Pip {color} {count} />{:else}Free{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.15em;
    vertical-align: middle;
  }
</style>
