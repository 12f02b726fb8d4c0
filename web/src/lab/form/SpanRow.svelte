<!-- Picks a card or the game, then one of its numbers, and the values to try. -->
<script lang="ts">
  import { capital } from "../../lib/words";
  import type { LabNumber, Span } from "../../protocol";
  import RangeRow from "./RangeRow.svelte";
  import { partsOf } from "../words";

  type Props = { numbers?: LabNumber[]; mostValues: number; span: Span; onremove?: () => void };
  let { numbers, mostValues, span = $bindable(), onremove }: Props = $props();

  const THE_GAME = "The game";
  const ownerOf = ({ name }: LabNumber) => partsOf(name)[0] || THE_GAME;
  const chosen = $derived(numbers?.find((each) => each.name === span.number));
  const owners = $derived(
    [...new Set(numbers?.map(ownerOf))].sort(
      (a, b) => Number(b === THE_GAME) - Number(a === THE_GAME) || a.localeCompare(b),
    ),
  );
  const numbersOf = (owner: string) => numbers!.filter((each) => ownerOf(each) === owner);

  const help = $derived.by(() => {
    if (!chosen) return "";
    const { low, high, step } = span;
    const isWhole = [low, high, step].every(Number.isInteger) && step > 0;
    const count = isWhole ? Math.floor((high - low) / step) + 1 : 0;
    const now = chosen.value === null ? "Each deck is changed in turn." : `It is ${chosen.value} now.`;
    if (count < 2 || count > mostValues) return `${now} Give it 2 to ${mostValues} values.`;
    return `${now} Values to try: ${Array.from({ length: count }, (_, n) => low + n * step).join(", ")}.`;
  });

  function chooseOwner(owner: string) {
    const its = numbersOf(owner);
    choose((its.find(({ name }) => partsOf(name)[1].startsWith("cost")) ?? its[0]).name);
  }

  /** Two steps to each side of where it stands, or where the first deck's does. */
  function choose(name: string) {
    const like = [
      numbers!.find((each) => each.name === name),
      numbers!.find((each) => each.name.endsWith(`.${name}`)),
    ];
    const value = Number(like[0]?.value ?? like[1]?.value ?? 2);
    const step = Math.max(1, Math.round(value / 12));
    const low = Math.max(Math.min(value, name === "players" ? 2 : 1), value - 2 * step);
    Object.assign(span, { number: name, low, high: value + 2 * step, step });
  }
</script>

<RangeRow {help} {onremove}>
  {#snippet choice()}
    <select
      aria-label="Card or setting"
      required
      bind:value={() => (chosen ? ownerOf(chosen) : ""), chooseOwner}
    >
      <option value="" disabled>
        {numbers ? "Choose a card or a setting" : "Reading the set’s numbers…"}
      </option>
      {#each owners as owner (owner)}<option value={owner}>{capital(owner)}</option>{/each}
    </select>
    {#if chosen}
      <select aria-label="Number" bind:value={() => chosen?.name ?? "", choose}>
        {#each numbersOf(ownerOf(chosen)) as { name } (name)}
          <option value={name}>{capital(partsOf(name)[1])}</option>
        {/each}
      </select>
    {/if}
  {/snippet}
  <label>From <input type="number" required min="0" bind:value={span.low} /></label>
  <label>To <input type="number" required min="0" bind:value={span.high} /></label>
  <label>In steps of <input type="number" required min="1" bind:value={span.step} /></label>
</RangeRow>
