<!-- Who sits in a seat, their score, and whether it is their turn. A game may lay out `.identity` anew. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import PresenceAvatar, { PRESENCE_WORDS } from "../../online/players/PresenceAvatar.svelte";
  import { getTable } from "../context.svelte";
  import Touchable from "./Touchable.svelte";

  type Props = {
    seat: number;
    /** What a screen reader says after the name. */
    facts: string;
    /** For a touch that picks nothing. */
    onopen: () => void;
    score: Snippet;
    /** More of what is touched. */
    details?: Snippet;
    /** Things on the plate that are touched apart from the name. */
    children?: Snippet;
  };
  let { seat, facts, onopen, score, details, children }: Props = $props();

  const table = getTable();
  const { model, gesture } = table;
  const [name, level, presence] = $derived([table.names[seat], table.level(seat), table.presence(seat)]);
  const thing = $derived(`gardener/${seat}`);
  const turn = $derived((model.status as { turn: number | null }).turn === seat);
  const player = $derived(
    level ? `${level} bot` : presence && presence !== "here" && PRESENCE_WORDS[presence],
  );
  const label = $derived([name, facts, turn && "whose turn it is", player].filter(Boolean).join(", "));
</script>

{#snippet identity()}
  <Touchable
    {thing}
    {label}
    onclick={() => (gesture.lit.includes(thing) ? gesture.touch(thing) : onopen())}
    --corner="0.7rem"
  >
    <span class={["identity", !children && ["plate", { turn }]]}>
      <PresenceAvatar {name} {seat} {presence} />
      <span class="who">
        <bdi class="name ellipsis">{name}</bdi>
        {#if level}<small class="level ellipsis" title="Bot: {level}">{level}</small>{/if}
      </span>
      <span class="score">{@render score()}</span>
      {@render details?.()}
    </span>
  </Touchable>
{/snippet}

{#if children}
  <section class={["plate", { turn }]} aria-label={name}>{@render identity()}{@render children()}</section>
{:else}
  {@render identity()}
{/if}

<style>
  .turn {
    background: var(--card);
    box-shadow:
      inset 0 -4px 0 var(--amber),
      0 0 0 var(--turn-ring, 0) var(--card),
      0 3px 8px var(--shade-5);
  }
  .identity {
    display: grid;
    grid-template: "portrait who score" / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.35em;
    line-height: 1.15;
  }
  .identity > :global(.portrait) {
    grid-area: portrait;
  }
  .who,
  .score {
    display: flex;
    align-items: center;
  }
  .who {
    grid-area: who;
    gap: 0 0.3em;
    min-width: 0;
  }
  .name {
    font-family: var(--display);
    font-weight: 700;
  }
  .level {
    flex: none;
    max-width: 6em;
    padding: 0 0.35em;
    border-radius: 0.5em;
    background: var(--info);
    color: var(--card);
    font: 800 max(9px, 0.66em) / 1.35 var(--body);
  }
  .score {
    --icon: 1em;
    grid-area: score;
    gap: 0.15em;
    font-size: 1.3em;
    font-weight: 900;
    white-space: nowrap;
  }
</style>
