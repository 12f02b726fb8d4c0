<!-- A card that lies face down, but that the viewer knows. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import type { CardFace } from "../../protocol";
  import Face from "./Face.svelte";

  let { card }: { card: CardFace } = $props();
</script>

<span class="remembered">
  <Face {card} />
  <span class="disc"><Glyph name="eye" /></span>
</span>

<style>
  .remembered {
    position: relative;
    display: block;
    border-radius: calc(var(--w) * 0.09);
    outline: 2px dashed var(--cream);
    outline-offset: 1px;
  }
  .disc {
    --disc: 1.5em;
    position: absolute;
    top: -0.5em;
    right: -0.5em;
    border: 1.5px solid var(--white);
    background: var(--info);
    color: var(--white);
    font-size: 0.85em;
  }
</style>
