<!-- The cards that are being played, `--w` wide. -->
<script lang="ts">
  import { getTable } from "../context.svelte";
  import { previewOnHover } from "../input/cardPreview";

  const table = getTable();
  const { Face, spotlight } = table.ui;
</script>

<div class="spotlight" data-zone={spotlight}>
  {#each table.model.cardsIn(spotlight) as card, index (index)}
    <div data-card={card.name} {@attach previewOnHover(table, () => ({ card }))}><Face {card} /></div>
  {/each}
</div>

<style>
  .spotlight {
    display: flex;
    flex: none;
    height: calc(var(--w) * 1.4);
  }
  .spotlight > div {
    margin-right: var(--beside, 0.6rem);
  }
  .spotlight > div + div {
    margin-left: calc(var(--w) * -0.7);
  }
</style>
