<!-- A card's picture, on the wash of its colour. It fills the room that it is given. -->
<script lang="ts">
  import { artUrl } from "../../lib/api";
  import type { Card } from "../../protocol";

  let { card }: { card: Card } = $props();
</script>

<span><img src={artUrl(card.kind, card.name)} alt="" draggable="false" /></span>

<style>
  span {
    position: relative;
    flex: 1 0 34cqw;
    border-radius: 6cqw;
    background:
      radial-gradient(circle, #fffbf0 22%, transparent 72%),
      repeating-conic-gradient(#fff7 0 7.5deg, transparent 0 15deg) var(--wash);
  }
  img {
    position: absolute;
    inset: 3%;
    width: 94%;
    height: 94%;
    object-fit: contain;
  }
</style>
