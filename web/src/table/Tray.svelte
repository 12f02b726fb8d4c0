<!-- The cards gathered for a payment. Touching one puts it back. -->
<script lang="ts">
  import { getTable } from "./context.svelte";

  const { sitting, gesture, ui } = getTable();
  const Face = ui.Face;

  const gathered = $derived(
    gesture.picked.toSorted().map((thing, index, all) => {
      const [zone, group] = thing.split(":");
      const copy = index - all.indexOf(thing);
      const card = sitting
        .cardsIn(zone)
        .filter((each) => each.group === group)
        .at(-1 - copy)!;
      return { key: `${thing}/${copy}`, thing, card };
    }),
  );
</script>

<div class="tray" role="group" aria-label="Payment">
  {#each gathered as { key, thing, card } (key)}
    <button aria-label="Put back {card.name} ({card.type_line})" onclick={() => gesture.putBack(thing)}>
      <span aria-hidden="true"><Face {card} /></span>
    </button>
  {/each}
  <small>
    {#if !gesture.complete}Touch a lit card to add it.
    {:else if sitting.prompt!.choices.length > 1}Touch a lit card to pay another way.{/if}
  </small>
</div>

<style>
  .tray {
    --w: 34px;
    display: flex;
    align-items: center;
    gap: 3px;
    min-height: 48px;
  }
  button {
    border-radius: 4px;
  }
  small {
    margin-left: 0.4rem;
    color: var(--ink-soft);
    font-size: 0.8rem;
    line-height: 1.15;
  }
</style>
