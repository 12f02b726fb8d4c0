<!-- A card that lies face up. A touch plays it if it is lit, and otherwise opens it for reading. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";
  import type { SlotStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import { describe, describeStatus, sentences } from "./words";

  /** `inZone` is for a card that shows its price, and `note` is said of it when it is read. */
  type Props = { thing: string; lying: SlotStatus; inZone?: boolean; note?: string };
  let { thing, lying, inZone = false, note }: Props = $props();

  const table = getTable();
  const { model, gesture } = table;
  const card = $derived(model.card(lying.copy_of ?? lying.card));
  const facts = $derived(sentences(describeStatus(lying), note));

  function touch() {
    if (gesture.midway || gesture.lit.includes(thing)) gesture.touch(thing);
    else table.read(thing, card.name, sentences(facts, model.prompt?.reasons[thing]));
  }
</script>

<Touchable
  {thing}
  label={sentences(describe(card, inZone ? lying : undefined), facts)}
  face={{ card }}
  onclick={touch}
>
  <span class="card" data-card={lying.card}>
    <Face {card} from={inZone ? undefined : "hand"} {lying} />
    {#if lying.damage}
      <span class={["badge", "damage", { low: inZone && card.kind === "threat" }]}>
        −{lying.damage}<Emblem of="Health" />
      </span>
    {:else if lying.uses_left === 0}
      <span class={["badge", { low: inZone && card.kind === "threat" }]}>Used</span>
    {:else if lying.copy_of}
      <span class="badge"><Emblem of="copy" />Copy</span>
    {/if}
  </span>
</Touchable>

<style>
  .card {
    position: relative;
    display: block;
  }
  .badge {
    position: absolute;
    top: calc(var(--w) * 0.02);
    left: calc(var(--w) * 0.02);
    display: flex;
    align-items: center;
    gap: 0.1em;
    padding: 0.12em 0.4em;
    border: 1.5px solid var(--card);
    border-radius: 1em;
    background: var(--card-ink);
    color: var(--card);
    font: 800 max(10px, var(--w) * 0.1) / 1 var(--body);
  }
  .damage {
    --icon: 1.1em;
    background: var(--loss);
    font: 900 max(12px, var(--w) * 0.125) / 1 var(--body);
  }
  /* Clear of the strength in the corner. */
  .low {
    top: calc(var(--w) * 0.22);
  }
</style>
