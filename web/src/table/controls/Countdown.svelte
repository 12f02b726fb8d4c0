<!-- A window between people. It looks the same, and lasts as long, whatever the hand holds. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Avatar from "../../lib/Avatar.svelte";
  import { getLiveTable } from "../context.svelte";

  let { seconds, onstep }: { seconds: number; onstep: (event: MouseEvent) => void } = $props();

  const { model, names, people } = getLiveTable();
  const seat = model.shown!.to_move!;
  const isOwnScreen = people.length === 1;
  const words = `${isOwnScreen ? "You" : names[seat]} may step in`;
  let bar: HTMLElement;

  onMount(() => {
    model.startCountdown();
    model.say(`${words}.`);
    // Not a CSS animation: reduced motion cuts those short, and this one tells the time.
    bar.animate({ scale: ["1 1", "0 1"] }, { duration: seconds * 1000, fill: "forwards" });
  });
</script>

{#snippet track()}<div class="track"><div bind:this={bar}></div></div>{/snippet}

<!-- On a screen of one's own it comes with a prompt, and takes no row, so that the table doesn't shift. -->
{#if isOwnScreen}
  <div class="edge">{@render track()}</div>
  <button class="button hold" onclick={onstep}>Hold on</button>
{:else}
  <div class="seat-status countdown">
    <Avatar name={names[seat]} {seat} />
    <div class="clock">
      <p class="ellipsis">{words}</p>
      {@render track()}
    </div>
    <button class="button" onclick={onstep}>Step in</button>
  </div>
{/if}

<style>
  .clock {
    flex: 1;
    min-width: 0;
  }
  p {
    font-weight: 800;
  }
  .track {
    overflow: hidden;
    border-radius: 1rem;
    background: var(--rule);
  }
  .track > div {
    height: 0.4rem;
    background: var(--accent);
    transform-origin: left;
  }
  .edge {
    position: absolute;
    inset: 0 0 auto;
  }
  .edge .track {
    border-radius: 0;
  }
  .hold {
    margin: -0.1rem 0 -0.1rem 0.5rem;
    padding: 0 0.7rem;
    background: var(--sun);
    color: var(--outline);
  }
</style>
