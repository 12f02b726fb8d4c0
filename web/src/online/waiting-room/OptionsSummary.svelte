<!-- The options that a waiting room will be dealt with. -->
<script lang="ts">
  import type { About, Field, Waiting } from "../../protocol";
  import { timerWords } from "../timers";

  let { room, about }: { room: Waiting; about: About } = $props();

  /** Nothing, for what is off as usual. */
  function words({ key, control, choices, default: usual }: Field): string {
    const value = room.options[key];
    const label = (chosen: unknown) => choices.find((each) => each.value === chosen)?.label ?? "";
    if (control === "flag") return value ? "Yes" : usual ? "No" : "";
    if (control === "many") return (value as unknown[]).map(label).join(", ");
    if (control === "one") return label(value);
    return typeof value === "number" ? (room.seats[value].name ?? `Seat ${value + 1}`) : "By chance";
  }

  const terms = $derived([
    ["Cards", room.set_name ?? "Built-in set"],
    ...about.fields.map((field) => [field.label, words(field)]).filter(([, value]) => value),
    ["Turn timer", room.timer ? timerWords(room.timer) : "None"],
    ["Hints", room.hints ? "Allowed" : "Not allowed"],
  ]);
</script>

<dl>
  {#each terms as [label, value] (label)}
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    margin: 0;
    font-size: 0.92rem;
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.25rem 0;
    border-bottom: 1px dotted var(--rule);
  }
  dd {
    margin: 0;
    font-weight: 700;
    overflow-wrap: anywhere;
    text-align: right;
  }
</style>
