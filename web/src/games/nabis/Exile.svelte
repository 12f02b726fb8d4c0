<!-- A Gardener's cards in exile, which lie at the end of the Garden. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";
  import Picture from "../../cards/Picture.svelte";
  import { plural } from "../../lib/words";
  import Touchable from "../../table/board/Touchable.svelte";
  import { getTable } from "../../table/context.svelte";

  let { seat, cards }: { seat: number; cards: string[] } = $props();

  const table = getTable();
  const pile = $derived({ zone: `exile/${seat}`, title: `${table.names[seat]}’s cards in exile` });
</script>

<Touchable
  thing={pile.zone}
  label="{pile.title}, {plural(cards.length, 'card')}"
  onclick={() => (table.openZone = pile)}
  --corner="50%"
>
  <span class="exile" data-zone={pile.zone}>
    <Emblem of="exile" />
    <span class="top"><Picture card={table.model.card(cards.at(-1)!)} /></span>
    <span class="pill">Exile {cards.length}</span>
  </span>
</Touchable>

<style>
  .exile {
    --icon: var(--w);
    --wash: var(--card-spent);
    position: relative;
    display: block;
    container-type: inline-size;
    width: var(--w);
  }
  .top {
    position: absolute;
    inset: 17%;
    display: flex;
    overflow: hidden;
    border-radius: 50%;
    filter: grayscale(0.7);
  }
  .pill {
    position: absolute;
    bottom: -0.7em;
    left: 50%;
    font-size: max(9px, 17cqw);
    translate: -50%;
  }
</style>
