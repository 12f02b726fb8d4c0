<!-- A touch plays a card if it is lit, and otherwise opens it for reading. -->
<script lang="ts">
  import type { CardFace } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import { describe } from "./words";

  let { card, zone }: { card: CardFace; zone: string } = $props();

  const table = getTable();
  const thing = $derived(`${zone}:${card.name}`);

  function touch() {
    if (!table.gesture.touch(thing)) table.read(thing, card.name);
  }
</script>

<Touchable {thing} label={describe(card)} face={{ card }} onclick={touch} />
