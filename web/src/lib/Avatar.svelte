<script lang="ts">
  import { artUrl } from "./api";

  const SEAT_COLOURS = 6;

  let { name, seat }: { name: string; seat: number } = $props();
</script>

<img src={artUrl("gardener", name.trim() || "?")} alt="" data-seat={seat % SEAT_COLOURS} />

<style>
  img {
    display: block;
    flex: none;
    width: var(--avatar, 2.5rem);
    height: var(--avatar, 2.5rem);
    border: 1.5px solid var(--card-ink);
    border-radius: 50%;
    background: var(--wash);
  }
</style>
