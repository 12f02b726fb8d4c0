<!-- The server's study of the deck. -->
<script lang="ts">
  import type { Study } from "../../protocol";
  import { getBuilder } from "../builder/context";
  import CostCurve from "./CostCurve.svelte";
  import ColorBalance from "./ColorBalance.svelte";
  import OddsTable from "./OddsTable.svelte";

  let { study }: { study: Study } = $props();
  const builder = getBuilder();
  const { resource } = $derived(builder.catalogue);
</script>

<div>
  <section class="panel">
    <h2>Cost curve</h2>
    <CostCurve curve={study.curve} --bar="7rem" />
    <p class="hint">Cards by their whole cost. The mean is {study.mean_cost.toFixed(1)}.</p>
  </section>
  <section class="panel">
    <h2>Colours against {resource}</h2>
    <ColorBalance needs={study.needs} />
    <p class="hint">A colour is well served when its two bars are about as long.</p>
  </section>
  <section class="panel odds">
    <h2>The chance of enough {resource}</h2>
    {#if study.odds.length}
      <OddsTable odds={study.odds} />
      <ul class="hint">
        {#each study.odds.filter((row) => row.help) as { label, help } (label)}
          <li><b>{label}:</b> {help}</li>
        {/each}
        <li><b>A cost:</b> You can pay it, whether or not you have drawn such a card.</li>
      </ul>
      <p class="hint">The chances are exact. {study.assumes}</p>
    {:else}
      <p class="hint">Add a card with a cost to see how soon you can pay for it.</p>
    {/if}
  </section>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
    padding-top: 0.5rem;
  }
  section {
    flex: 1 1 18rem;
    align-content: space-between;
    min-width: 0;
  }
  .odds {
    flex-basis: 100%;
  }
  h2 {
    color: var(--accent);
    font-size: 1.25rem;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
