<!-- So much Canna of one colour. The symbol tells the colour by its shape. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";

  let { color, count }: { color: string; count?: number } = $props();
</script>

<span class="pill">{count}<Emblem of={color} /></span>

<style>
  span {
    --icon: 1em;
    gap: 0.06em;
    padding-inline: 0.22em;
  }
</style>
