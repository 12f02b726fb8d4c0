<!-- The sign on a Plot or Victory Card that a lasting effect protects or restricts. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";

  let { guards }: { guards: string[] } = $props();

  const RESTRICTIONS = ["can’t grow", "can’t be harvested", "has no abilities"];
  const restrictions = $derived(guards.filter((words) => RESTRICTIONS.includes(words)));
</script>

<span class="signs">
  {#if guards.length > restrictions.length}<span class="pill"><Emblem of="shield" /></span>{/if}
  {#if restrictions.length}<span class="pill"><Emblem of="no abilities" /></span>{/if}
</span>

<style>
  .signs {
    --icon: clamp(14px, var(--w) * 0.28, 24px);
    position: absolute;
    top: calc(var(--w) * 0.24);
    left: -4px;
    z-index: 2;
    display: grid;
  }
  .pill {
    padding: 1px;
  }
</style>
