<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";
  import Segments from "../lib/Segments.svelte";
  import { pace, PACES, setPace } from "../table/state/pace.svelte";
  import { KEYS } from "./keys";

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Settings" {onclose}>
  <Segments
    label="Pace"
    help="How quickly the game goes by."
    choices={PACES}
    value={pace.factor}
    onchange={(value) => setPace(value as number)}
  />
  <table class="ruled">
    <caption>Keyboard</caption>
    <tbody>
      {#each KEYS as [key, meaning] (key)}
        <tr><th scope="row">{key}</th><td>{meaning}</td></tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  caption {
    margin-top: 1rem;
    font-size: 1rem;
    font-weight: 700;
    text-align: left;
  }
</style>
