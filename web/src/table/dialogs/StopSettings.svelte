<!-- Where this seat is asked whether to step in. -->
<script lang="ts">
  import { noteStops } from "../../lib/storage";
  import Segments from "../../lib/Segments.svelte";
  import type { Passing } from "../../protocol";
  import { getLiveTable } from "../context.svelte";

  type When = Passing["stops"][string];

  const { model, names, people } = getLiveTable();
  const { game, stops } = model.welcome!;
  const shared = people.length > 1;
  const always = { value: "always", label: "Always" };
  const choices = shared
    ? [{ value: "able", label: "Countdown" }, always]
    : [{ value: "able", label: "When I can play" }, always, { value: "never", label: "Never" }];
  const seat = $derived(model.shown!.seat);

  function shownFor(key: string): When {
    const when = model.passing?.stops[key] ?? "able";
    return shared && when === "never" ? "able" : when;
  }

  function change(key: string, when: When) {
    model.setStops({ [key]: when });
    noteStops(game, { ...model.passing?.stops, [key]: when });
  }
</script>

<h3>{shared && seat !== null ? `${names[seat]}’s stops` : "Stops"}</h3>
{#if seat === null}
  <p class="help">Each person sets their own, while their hand is shown.</p>
{:else}
  <p class="help">
    {shared
      ? "A countdown is the same whatever you hold, so it gives nothing away. Always waits for you."
      : model.welcome!.is_online
        ? "Each window lasts three seconds whatever you hold, so it gives nothing away. Always waits for you, and Never passes at once."
        : "When the game waits for you to step in. Everywhere else, it passes for you."}
  </p>
  {#each [false, true] as own (own)}
    <h4 class="eyebrow">{own ? "In your turn" : "In their turn"}</h4>
    <div class="stops">
      {#each stops.filter((stop) => stop.own_turn === own) as { key, label } (key)}
        <Segments {label} {choices} value={shownFor(key)} onchange={(when) => change(key, when as When)} />
      {/each}
    </div>
  {/each}
{/if}

<style>
  h3 {
    margin-top: 1rem;
    font: 700 1rem/1.45 var(--body);
  }
  h4 {
    margin: 0.7rem 0 0.2rem;
  }
  .stops {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.5rem 1.2rem;
  }
  .stops :global(legend) {
    font-size: 0.92rem;
    font-weight: 400;
  }
  .stops :global(fieldset > div) {
    margin-top: 0;
    font-size: 0.9rem;
  }
</style>
