<!-- A card's picture, on its `--wash`. It fills the room that it is given. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { artUrl } from "../lib/api";
  import type { CardFace } from "../protocol";

  let { card, rings = false, children }: { card: CardFace; rings?: boolean; children?: Snippet } = $props();
</script>

<span class={{ rings }}>
  <img src={artUrl(card.kind, card.name)} alt="" draggable="false" />
  {@render children?.()}
</span>

<style>
  span {
    position: relative;
    flex: 1 0 var(--least-picture, 34cqw);
    border-radius: 6cqw;
    background:
      radial-gradient(circle, var(--card) 25%, transparent 75%),
      repeating-conic-gradient(var(--gloss-4) 0 7.5deg, transparent 0 15deg) var(--wash);
  }
  .rings {
    background:
      radial-gradient(circle, var(--card) 25%, transparent 75%),
      repeating-radial-gradient(circle, var(--gloss-4) 0 1.2cqw, transparent 0 7cqw) var(--wash);
  }
  img {
    position: absolute;
    inset: 3%;
    width: 94%;
    height: 94%;
    object-fit: contain;
  }
</style>
