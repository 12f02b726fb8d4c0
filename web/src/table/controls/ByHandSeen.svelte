<!-- The cards that are being looked at by hand, which lie where the hand usually does. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getLiveTable } from "../context.svelte";
  import { controlsOf } from "./byHand";
  import ByHandCards from "./ByHandCards.svelte";

  let { children }: { children: Snippet } = $props();

  const { model } = getLiveTable();

  const choices = $derived((model.prompt && model.shown?.prompt?.choices) ?? []);
  const seen = $derived(controlsOf(choices).filter(({ face }) => face));
</script>

{#if seen.length}
  <div class="seen" inert={!!model.prompt!.draft}>
    <p>Only you see these. Touch one to move it.</p>
    <ByHandCards cards={seen} previews />
  </div>
{:else}
  {@render children()}
{/if}

<style>
  .seen {
    --wrap: nowrap;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-top: 0.2rem;
    border: 2px dashed var(--rule);
    border-radius: 0.6rem;
    background: var(--paper);
  }
  p {
    color: var(--ink-soft);
    font-size: 0.78rem;
    font-weight: 700;
    text-align: center;
  }
</style>
