<!-- So much Canna of one colour. The symbol tells the colour by its shape. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";

  /** `was` is what is printed, if that has changed. */
  let { color, count, was }: { color: string; count?: number | "X"; was?: number } = $props();

  const change = $derived(was === undefined ? undefined : Number(count) < was ? "less" : "more");
</script>

<span class={["pill", change, { any: color === "any" }]}>{count}<Emblem of={color} /></span>

<style>
  span {
    --icon: 1em;
    gap: 0.06em;
    padding-inline: 0.22em;
  }
  .any {
    --icon: var(--any-icon, 1em);
    min-width: 1.3em;
  }
  .less {
    background: var(--gain-ink);
  }
  .more {
    background: var(--loss);
  }
  .less,
  .more {
    border-color: var(--card);
    color: var(--card);
  }
  .less::before,
  .more::before {
    content: "";
    width: 0.5em;
    height: 0.5em;
    background: currentColor;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .less::before {
    rotate: 180deg;
  }
</style>
