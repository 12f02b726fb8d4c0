<!-- Along a bed's edge: its goals, its helpers, the lasting effects on it, and points won outright. -->
<script lang="ts">
  import { countCopies, plural } from "../../lib/words";
  import type { CardFace, EffectsStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Counters from "./Counters.svelte";
  import Label from "./Label.svelte";
  import LastingEffect from "./LastingEffect.svelte";
  import { pointsOf, signed } from "./words";

  let { seat, effects }: { seat: number; effects: EffectsStatus } = $props();

  const table = getTable();
  const { model, gesture, names } = table;

  const holdings = $derived(effects.holdings[seat]);
  const goals = $derived(model.cardsIn(`goals/${seat}`));
  const helpers = $derived(countCopies(model.zones[`helpers/${seat}`] ?? []));
  const lasting = $derived(
    effects.lasting.filter(({ seats }) => seats.includes(seat) && seats.length < names.length),
  );

  const title = $derived(`${names[seat]}’s helpers`);
  const ask = $derived(effects.resolving ? undefined : "Touch a helper to use it.");

  function touchHelper(thing: string, card: CardFace) {
    if (gesture.midway) gesture.touch(thing);
    // A label shows none of a card's words, so the card is held up before it is used.
    else if (gesture.lit.includes(thing)) table.openZone = { zone: `helpers/${seat}`, title, ask };
    else table.read(thing, card.name);
  }
</script>

<ul class="labels" data-zone="helpers/{seat}" aria-label="What else {names[seat]} has">
  {#each goals as card, index (index)}
    {const thing = $derived(`goals/${seat}:${card.name}`)}
    {const points = $derived(holdings.goal_points.at(index))}
    {const scored = $derived(points === undefined ? undefined : `It scored ${pointsOf(points)}.`)}
    <Label
      {card}
      {thing}
      label="{names[seat]}’s goal, {card.name}: {card.text} {scored ?? ''}"
      words={card.name}
      onclick={() => table.read(thing, card.name, scored)}
    >
      {#if points !== undefined}<b class="pill">{signed(points)}</b>{/if}
    </Label>
  {:else}
    {#if holdings.goals}
      <Label
        thing="goals/{seat}"
        label="{names[seat]} has {plural(holdings.goals, 'secret goal')}"
        words={holdings.goals > 1 ? `${holdings.goals} goals` : "Secret goal"}
        onclick={() => model.tell(`${names[seat]}’s goal is secret until the End of the Season.`)}
      />
    {/if}
  {/each}
  {#each helpers as [name, copies] (name)}
    {const counters = $derived(effects.counters[name])}
    {const [card, thing] = $derived([model.card(name), `helpers/${seat}:${name}`] as const)}
    <Label
      {card}
      {thing}
      label="{names[seat]}’s helper {name}{copies > 1 ? `, ${copies} copies` : ''}{counters
        ? `, ${plural(counters, 'counter')}`
        : ''}: {card.text}"
      words={name}
      onclick={() => touchHelper(thing, card)}
    >
      {#if copies > 1}<b class="pill">×{copies}</b>{/if}
      {#if counters}<Counters {counters} />{/if}
    </Label>
  {/each}
  {#each lasting as rule, index (index)}<LastingEffect {rule} />{/each}
  {#if holdings.points}
    <li class="pill points">
      {signed(holdings.points)}<span class="words">
        &nbsp;point{Math.abs(holdings.points) === 1 ? "" : "s"}
      </span>
    </li>
  {/if}
</ul>

<style>
  ul {
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 4px 5px;
    min-height: var(--label);
    margin-bottom: calc(var(--label) * -0.4 - var(--gap));
  }
  .points {
    margin-left: auto;
    padding-block: 0.25em;
    background: var(--sun);
    font-size: calc(var(--label) * 0.47);
  }
</style>
