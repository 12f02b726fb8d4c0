<!-- The back of a card, `--w` wide. -->
<script lang="ts">
  import { artUrl } from "../lib/api";

  let { emblem, hue }: { emblem: string; hue: string } = $props();
</script>

<span style:background={hue}><img src={artUrl("emblem", emblem)} alt="" draggable="false" /></span>

<style>
  span {
    display: grid;
    flex: none;
    align-items: center;
    width: var(--w);
    height: calc(var(--w) * 1.4);
    padding: calc(var(--w) * 0.1);
    border: 1px solid #2b1f16;
    border-radius: calc(var(--w) * 0.09);
    outline: max(0.5px, var(--w) * 0.012) solid #e3c16f;
    outline-offset: calc(var(--w) * -0.07);
  }
  img {
    width: 100%;
  }
</style>
