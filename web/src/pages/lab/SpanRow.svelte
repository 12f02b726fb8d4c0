<script lang="ts">
  import { capital } from "../../lib/words";
  import type { LabNumber, Span } from "../../protocol";
  import RangeRow from "./RangeRow.svelte";
  import { numberWords } from "./words";

  type Props = { numbers?: LabNumber[]; mostValues: number; span: Span; onremove?: () => void };
  let { numbers, mostValues, span = $bindable(), onremove }: Props = $props();

  const chosen = $derived(numbers?.find((each) => each.name === span.number));
  const groups = $derived([
    { label: "The game", members: numbers?.filter((each) => !each.name.includes(".")) ?? [] },
    { label: "Cards and settings", members: numbers?.filter((each) => each.name.includes(".")) ?? [] },
  ]);
  const help = $derived.by(() => {
    if (!chosen) return "";
    const { low, high, step } = span;
    const count =
      [low, high, step].every(Number.isInteger) && step > 0 ? Math.floor((high - low) / step) + 1 : 0;
    const now = chosen.value === null ? "" : `It is ${chosen.value} now. `;
    if (count < 2 || count > mostValues) return `${now}Give it 2 to ${mostValues} values.`;
    return `${now}Values to try: ${Array.from({ length: count }, (_, n) => low + n * step).join(", ")}.`;
  });

  /** Two steps to each side of where it stands. */
  function choose(name: string) {
    const value = numbers!.find((each) => each.name === name)?.value as number | null;
    if (value === null) return Object.assign(span, { number: name, low: null, high: null, step: 1 });
    const step = Math.max(1, Math.round(value / 12));
    const low = Math.max(Math.min(value, 1), value - 2 * step);
    Object.assign(span, { number: name, low, high: value + 2 * step, step });
  }
</script>

<RangeRow {help} {onremove}>
  {#snippet choice()}
    <select aria-label="Number" required bind:value={() => chosen?.name ?? "", choose}>
      <option value="" disabled>{numbers ? "Choose a number" : "Reading the set’s numbers…"}</option>
      {#each groups.filter((group) => group.members.length) as { label, members } (label)}
        <optgroup {label}>
          {#each members as { name, value } (name)}
            <option value={name}>{capital(numberWords(name))}{value === null ? "" : ` (${value})`}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  {/snippet}
  <label>From <input type="number" required min="0" bind:value={span.low} /></label>
  <label>To <input type="number" required min="0" bind:value={span.high} /></label>
  <label>In steps of <input type="number" required min="1" bind:value={span.step} /></label>
</RangeRow>
