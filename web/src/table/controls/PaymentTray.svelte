<!-- The cards gathered for a payment. Touching one puts it back. -->
<script lang="ts">
  import { getTable } from "../context.svelte";

  const ROOM_FOR_HINT = 4;
  const { model, gesture, ui } = getTable();
  const Face = ui.Face;

  const gathered = $derived(
    gesture.picked.toSorted().map((thing, index, all) => {
      const [zone, group] = thing.split(":");
      const copy = index - all.indexOf(thing);
      const card = model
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
  {#if gathered.length < ROOM_FOR_HINT}
    <small>
      {#if !gesture.complete}Touch a lit card to add it.
      {:else if model.prompt!.choices.length > 1}Touch a lit card to pay another way.{/if}
    </small>
  {/if}
</div>

<style>
  .tray {
    --w: 31px;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }
  /* The cards overlap once there are too many. */
  button {
    flex: 0 1 calc(var(--w) + 2px);
    min-width: 0;
    border-radius: 4px;
  }
  button:last-of-type {
    flex: none;
  }
  small {
    flex: 1;
    margin-left: 0.4rem;
    color: var(--ink-soft);
    font-size: 0.74rem;
    line-height: 1.15;
  }
</style>
