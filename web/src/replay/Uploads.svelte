<!-- The records that this player has uploaded. -->
<script lang="ts">
  import ConfirmDialog from "../lib/ConfirmDialog.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { when } from "../lib/words";
  import type { About, UploadedRecord } from "../protocol";
  import { deleteRecord, fetchUploads } from "./api";

  let { games }: { games: About[] } = $props();

  let uploads: UploadedRecord[] = $state.raw([]);
  let deleting: UploadedRecord | null = $state.raw(null);

  const titleOf = (game: string) => games.find((about) => about.name === game)?.title;

  fetchUploads().then((found) => (uploads = found.filter(({ game }) => titleOf(game))), Boolean);

  async function remove({ id }: UploadedRecord) {
    await deleteRecord(id);
    uploads = uploads.filter((each) => each.id !== id);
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
            <small class="help">{titleOf(upload.game)} · {when(upload.created)}</small>
          </a>
          <button
            class="icon-button"
            aria-label="Delete {upload.file_name}"
            title="Delete"
            onclick={() => (deleting = upload)}
          >
            <Glyph name="close" />
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

{#if deleting}
  <ConfirmDialog
    title="Delete this record?"
    answer="Delete the record"
    onconfirm={() => remove(deleting!)}
    onclose={() => (deleting = null)}
  >
    <p>Links to the replay of <b><bdi>{deleting.file_name}</bdi></b> will stop working.</p>
  </ConfirmDialog>
{/if}

<style>
  details {
    max-width: 30rem;
    margin: 0.6rem auto 0;
  }
  summary {
    padding: 0.6rem 0;
    text-align: center;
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
    overflow-wrap: anywhere;
  }
</style>
