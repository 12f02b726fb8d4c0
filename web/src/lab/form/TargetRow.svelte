<script lang="ts">
  import { capital } from "../../lib/words";
  import type { LabMeasure, Target } from "../../protocol";
  import RangeRow from "./RangeRow.svelte";

  type Props = { measures?: LabMeasure[]; target: Target; onremove?: () => void };
  let { measures, target = $bindable(), onremove }: Props = $props();

  const chosen = $derived(measures?.find((each) => each.name === target.measure));
  const unit = $derived(chosen?.unit.trim() ? ` (${chosen.unit.trim()})` : "");

  /** A range for one measure means nothing for another. */
  const choose = (measure: string) => Object.assign(target, { measure, low: null, high: null });
</script>

<RangeRow help={chosen ? capital(chosen.about || chosen.name) : ""} {onremove}>
  {#snippet choice()}
    <select aria-label="Measure" required bind:value={() => chosen?.name ?? "", choose}>
      <option value="" disabled>{measures ? "Choose what to aim at" : "Reading the set’s numbers…"}</option>
      {#each measures ?? [] as { name } (name)}<option value={name}>{capital(name)}</option>{/each}
    </select>
  {/snippet}
  <label>At least{unit} <input type="number" required step="any" bind:value={target.low} /></label>
  <label>At most{unit} <input type="number" required step="any" bind:value={target.high} /></label>
</RangeRow>
