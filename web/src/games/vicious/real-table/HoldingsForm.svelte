<!-- A garden's helpers, goals and other points, for a set that has them. -->
<script lang="ts">
  import { capital } from "../../../lib/words";
  import { CATEGORIES, signed } from "../words";
  import { cardCalled, holdsCounters, scoresByItsPlace, type Box } from "./box";
  import CardPicker from "./CardPicker.svelte";
  import Count from "./Count.svelte";
  import { hostsIn, MAX_CARDS, readPoints } from "./pad";
  import type { Scoring } from "./scoring.svelte";

  let { scoring, box }: { scoring: Scoring; box: Box } = $props();

  const STEPS = [-5, -1, 1, 5];

  const { pad, seat } = $derived(scoring);
  const garden = $derived(pad.gardens[seat]);
  const hosts = $derived(hostsIn(garden, box));
  const copiesOf = (name: string) => garden.helpers.filter((helper) => helper.name === name).length;

  function setCopies(name: string, copies: number) {
    scoring.changeGarden((garden) => {
      const had = garden.helpers.filter((helper) => helper.name === name);
      garden.helpers = garden.helpers.filter((helper) => helper.name !== name);
      for (let copy = 0; copy < copies; copy++) garden.helpers.push(had[copy] ?? { name, on: null });
    });
  }

  function toggleGoal(name: string) {
    scoring.changeGarden((garden) => {
      const others = garden.goals.filter((goal) => goal !== name);
      garden.goals = others.length < garden.goals.length ? others : [...others, name];
    });
  }

  function goalHolder(name: string) {
    if (garden.goals.includes(name)) return seat;
    return box.copies(name) > 1 ? -1 : pad.gardens.findIndex(({ goals }) => goals.includes(name));
  }
</script>

{#if box.helpers.length}
  <section aria-labelledby="helpers">
    <h2 id="helpers">Helpers</h2>
    <CardPicker
      {scoring}
      cards={box.helpers}
      holderOf={(name) => (copiesOf(name) ? seat : -1)}
      onpick={(name) => setCopies(name, copiesOf(name) ? 0 : 1)}
    />
    {#each box.helpers.filter(({ name }) => copiesOf(name) && box.copies(name) > 1) as { name } (name)}
      <div class="row" data-vicious="helper">
        <b>{name}</b>
        <Count
          label="Copies of {name}"
          value={copiesOf(name)}
          shown={Math.min(3, box.copies(name))}
          most={box.copies(name)}
          onchange={(copies) => setCopies(name, copies)}
        />
      </div>
    {/each}
    {#each garden.helpers as { name, on, counters }, index (index)}
      {const card = $derived(cardCalled(box.helpers, name))}
      {#if card && holdsCounters(card)}
        <b>Counters on {name}</b>
        <Count
          label="Counters on {name}"
          value={counters ?? 0}
          shown={7}
          most={MAX_CARDS}
          onchange={(counters) =>
            scoring.changeGarden((garden) => (garden.helpers[index].counters = counters))}
        />
      {/if}
      {#if card && scoresByItsPlace(card)}
        <label class="row">
          <b>{name} is on</b>
          <select
            bind:value={
              () => hosts.find((host) => host === on) ?? null,
              (host) => scoring.changeGarden((garden) => (garden.helpers[index].on = host))
            }
          >
            <option value={null}>Nothing</option>
            {#each hosts as host (host)}
              <option value={host}>{CATEGORIES.includes(host) ? `${capital(host)} Plot` : host}</option>
            {/each}
          </select>
        </label>
      {/if}
    {/each}
  </section>
{/if}

{#if box.goals.length}
  <section aria-labelledby="goals">
    <h2 id="goals">Secret goal</h2>
    <CardPicker {scoring} cards={box.goals} holderOf={goalHolder} onpick={toggleGoal} />
  </section>
{/if}

{#if box.hasEffects}
  <section aria-labelledby="other-points">
    <div class="row">
      <h2 id="other-points">Other points</h2>
      <div class="points">
        {#each STEPS as step, index (step)}
          {#if index === STEPS.length / 2}<output aria-labelledby="other-points">
              {signed(garden.points)}
            </output>{/if}
          <button
            class="choice"
            aria-label="{step < 0 ? 'Take off' : 'Add'} {Math.abs(step)}"
            onclick={() =>
              scoring.changeGarden((garden) => (garden.points = readPoints(garden.points + step)))}
          >
            {signed(step)}
          </button>
        {/each}
      </div>
    </div>
    <p class="help">Those that cards gained or lost you during the season.</p>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin-top: 0.8rem;
  }
  h2 {
    color: var(--accent);
    font-size: 1.25rem;
  }
  .row {
    display: grid;
    grid-template-columns: 2fr minmax(0, 3fr);
    align-items: center;
    gap: 0.5rem;
  }
  .points {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    align-items: center;
    gap: 0.2rem;
    font-weight: 800;
    text-align: center;
  }
  .points button {
    min-height: 2.75rem;
    padding: 0;
    text-align: center;
  }
  output {
    font-size: 1.2rem;
    font-weight: 900;
  }
</style>
