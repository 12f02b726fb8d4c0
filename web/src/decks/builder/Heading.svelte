<!-- The deck's name, and what can be done with it as a whole. -->
<script lang="ts">
  import ConfirmDialog from "../../lib/ConfirmDialog.svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import { go } from "../../lib/route.svelte";
  import { Task } from "../../lib/task.svelte";
  import ShareButton from "../../online/links/ShareButton.svelte";
  import type { DeckList, SetSummary } from "../../protocol";
  import { copyName, labPage, playPage } from "../../shell/cardSets";
  import { getBuilder, partsOf } from "./context";
  import { begin, MAX_NAME_LENGTH, UNNAMED } from "./editor.svelte";
  import ExportDialog from "../import-export/ExportDialog.svelte";
  import ImportDialog from "../import-export/ImportDialog.svelte";
  import type { Box } from "../requests";
  import { deckPage, seatDecks, seatedDecks, myDecksPage } from "../saved";

  const STATUSES = {
    untouched: "No changes yet",
    saving: "Saving…",
    saved: "Saved",
    failed: "Not saved yet",
  };

  let { box, sets }: { box: Box; sets: SetSummary[] } = $props();
  const builder = getBuilder();
  const { editor } = builder;

  let shown: "import" | "export" | "more" | "delete" | null = $state(null);
  let typed = $state("");
  const task = new Task();
  const name = $derived(editor.deck.name.trim() || UNNAMED);
  const close = () => ([shown, task.problem] = [null, ""]);

  function take({ name: listed, cards }: DeckList) {
    editor.change({ cards, ...(listed && name === UNNAMED && { name: listed }) });
    close();
  }

  function add(list: DeckList) {
    const most = builder.catalogue.most_cards;
    const sums = Object.entries(list.cards).map(([card, n]) => [
      card,
      Math.min(n + editor.copies(card), most),
    ]);
    take({ ...list, cards: { ...editor.deck.cards, ...Object.fromEntries(sums) } });
  }

  async function save() {
    if (editor.status === "untouched") editor.keep();
    await editor.close();
  }

  async function openLab(tool: "print" | "report") {
    await save();
    go(`${labPage(box.game, box.cardSet ?? undefined)}?${new URLSearchParams({ tool, deck: editor.id })}`);
  }

  async function play() {
    await save();
    seatDecks(box.game, [`saved:${editor.id}`, ...seatedDecks(box.game).slice(1)]);
    go(playPage(box.game, box.cardSet ?? undefined));
  }

  async function remove() {
    await editor.delete();
    go(myDecksPage(box.game, box.cardSet));
  }
</script>

<header>
  <h1 class="visually-hidden">Deck builder</h1>
  <div class="title">
    <a class="button" href={myDecksPage(box.game, box.cardSet)} aria-label="Decks">
      <Glyph name="back" /><span class="word">Decks</span>
    </a>
    <input
      type="text"
      aria-label="Name of the deck"
      maxlength={MAX_NAME_LENGTH}
      placeholder={UNNAMED}
      value={editor.deck.name}
      oninput={(event) => editor.rename(event.currentTarget.value)}
    />
    <span class={["help", "status", editor.status]} data-saving={editor.status}>
      {#if editor.status === "saved"}<Glyph name="tick" />{/if}{STATUSES[editor.status]}
    </span>
  </div>
  <div class="actions">
    <button class="button" aria-label="Undo" disabled={!editor.canUndo} onclick={() => editor.undo()}>
      <Glyph name="undo" /><span class="word">Undo</span>
    </button>
    <button class="button" onclick={() => (shown = "import")}>Paste</button>
    <button class="button" onclick={() => (shown = "export")}>Export</button>
    <button class="button" aria-label="More" onclick={() => (shown = "more")}><Glyph name="more" /></button>
    <button class="button primary" onclick={play}>Play</button>
  </div>
</header>

{#if shown === "import"}
  <ImportDialog
    {box}
    bind:typed
    actions={{ "Add to the deck": add, "Replace the deck": take }}
    onclose={close}
  />
{:else if shown === "export"}
  <ExportDialog
    {box}
    {name}
    cards={Object.fromEntries(partsOf(builder).flatMap((part) => part.cards))}
    onclose={close}
  />
{:else if shown === "more"}
  <Dialog title={name} width="22rem" problem={task.problem} onclose={close}>
    <label>
      <b>Card set</b>
      <select
        value={box.cardSet ?? ""}
        onchange={(event) => editor.change({ card_set: event.currentTarget.value || null })}
      >
        <option value="">Built-in set</option>
        {#each sets as set (set.id)}<option value={set.id}>{set.name}</option>{/each}
      </select>
    </label>
    <button class="button" onclick={() => begin({ ...editor.deck, name: copyName(name) }, true)}>
      Make a copy
    </button>
    <button class="button" onclick={() => openLab("print")}><Glyph name="printer" />Print</button>
    <button class="button" onclick={() => openLab("report")}><Glyph name="scores" />Study in the lab</button>
    {#if editor.status !== "untouched"}
      <ShareButton noun="deck" path={deckPage(box.game, editor.id)}>
        Whoever has the link can look at this deck, play it and copy it, but not change it.
      </ShareButton>
    {/if}
    {#if editor.owner === "you"}
      <button class="button" onclick={() => (shown = "delete")}>Delete</button>
    {:else}
      <button class="button" onclick={() => task.run(remove)}>Remove from my list</button>
    {/if}
  </Dialog>
{:else if shown === "delete"}
  <ConfirmDialog title="Delete this deck?" answer="Delete the deck" onconfirm={remove} onclose={close}>
    <p><b><bdi>{name}</bdi></b> will be gone for good. Tables that were dealt with it keep their copy.</p>
  </ConfirmDialog>
{/if}

<style>
  header,
  .title,
  .actions {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  header {
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
  }
  .title {
    flex: 99 1 22rem;
  }
  .actions,
  .actions .button {
    flex: 1 1 auto;
  }
  .button {
    padding: 0 0.75rem;
  }
  .actions .primary {
    padding: 0 1.4rem;
  }
  input[type="text"] {
    flex: 1;
    width: 0;
    max-width: 30rem;
    font: 700 clamp(1.1rem, 2.5vw, 1.45rem) var(--display);
    text-overflow: ellipsis;
  }
  .status {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    width: 4.4rem;
    font-weight: 700;
    line-height: 1.1;
  }
  .failed {
    color: var(--alarm);
  }
  label {
    display: grid;
  }
  @media (max-width: 34rem) {
    .word {
      display: none;
    }
  }
</style>
