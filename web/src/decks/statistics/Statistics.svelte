<!-- The server's study of the deck. -->
<script lang="ts">
  import Panel from "../../lib/Panel.svelte";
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
  <Panel heading="Cost curve">
    <CostCurve curve={study.curve} --bar="7rem" />
    <p class="help">Cards by their whole cost. The mean is {study.mean_cost.toFixed(1)}.</p>
  </Panel>
  <Panel heading="Colours against {resource}">
    <ColorBalance needs={study.needs} />
    <p class="help">A colour is well served when its two bars are about as long.</p>
  </Panel>
  <Panel heading="The chance of enough {resource}">
    {#if study.odds.length}
      <OddsTable odds={study.odds} />
      <ul class="help">
        {#each study.odds.filter((row) => row.help) as { label, help } (label)}
          <li><b>{label}:</b> {help}</li>
        {/each}
        <li><b>A cost:</b> You can pay it, whether or not you have drawn such a card.</li>
      </ul>
      <p class="help">The chances are exact. {study.assumes}</p>
    {:else}
      <p class="help">Add a card with a cost to see how soon you can pay for it.</p>
    {/if}
  </Panel>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
    padding-top: 0.5rem;
  }
  div > :global(*) {
    flex: 1 1 18rem;
    align-content: space-between;
    min-width: 0;
  }
  div > :global(:last-child) {
    flex-basis: 100%;
  }
</style>
