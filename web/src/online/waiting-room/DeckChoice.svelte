<!-- The deck that a seat in a waiting room brings. The server says if it can't be played here. -->
<script lang="ts">
  import { onMount } from "svelte";
  import ImportDialog from "../../decks/import-export/ImportDialog.svelte";
  import { myDecks, myDecksPage, type MyDeck } from "../../decks/saved";
  import type { ChooseDeck, DeckList, Waiting } from "../../protocol";
  import { getLiveTable } from "../../table/context.svelte";

  let { room, seat }: { room: Waiting; seat: number } = $props();

  const { client } = getLiveTable();
  const place = $derived(room.seats[seat]);
  let mine: MyDeck[] = $state.raw([]);
  let pasting = $state(false);
  let list = $state("");

  const load = () =>
    void myDecks(room.game).then(
      (found) => (mine = found),
      () => {},
    );
  const bring = (deck: ChooseDeck["deck"]) => client.send({ type: "deck", seat, deck });
  onMount(load);

  function choose(select: HTMLSelectElement) {
    const [, kind, which] = /^(\w*):?(.*)$/s.exec(select.value)!;
    const saved = mine.find(({ id }) => kind === "saved" && id === which);
    if (saved) bring({ name: saved.name, cards: saved.cards });
    else if (kind === "listed") bring(which);
    else pasting = kind === "paste";
    select.value = ""; // It shows what the server has, which changes when the server agrees.
  }

  function paste({ name, cards }: DeckList) {
    bring({ name: name || `${place.name}’s deck`, cards });
    pasting = false;
  }
</script>

<svelte:window onfocus={load} />

<div>
  <select aria-label="Deck for {place.name}" onchange={(event) => choose(event.currentTarget)}>
    <option value="" hidden selected>{place.deck}</option>
    {#if mine.length}
      <optgroup label="Your decks">
        {#each mine as { id, name } (id)}<option value="saved:{id}">{name}</option>{/each}
      </optgroup>
    {/if}
    <optgroup label="The set’s decks">
      {#each room.decks as { name, colors } (name)}
        <option value="listed:{name}">{name} ({colors.join(" and ")})</option>
      {/each}
    </optgroup>
    {#if !room.set_name}<option value="paste">Paste a list…</option>{/if}
  </select>
  <a href={myDecksPage(room.game)} target="_blank">Build one</a>
</div>

{#if pasting}
  <ImportDialog
    box={{ game: room.game, cardSet: null }}
    bind:typed={list}
    actions={{ "Play this deck": paste }}
    onclose={() => (pasting = false)}
  />
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }
  select {
    flex: 1;
    width: 0;
  }
  a {
    font-size: 0.88rem;
  }
</style>
