<!-- Takes a record from the picker, or one dropped anywhere on the page, and opens its replay. -->
<script lang="ts">
  import { fetchLobby } from "../lib/api";
  import FilePicker from "../lib/FilePicker.svelte";
  import { go } from "../lib/route.svelte";
  import { Task } from "../lib/task.svelte";
  import { uploadRecord } from "./api";

  const task = new Task();

  async function open(files: File[]) {
    if (task.isBusy) return;
    const [file] = files;
    await task.run(async () => {
      if (files.length > 1) throw new Error("Open one record at a time.");
      const { most_record_bytes: most } = await fetchLobby();
      if (file.size > most) {
        throw new Error(`${file.name}: a record may be at most ${most / 1e6} MB.`);
      }
      const data = await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name} can’t be read. Is it a folder?`);
      });
      go(`/replay/${(await uploadRecord(file.name, data)).id}`);
    });
  }

  /** A file may be dropped far from here. */
  const reveal = (element: HTMLElement) => element.scrollIntoView({ block: "nearest" });
</script>

<div>
  <FilePicker label="Open a record" accept=".json,.gz,application/json,application/gzip" onfiles={open} />
  <p class="help" role="status">
    {#if task.isBusy}Reading the record…{:else}Watch a saved game again<span>
        : choose its file, or drop it here
      </span>.{/if}
  </p>
  {#if task.problem}<p class="problem" role="alert" {@attach reveal}>{task.problem}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 0.8rem;
  }
  .problem {
    width: 100%;
  }
  @media (pointer: coarse) {
    span {
      display: none;
    }
  }
</style>
