<script lang="ts">
  import { countCopies } from "../../../lib/words";
  import type { CardFace } from "../../../protocol";
  import Icon from "../Icon.svelte";
  import { costWords } from "../words";

  let { card, icons }: { card: CardFace; icons: string[] } = $props();
</script>

<span class="cost" role="img" aria-label={costWords({ ...card, cost: icons })}>
  {#each countCopies(icons) as [icon, count] (icon)}<span>{count}<Icon kind={icon} /></span>{:else}Free{/each}
</span>

<style>
  span {
    --icon: 1.25em;
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    font-weight: 800;
  }
  .cost {
    flex-wrap: wrap;
    gap: 0 0.4em;
  }
</style>
