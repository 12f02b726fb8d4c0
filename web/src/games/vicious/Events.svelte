<!-- Along the bench's edge: the effects that bind everyone, and the last event to strike. -->
<script lang="ts">
  import { plural } from "../../lib/words";
  import type { EffectsStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Label from "./Label.svelte";
  import LastingEffect from "./LastingEffect.svelte";
  import { PAST_EVENTS } from "./words";

  let { effects }: { effects: EffectsStatus } = $props();

  const table = getTable();
  const { model, names } = table;

  const past = $derived(model.cardsIn(PAST_EVENTS));
  const last = $derived(past.at(-1));
  const lasting = $derived(effects.lasting.filter(({ seats }) => seats.length === names.length));
</script>

<ul data-zone={PAST_EVENTS} aria-label="Events">
  {#each lasting as rule, index (index)}<LastingEffect {rule} />{/each}
  {#if last && !lasting.some(({ card }) => card === last.name)}
    <Label
      card={last}
      thing={PAST_EVENTS}
      label="{plural(past.length, 'event')} so far. The last was {last.name}: {last.text}"
      words="{effects.resolving === last.name ? 'Event' : 'Last event'}: {last.name}"
      onclick={() => (table.openZone = { zone: PAST_EVENTS, title: "Events so far" })}
    />
  {/if}
</ul>

<style>
  ul {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 5px;
    min-height: var(--label);
    margin: -6px 6px 0;
  }
  ul:not(:has(:global(li))) {
    margin-bottom: calc(6px - var(--label));
    pointer-events: none;
  }
</style>
