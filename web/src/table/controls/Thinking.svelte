<!-- A bot that is taking its time. -->
<script lang="ts">
  import Avatar from "../../lib/Avatar.svelte";
  import { getLiveTable } from "../context.svelte";

  const NOTICEABLE = 400;
  let { seat }: { seat: number } = $props();

  const { names } = getLiveTable();
  let isSlow = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (isSlow = true), NOTICEABLE);
    return () => clearTimeout(timer);
  });
</script>

{#if isSlow}
  <div class="seat-status">
    <Avatar name={names[seat]} {seat} />
    <p class="ellipsis"><bdi>{names[seat]}</bdi> is thinking</p>
    <span aria-hidden="true"><i></i><i></i><i></i></span>
  </div>
{/if}

<style>
  p {
    font-weight: 800;
  }
  span {
    display: flex;
    gap: 0.2rem;
    margin-top: 0.35rem;
  }
  i {
    width: 0.35rem;
    height: 0.35rem;
    border-radius: 50%;
    background: var(--accent);
    animation: bob 1s ease-in-out infinite;
  }
  i:nth-child(2) {
    animation-delay: 0.15s;
  }
  i:nth-child(3) {
    animation-delay: 0.3s;
  }
  @keyframes bob {
    30% {
      translate: 0 -0.3rem;
    }
  }
</style>
