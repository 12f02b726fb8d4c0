<!-- The back of a card, `--w` wide. -->
<script lang="ts">
  import { artUrl } from "../lib/api";

  let { emblem }: { emblem: string } = $props();
</script>

<span data-back={emblem}><img src={artUrl("emblem", emblem)} alt="" draggable="false" /></span>

<style>
  span {
    display: grid;
    flex: none;
    align-items: center;
    width: var(--w);
    height: calc(var(--w) * 1.4);
    padding: calc(var(--w) * 0.1);
    border: 1px solid var(--outline);
    border-radius: calc(var(--w) * 0.09);
    background: var(--hue);
    outline: max(0.5px, var(--w) * 0.012) solid var(--card-trim);
    outline-offset: calc(var(--w) * -0.07);
  }
  img {
    width: 100%;
  }
</style>
