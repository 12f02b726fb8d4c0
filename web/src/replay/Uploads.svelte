<!-- The records that this player has uploaded. -->
<script lang="ts">
  import Dialog from "../lib/Dialog.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { when } from "../lib/words";
  import type { About, UploadedRecord } from "../protocol";
  import { deleteRecord, fetchUploads } from "./api";

  let { games }: { games: About[] } = $props();

  let uploads: UploadedRecord[] = $state.raw([]);
  let deleting: UploadedRecord | null = $state.raw(null);
  let problem = $state("");
  const titleOf = (game: string) => games.find((about) => about.name === game)?.title;
  const close = () => ([deleting, problem] = [null, ""]);

  fetchUploads().then((found) => (uploads = found.filter(({ game }) => titleOf(game))), Boolean);

  async function remove({ id }: UploadedRecord) {
    try {
      await deleteRecord(id);
      uploads = uploads.filter((each) => each.id !== id);
      close();
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

{#if uploads.length}
  <details>
    <summary>Your uploaded records ({uploads.length})</summary>
    <ul>
      {#each uploads as upload (upload.id)}
        <li>
          <a href="/replay/{upload.id}">
            <b><bdi>{upload.file_name}</bdi></b>
            <small class="hint">{titleOf(upload.game)} · {when(upload.created)}</small>
          </a>
          <button aria-label="Delete {upload.file_name}" title="Delete" onclick={() => (deleting = upload)}>
            <Glyph name="close" />
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

{#if deleting}
  <Dialog title="Delete this record?" onclose={close}>
    <p>Links to the replay of <b><bdi>{deleting.file_name}</bdi></b> will stop working.</p>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#snippet footer()}
      <button class="button" onclick={close}>Cancel</button>
      <button class="button danger" onclick={() => remove(deleting!)}>Delete the record</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  details {
    max-width: 30rem;
    margin: 0.6rem auto 0;
  }
  summary {
    padding: 0.6rem 0;
    font-weight: 700;
    text-align: center;
    cursor: pointer;
  }
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--rule);
  }
  a {
    display: grid;
    flex: 1;
    padding: 0.4rem 0;
    text-decoration: none;
  }
  a,
  p {
    overflow-wrap: anywhere;
  }
  li button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
  }
</style>
