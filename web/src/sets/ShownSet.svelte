<!-- A kept set, or without one the built-in set. -->
<script lang="ts">
  import { myDecksPage } from "../decks/saved";
  import { uiOf } from "../games";
  import { copySet, deleteSet, fetchGallery, removeFromList, renameSet, sheetUrl } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import Glyph from "../lib/Glyph.svelte";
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
  let isBusy = $state(false);
  const asksName = $derived(asking === "rename" || asking === "copy");
  let name = $state("");
  let problem = $state("");
  const close = () => (asking = null);

  function ask(question: typeof asking) {
    [asking, name, problem] = [question, question === "copy" ? copyName(set!.name) : set!.name, ""];
  }

  async function confirm(event: SubmitEvent) {
    event.preventDefault();
    isBusy = true;
    try {
      if (asksName) {
        onchange(await (asking === "copy" ? copySet : renameSet)(id!, name));
        close();
      } else {
        await (asking === "delete" ? deleteSet(id!) : removeFromList("set", id!));
        if (usualSet(about.name) === id) noteUsualSet(about.name, null);
        go(setPage(about.name));
      }
    } catch (error) {
      problem = (error as Error).message;
    }
    isBusy = false;
  }
</script>

<section class="panel">
  <div class="row">
    <div class="title">
      <h2><bdi>{set?.name ?? "Built-in set"}</bdi></h2>
      {#if set}
        {#if set.owner === "other"}<p>This is someone else’s set. To change it, make a copy.</p>
        {:else if set.file_name}<p>
            From <bdi>{set.file_name}</bdi>. To change it, upload the edited sheet.
          </p>{/if}
        <label>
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
        {:else}
          <button class="button" onclick={() => ask("remove")}>Remove from my list</button>
        {/if}
      </div>
    {/if}
  </div>
</section>

{#await fetchGallery(about.name, id) then gallery}
  <Gallery game={about.name} {gallery} compared={!!id} />
{:catch error}
  <p class="problem" role="alert">{error.message}</p>
{/await}

{#if asking}
  <Dialog title={QUESTIONS[asking].title} onclose={close}>
    <form id="question" onsubmit={confirm}>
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
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </form>
    {#snippet footer()}
      <button class="button" onclick={close}>Cancel</button>
      <button class={["button", asksName ? "primary" : "danger"]} form="question" disabled={isBusy}>
        {asking && QUESTIONS[asking].answer}
      </button>
    {/snippet}
  </Dialog>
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
    color: var(--accent);
    font-size: 1.6rem;
  }
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    font-weight: 700;
  }
  form {
    display: grid;
    gap: 0.6rem;
    max-width: 26rem;
    overflow-wrap: anywhere;
  }
  section + .problem {
    margin-top: 1rem;
  }
  @media (max-width: 30rem) {
    .tools div {
      flex: 1 1 100%;
    }
  }
</style>
