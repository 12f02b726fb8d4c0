<!-- A kept set, or without one the built-in set. -->
<script lang="ts">
  import { shelfPage } from "../decks/saved";
  import { uiOf } from "../games";
  import { deleteSet, fetchGallery, renameSet, sheetUrl } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { forgetSet, noteUsualSet, usualSet } from "../lib/remembered";
  import { go } from "../lib/route.svelte";
  import type { About, SetSummary } from "../protocol";
  import { costsPage, labPage, MOST_NAME_LENGTH, playPage, setPage } from "../shell/known";
  import Gallery from "./Gallery.svelte";

  const FORMATS = { xlsx: "xlsx", ods: "ods", csv: "CSV" };

  type Props = { about: About; set?: SetSummary; onchange: (set: SetSummary) => void };
  let { about, set, onchange }: Props = $props();

  const id = $derived(set?.id);
  let asking: "rename" | "delete" | null = $state(null);
  let name = $state("");
  let problem = $state("");
  const close = () => (asking = null);

  function ask(question: typeof asking) {
    [asking, name, problem] = [question, set!.name, ""];
  }

  async function confirm(event: SubmitEvent) {
    event.preventDefault();
    try {
      if (asking === "rename") {
        onchange(await renameSet(id!, name));
        close();
      } else {
        forgetSet((await deleteSet(id!)).id);
        go(setPage(about.name));
      }
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

<section class="panel">
  <div class="row">
    <div class="title">
      <h2><bdi>{set?.name ?? "Built-in set"}</bdi></h2>
      {#if set}
        {#if set.file_name}<p>From <bdi>{set.file_name}</bdi>. To change it, upload the edited sheet.</p>{/if}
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
    {#if about.has_decks}<a class="button" href={shelfPage(about.name, id)}>Build a deck</a>{/if}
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
        <button class="button" onclick={() => ask("rename")}>Rename</button>
        <button class="button" onclick={() => ask("delete")}>Delete</button>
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
  <Dialog title={asking === "rename" ? "Rename this set" : "Delete this set?"} onclose={close}>
    <form id="question" onsubmit={confirm}>
      {#if asking === "rename"}
        <input
          type="text"
          aria-label="Name of the set"
          maxlength={MOST_NAME_LENGTH}
          required
          data-lit
          bind:value={name}
        />
      {:else}
        <p>
          <b><bdi>{name}</bdi></b> will be gone for good. Tables that were dealt with it keep their cards.
        </p>
      {/if}
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </form>
    {#snippet footer()}
      <button class="button" onclick={close}>Cancel</button>
      <button class={["button", asking === "rename" ? "primary" : "danger"]} form="question">
        {asking === "rename" ? "Save the name" : "Delete the set"}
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
