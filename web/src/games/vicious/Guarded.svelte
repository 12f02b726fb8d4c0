<!-- The sign on a Plot or Victory Card that a lasting effect protects or restricts. -->
<script lang="ts">
  import Icon from "./Icon.svelte";

  let { guards }: { guards: string[] } = $props();

  const RESTRICTIONS = ["can’t grow", "can’t be harvested", "has no abilities"];
  const restrictions = $derived(guards.filter((words) => RESTRICTIONS.includes(words)));
</script>

<span class="signs">
  {#if guards.length > restrictions.length}<Icon kind="guarded" />{/if}
  {#if restrictions.length}<Icon kind="restricted" />{/if}
</span>

<style>
  .signs {
    --icon: clamp(16px, var(--w) * 0.32, 27px);
    position: absolute;
    top: calc(var(--w) * 0.26);
    left: -4px;
    z-index: 2;
    display: grid;
  }
  .signs :global([data-vicious="guarded"]) {
    --hue: var(--picked-deep);
  }
  .signs :global([data-vicious="restricted"]) {
    --hue: var(--loss);
  }
</style>
