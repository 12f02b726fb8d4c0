<script lang="ts">
  import { artUrl } from "../../lib/api";

  let { of }: { of: "Health" | "Purchase" | "Combat" | "Honey" | "Trophies" | "Discard" } = $props();
</script>

<img src={artUrl("emblem", of)} alt="" draggable="false" />

<style>
  img {
    display: block;
    flex: none;
    width: var(--icon, 1.25em);
    height: var(--icon, 1.25em);
  }
</style>
