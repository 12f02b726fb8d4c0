<!-- The Pollinators, Pestilence and Bird Bath, and any helpers, that sit on a Plot or a Victory Card. -->
<script lang="ts">
  import { artUrl } from "../../lib/api";
  import type { CardFace } from "../../protocol";

  let { cards }: { cards: CardFace[] } = $props();
</script>

<span class="markers">
  {#each cards as card, index (index)}
    <img
      data-card={card.name}
      data-vicious={card.kind}
      src={artUrl(card.kind, card.name)}
      alt=""
      draggable="false"
    />
  {/each}
</span>

<style>
  .markers {
    --size: clamp(20px, var(--w) * 0.46, 38px);
    position: absolute;
    top: -4px;
    right: -5px;
    z-index: 2;
    display: grid;
    grid-auto-columns: minmax(0, calc(var(--size) * 0.8));
    grid-auto-flow: column;
    max-width: 100%;
    direction: rtl;
  }
  img {
    width: var(--size);
    height: var(--size);
    padding: 1px;
    border: 1.5px solid var(--outline);
    border-radius: 50%;
    background: var(--bird-bath);
    box-shadow: 0 1px 3px var(--shade-5);
  }
  [data-vicious="helper"] {
    background: var(--wash);
  }
  [data-card="Pollinator"] {
    background: var(--pollinator);
  }
  [data-card="Pestilence"] {
    background: var(--pestilence);
  }
</style>
