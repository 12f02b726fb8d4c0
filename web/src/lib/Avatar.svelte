<script lang="ts">
  import { artUrl } from "./api";

  const TINTS = ["#f3c969", "#9fcfd6", "#eeb0b6", "#b9d68f", "#cdb8e6", "#f2b184"];
  let { name, seat }: { name: string; seat: number } = $props();
</script>

<img src={artUrl("gardener", name.trim() || "?")} alt="" style:background={TINTS[seat % TINTS.length]} />

<style>
  img {
    display: block;
    flex: none;
    width: var(--avatar, 2.5rem);
    height: var(--avatar, 2.5rem);
    border: 1.5px solid #3b2a1e;
    border-radius: 50%;
  }
</style>
