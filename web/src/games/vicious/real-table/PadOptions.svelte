<!-- How the game on the score pad was played. -->
<script lang="ts">
  import Segments from "../../../lib/Segments.svelte";
  import type { SetSummary } from "../../../protocol";
  import type { Scoring } from "./scoring.svelte";

  type Props = { scoring: Scoring; sets: SetSummary[]; cardSet: string | null };
  let { scoring, sets, cardSet }: Props = $props();

  const { pad } = $derived(scoring);
</script>

{#snippet flag(key: "solo" | "fernBonuses" | "stacked", label: string)}
  <label class="tick">
    <input
      type="checkbox"
      checked={pad[key]}
      onchange={() => scoring.change((pad) => (pad[key] = !pad[key]))}
    />
    {label}
  </label>
{/snippet}

<details>
  <summary>Teams, solo, house rules and card set</summary>
  <div>
    {#if scoring.teamChoices.length > 1}
      <Segments
        label="Teams"
        help="Enter the gardens in turn order: teammates sit apart."
        choices={scoring.teamChoices}
        value={scoring.teams}
        onchange={(teams) => scoring.change((pad) => (pad.teams = teams as number))}
      />
    {:else}
      <p class="help">Teams need four or six players.</p>
    {/if}
    {#if pad.gardens.length === 2}{@render flag("solo", "Solo, against Fern")}{/if}
    {#if pad.solo}{@render flag("fernBonuses", "Fern scores her cards’ bonuses")}{/if}
    {@render flag("stacked", "Markers stack: tap one again for more")}
    <label class="tick">
      Card set
      <select bind:value={() => cardSet, (id) => scoring.change((pad) => (pad.cardSet = id))}>
        <option value={null}>Built-in set</option>
        {#each sets as set (set.id)}<option value={set.id}>{set.name}</option>{/each}
      </select>
    </label>
  </div>
</details>

<style>
  summary {
    color: var(--accent);
    font-weight: 800;
    line-height: 2.75rem;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding-bottom: 0.6rem;
  }
  label {
    min-height: 2.75rem;
    font-weight: 700;
  }
  select {
    flex: 1;
    width: 0;
  }
</style>
