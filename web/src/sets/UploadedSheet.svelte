<!-- A sheet that has been read but not yet kept: its faults, or its cards. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { myDecksPage } from "../decks/saved";
  import { keepSet } from "../lib/api";
  import Glyph from "../lib/Glyph.svelte";
  import Panel from "../lib/Panel.svelte";
  import { go } from "../lib/route.svelte";
  import Segments from "../lib/Segments.svelte";
  import { Task } from "../lib/task.svelte";
  import { plural } from "../lib/words";
  import type { Preview, SetSummary } from "../protocol";
  import { labPage, MAX_NAME_LENGTH, playPage } from "../shell/cardSets";
  import type { SheetUpload } from "./sheetUpload.svelte";
  import Faults from "./Faults.svelte";
  import Gallery from "./Gallery.svelte";

  const USES = [
    { value: "whole", label: "A whole set" },
    { value: "extra", label: "Additions to the built-in set" },
  ];
  const USE_HELP = {
    whole: "It was read as a whole set: these are all the cards there are.",
    extra: "It was read as additions: its rows add to the built-in cards, or change those of the same name.",
  };

  type Props = {
    draft: SheetUpload;
    sets: SetSummary[];
    setId?: string;
    onkept: (set: SetSummary) => void;
    onagain: () => void;
  };
  let { draft, sets, setId, onkept, onagain }: Props = $props();

  const { sheet, preview, at } = $derived(draft.read!);
  let name = $state(untrack(usualName));
  let replace = $state(true);
  const task = new Task();
  const namesakes = $derived(sets.filter((set) => set.owner !== "other" && set.name === name.trim()));
  const namesake = $derived(namesakes.find((set) => set.id === setId) ?? namesakes.at(0));

  /** That of the set that this file made, or else the file's own. Among copies, only the open one will do. */
  function usualName(): string {
    const stem = [...sheet.fileName.replace(/(.)\.[^.]*$/, "$1")].slice(0, MAX_NAME_LENGTH).join("");
    const made = sets.filter((set) => set.owner !== "other" && set.file_name === sheet.fileName);
    return (made.length === 1 ? made[0] : made.find((set) => set.id === setId))?.name ?? stem;
  }

  async function keep(event: SubmitEvent) {
    event.preventDefault();
    const next = (event.submitter as HTMLButtonElement | null)?.value;
    await task.run(async () => {
      const set = await keepSet(sheet, name, replace ? namesake?.id : undefined);
      if (next === "play") go(playPage(set.game, set.id));
      else if (next === "build") go(myDecksPage(set.game, set.id));
      else if (next === "lab") go(labPage(set.game, set.id));
      else onkept(set);
    });
  }

  /** Each reading comes into view, and is where the keyboard goes on from. */
  function arrive(heading: HTMLElement) {
    void sheet.data;
    heading.focus({ preventScroll: true });
    heading.closest("section")!.scrollIntoView({ block: "start" });
  }
</script>

<Panel tone={preview.gallery ? "good" : "bad"} aria-label="Uploaded sheet">
  <div class="row">
    <div class="grow">
      <h2 tabindex="-1" {@attach arrive}>
        <bdi>{sheet.fileName}</bdi>
        {preview.gallery ? "is ready to play" : `has ${plural(preview.faults.length, "fault")}`}
      </h2>
      <p class="help">
        Read at {new Date(at).toLocaleTimeString()}.
        {preview.gallery ? "Not kept yet." : "Mend the sheet, save it, and upload it again."}
      </p>
    </div>
    <button class={["button", { primary: !preview.gallery }]} onclick={onagain}>
      <Glyph name="upload" />{preview.gallery ? "Upload it again" : "Pick the mended file"}
    </button>
  </div>
  {#if !preview.gallery}<Faults faults={preview.faults} />{/if}
  <Segments
    label="Read the sheet as"
    help={USE_HELP[preview.use]}
    choices={USES}
    value={preview.use}
    onchange={(use) => draft.readAs(use as Preview["use"])}
  />
  {#if preview.notices.length}
    <details open={preview.notices.length <= 5}>
      <summary>{plural(preview.notices.length, "notice")}</summary>
      <ul class="bullets">
        {#each preview.notices as { row, column, cause }, index (index)}<li>
            {#if row}<b>Row {row}{column && `, ${column}`}:</b>{/if}
            {cause}
          </li>{/each}
      </ul>
    </details>
  {/if}
  {#if preview.gallery}
    <form class="row" onsubmit={keep}>
      <label class="name grow">
        <b>Name of the set</b>
        <input type="text" maxlength={MAX_NAME_LENGTH} required bind:value={name} />
      </label>
      {#if namesake}
        <label class="tick replace">
          <input type="checkbox" bind:checked={replace} />Replace the kept set of this name
        </label>
      {/if}
      <button class="button" disabled={task.isBusy || draft.busy}>Keep this set</button>
      {#if preview.gallery.decks.length}
        <button class="button" value="build" disabled={task.isBusy || draft.busy}>Build a deck</button>
      {/if}
      <button class="button" value="lab" disabled={task.isBusy || draft.busy}>Study or print</button>
      <button class="button primary" value="play" disabled={task.isBusy || draft.busy}>
        Play with this set
      </button>
    </form>
    {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
  {/if}
</Panel>

{#if preview.gallery}<Gallery game={sheet.game} gallery={preview.gallery} compared />{/if}

<style>
  h2 {
    font-size: clamp(1.3rem, 3vw, 1.6rem);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6rem 0.5rem;
  }
  .row > * {
    flex: 1 1 auto;
  }
  .row > .grow {
    flex: 99 1 16rem;
  }
  .name {
    display: grid;
    gap: 0.3rem;
  }
  .replace {
    min-height: 2.75rem;
    margin-right: 0.5rem;
  }
  ul {
    margin: 0.2rem 0 0;
    font-size: 0.92rem;
    overflow-wrap: anywhere;
  }
</style>
