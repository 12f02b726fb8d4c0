<!-- So much Canna of one colour. The symbol tells the colour by its shape. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";

  let { color, count }: { color: string; count?: number } = $props();
</script>

<span>{count}<Emblem of={color} /></span>

<style>
  span {
    --icon: 1em;
    display: inline-flex;
    align-items: center;
    gap: 0.06em;
    padding: 0.1em 0.22em;
    border: 1px solid var(--outline);
    border-radius: 1em;
    background: var(--card);
    color: var(--outline);
    font-family: var(--body);
    font-weight: 900;
    line-height: 1;
  }
</style>
