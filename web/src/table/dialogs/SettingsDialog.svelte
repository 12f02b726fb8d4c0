<script lang="ts">
  import Dialog from "../../lib/Dialog.svelte";
  import AlertSettings from "../../online/alerts/AlertSettings.svelte";
  import { getLiveTable } from "../context.svelte";
  import { KEYS, STEP_IN_KEY } from "../input/keyboard";
  import PaceChoice from "./PaceChoice.svelte";
  import StopSettings from "./StopSettings.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const { model, people } = getLiveTable();
  const hasStops = model.welcome!.stops.length > 0 && people.length > 0;
</script>

<Dialog title="Settings" {onclose}>
  <PaceChoice help="How quickly other players’ turns are shown." />
  {#if people.length}<AlertSettings --alerts-margin="1rem 0 0" />{/if}
  {#if hasStops}<StopSettings />{/if}
  <h3>Reading cards</h3>
  <p>Hover over a card, or hold a finger on it.</p>
  <h3>Keyboard</h3>
  <dl>
    {#each hasStops && (people.length > 1 || model.welcome!.is_online) ? [...KEYS, STEP_IN_KEY] : KEYS as [key, meaning] (key)}
      <dt><kbd>{key}</kbd></dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  h3 {
    margin-top: 1rem;
    font: 700 1rem/1.45 var(--body);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.8rem;
    margin: 0.3rem 0 0;
  }
  dd {
    margin: 0;
  }
  kbd {
    padding: 0.1rem 0.4rem;
    border: 1px solid var(--rule);
    border-radius: 0.3rem;
    background: var(--paper-raised);
    font: 700 0.85rem var(--body);
    white-space: nowrap;
  }
</style>
