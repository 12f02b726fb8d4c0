<script lang="ts">
  import { keyed } from "../../cards/keyed";
  import type { CardFace } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Fan from "../../table/board/Fan.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import { describe } from "./words";

  const table = getTable();
  const { model, gesture } = table;
  const order = model.welcome!.cards.map((card) => card.group);

  const zone = $derived(`hand/${model.shown!.seat}`);
  const held = $derived(
    keyed(
      model.cardsIn(zone).toSorted((one, other) => order.indexOf(one.group) - order.indexOf(other.group)),
    ),
  );
  let touched = $state("");

  function touch(card: CardFace, key: string) {
    touched = key;
    if (gesture.touch(`${zone}:${card.group}`, card.name)) return;
    if (model.prompt) model.tell(gesture.question);
    else if (model.watching) model.tell("Wait for your turn to play it.");
  }
</script>

<Fan {held} {zone} label="Your hand">
  {#snippet children({ card, key })}
    <Touchable
      thing="{zone}:{card.group}"
      label={describe(card)}
      face={{ card }}
      picked={gesture.midway && key !== touched ? false : undefined}
      onclick={() => touch(card, key)}
    />
  {/snippet}
</Fan>
