<!-- A kept set, or without one the built-in set. -->
<script lang="ts">
  import { myDecksPage } from "../decks/saved";
  import { uiOf } from "../games";
  import { copySet, deleteSet, fetchGallery, removeFromList, renameSet, sheetUrl } from "../lib/api";
  import ConfirmDialog from "../lib/ConfirmDialog.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import Panel from "../lib/Panel.svelte";
  import { noteUsualSet, usualSet } from "../lib/storage";
  import { go } from "../lib/route.svelte";
  import ShareButton from "../online/links/ShareButton.svelte";
  import type { About, SetSummary } from "../protocol";
  import { copyName, costsPage, labPage, MAX_NAME_LENGTH, playPage, setPage } from "../shell/cardSets";
  import Gallery from "./Gallery.svelte";

  const FORMATS = { xlsx: "xlsx", ods: "ods", csv: "CSV" };
  const QUESTIONS = {
    rename: { title: "Rename this set", answer: "Save the name" },
    copy: { title: "Make your own copy", answer: "Make the copy" },
    delete: { title: "Delete this set?", answer: "Delete the set" },
    remove: { title: "Remove from your list?", answer: "Remove it" },
  };

  type Props = { about: About; set?: SetSummary; onchange: (set: SetSummary) => void };
  let { about, set, onchange }: Props = $props();

  const id = $derived(set?.id);
  let asking: keyof typeof QUESTIONS | null = $state(null);

  const asksName = $derived(asking === "rename" || asking === "copy");
  let name = $state("");

  function ask(question: typeof asking) {
    [asking, name] = [question, question === "copy" ? copyName(set!.name) : set!.name];
  }

  async function confirm() {
    if (asksName) {
      onchange(await (asking === "copy" ? copySet : renameSet)(id!, name));
    } else {
      await (asking === "delete" ? deleteSet(id!) : removeFromList("set", id!));
      if (usualSet(about.name) === id) noteUsualSet(about.name, null);
      go(setPage(about.name));
    }
  }
</script>

<Panel>
  <div class="row">
    <div class="title">
      <h2><bdi>{set?.name ?? "Built-in set"}</bdi></h2>
      {#if set}
        {#if set.blurb}<p>{set.blurb} It is our own expansion, shown with the built-in set.</p>
        {:else if set.owner === "other"}<p>This is someone else’s set. To change it, make a copy.</p>
        {:else if set.file_name}<p>
            From <bdi>{set.file_name}</bdi>. To change it, upload the edited sheet.
          </p>{/if}
        <label class="tick">
          <input
            type="checkbox"
            checked={usualSet(about.name) === id}
            onchange={(event) => noteUsualSet(about.name, event.currentTarget.checked ? id! : null)}
          />
          Use it for new games
        </label>
      {:else if about.credit}
        <p>This set is our stand-in: no card list for {about.title} is public.</p>
      {/if}
    </div>
    {#if about.has_decks}<a class="button" href={myDecksPage(about.name, id)}>Build a deck</a>{/if}
    {#if uiOf(about.name).realTable}
      <a class="button" href={costsPage(about.name, id)}>Type the printed costs</a>
    {/if}
    <a class="button" href={labPage(about.name, id)}>Study or print</a>
    <a class="button primary" href={playPage(about.name, id)}>Play with this set</a>
  </div>
  <div class="row tools">
    <div>
      {#each Object.entries(FORMATS) as [format, label] (format)}
        <a class="button" href={sheetUrl(about.name, id, format)} download aria-label="Download as {label}">
          <Glyph name="download" />{label}
        </a>
      {/each}
    </div>
    {#if set}
      <div>
        <ShareButton noun="set" path={setPage(about.name, id)} --share-flex="1 1 auto">
          Whoever has the link can look at this set, play with it and copy it, but not change it.
        </ShareButton>
        <button class="button" onclick={() => ask("copy")}>Make a copy</button>
        {#if set.owner !== "other"}<button class="button" onclick={() => ask("rename")}>Rename</button>{/if}
        {#if set.owner === "you"}
          <button class="button" onclick={() => ask("delete")}>Delete</button>
        {:else if !set.blurb}
          <button class="button" onclick={() => ask("remove")}>Remove from my list</button>
        {/if}
      </div>
    {/if}
  </div>
</Panel>

{#await fetchGallery(about.name, id) then gallery}
  <Gallery game={about.name} {gallery} compared={!!id} />
{:catch error}
  <p class="problem unloaded" role="alert">{error.message}</p>
{/await}

{#if asking}
  <ConfirmDialog
    {...QUESTIONS[asking]}
    harmless={asksName}
    onconfirm={confirm}
    onclose={() => (asking = null)}
  >
    {#if asksName}
      <input
        type="text"
        aria-label="Name of the set"
        maxlength={MAX_NAME_LENGTH}
        required
        data-lit
        bind:value={name}
      />
    {:else if asking === "remove"}
      <p><b><bdi>{name}</bdi></b> stays on the server, and its link brings it back.</p>
    {:else}
      <p>
        <b><bdi>{name}</bdi></b> will be gone for good. Tables that were dealt with it keep their cards.
      </p>
    {/if}
  </ConfirmDialog>
{/if}

<style>
  .row,
  .tools div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: center;
    gap: 0.6rem 0.5rem;
  }
  .title {
    flex: 99 1 20rem;
    overflow-wrap: anywhere;
  }
  .row > a,
  .tools .button {
    flex: 1 1 auto;
  }
  h2 {
    font-size: 1.6rem;
  }
  label {
    min-height: 2.75rem;
    font-weight: 700;
    width: fit-content;
  }
  .unloaded {
    margin-top: 1rem;
  }
  @media (max-width: 30rem) {
    .tools div {
      flex: 1 1 100%;
    }
  }
</style>
