<!-- The decks of a study: the player's own beside the set's, and which of them are played or printed. -->
<script lang="ts">
  import { myDecksPage } from "../../decks/saved";
  import type { LabOverview } from "../../protocol";
  import { fetchDeckNames } from "../requests";
  import type { Form } from "./form.svelte";

  let { form, overview }: { form: Form; overview: LabOverview } = $props();
  const { tool, decks, printing } = $derived(form);
  let problem = $state("");

  $effect(() => {
    let isCurrent = true;
    const { ticked, sent } = decks;
    fetchDeckNames({ game: form.about.name, cards: form.cards, decks: sent }).then(
      (names) => {
        if (!isCurrent) return;
        decks.learn(names, ticked);
        [printing.decks, problem] = [printing.decks.filter((name) => decks.listed.includes(name)), ""];
      },
      (error) => isCurrent && (problem = error.message),
    );
    return () => (isCurrent = false);
  });

  const isOneDeck = $derived(tool === "test" || tool === "suggest");
  const summary = $derived.by(() => {
    const own = decks.sent.map(({ name }) => name);
    if (tool === "print")
      return [...printing.decks, ...own].join(", ") || "All, and one of each card that is in none";
    if (form.matchUp) return form.matchUp.join(" against ");
    const rivals = decks.sent.filter((_, at) => !isOneDeck || decks.ticked[at] !== decks.tested);
    return ["The set’s", ...rivals.map(({ name }) => name)].join(", ");
  });
</script>

{#snippet options(own: typeof decks.own)}
  {#if own.length}
    <optgroup label="Your decks">
      {#each own as { key, label } (key)}<option value={key}>{label}</option>{/each}
    </optgroup>
  {/if}
  <optgroup label="The set’s decks">
    {#each decks.listed as name (name)}<option value="listed:{name}">{name}</option>{/each}
  </optgroup>
{/snippet}

{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if isOneDeck}
  <label class="field">
    <b>Deck</b>
    <select required bind:value={decks.tested}>{@render options(decks.own)}</select>
  </label>
{/if}
<details class="fold" open={decks.isOpenAtFirst}>
  <summary>
    {isOneDeck || tool === "decks" ? "Opponents" : "Decks"} <small><bdi>{summary}</bdi></small>
  </summary>
  <div class="stack">
    {#if tool === "print"}
      <fieldset>
        <legend>The set’s decks</legend>
        {#each decks.listed as name (name)}
          <label class="tick"><input type="checkbox" value={name} bind:group={printing.decks} />{name}</label>
        {/each}
      </fieldset>
    {:else if form.takesMatchUp}
      <label class="tick">
        <input type="checkbox" bind:checked={decks.isMatchUp} />
        <span><b>Only one match-up</b><small>Otherwise every deck meets every other.</small></span>
      </label>
    {/if}
    {#if form.takesMatchUp && decks.isMatchUp}
      <div class="duel">
        {#each ["First deck", "Second deck"] as label, seat (label)}
          <label class="field">
            <b>{label}</b>
            <select required bind:value={decks.duel[seat]}>{@render options(decks.own)}</select>
          </label>
        {/each}
      </div>
    {:else}
      <fieldset>
        <legend>{tool === "print" ? "Your decks" : "Add your decks to the set’s"}</legend>
        {#each decks.own.filter(({ key }) => !isOneDeck || key !== decks.tested) as { key, label, size } (key)}
          <label class="tick">
            <input
              type="checkbox"
              checked={decks.added.includes(key)}
              disabled={!decks.ticked.includes(key) && decks.ticked.length >= overview.most_decks}
              onchange={() => decks.toggle(key)}
            />
            <span><bdi>{label}</bdi> <span class="help">{size} cards</span></span>
          </label>
        {:else}
          <p class="help">
            You have no other deck here. <a href={myDecksPage(form.about.name)}>Build one</a>
          </p>
        {/each}
      </fieldset>
    {/if}
  </div>
</details>

<style>
  fieldset .tick {
    min-height: 2.4rem;
    overflow-wrap: anywhere;
  }
  .duel {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 0.5rem;
  }
</style>
