<script lang="ts">
  import type { DeckUi } from "../games";

  let { colors, Pip }: { colors: string[]; Pip: DeckUi["Pip"] } = $props();
</script>

{#if colors.length}
  <span role="img" aria-label={colors.join(" and ")}>
    {#each colors as color (color)}<Pip {color} />{/each}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 0.15em;
    vertical-align: middle;
  }
</style>
