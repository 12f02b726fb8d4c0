<!-- The rules at a table. Their text and the search are loaded when first asked for. -->
<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Rules and cards" {onclose}>
  <div>
    {#await import("./Lookup.svelte") then { default: Lookup }}
      <Lookup />
    {:catch}
      <p class="problem">The rules could not be loaded. Reload the page to try again.</p>
    {/await}
  </div>
</Dialog>

<style>
  /* It keeps its size whatever is found, so that the box stays under the finger. */
  div {
    width: 46rem;
    max-width: 100%;
    min-height: 100dvh;
  }
</style>
