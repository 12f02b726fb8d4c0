<!-- The back of a card, `--w` wide. -->
<script lang="ts">
  import { artUrl } from "../../lib/api";

  let { of }: { of: "Garden Deck" | "Player Deck" } = $props();
</script>

<span class={{ garden: of === "Garden Deck" }}><img src={artUrl("emblem", of)} alt="" /></span>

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
    background: #6b4226;
  }
  .garden {
    background: #17484f;
  }
  img {
    width: 100%;
  }
</style>
