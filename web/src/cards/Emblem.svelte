<!-- An emblem, such as a colour's symbol. -->
<script lang="ts">
  import { artUrl } from "../lib/api";

  let { of }: { of: string } = $props();
</script>

<img src={artUrl("emblem", of)} alt="" draggable="false" />

<style>
  img {
    display: block;
    flex: none;
    width: var(--icon, 1.2em);
    height: var(--icon, 1.2em);
  }
</style>
