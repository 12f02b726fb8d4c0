<!-- Picks a sheet. It can be downloaded to edit, and an uploaded one is kept as a card set. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import { plural } from "../../lib/words";
  import type { Preview } from "../../protocol";
  import { SheetUpload } from "../../sets/sheetUpload.svelte";
  import Faults from "../../sets/Faults.svelte";
  import { setPage } from "../../shell/cardSets";
  import { BUILT_IN, sourceOfSet, type Sheets } from "./sheets.svelte";

  /** With `none`, no sheet need be chosen. */
  type Props = { label: string; none?: string; sheets: Sheets; source: string };
  let { label, none, sheets, source = $bindable() }: Props = $props();

  const id = $props.id();
  const draft = untrack(() => new SheetUpload(sheets.game, sheets.mostBytes));
  let keptId = $state("");
  let busy = $state(false);
  let isOver = $state(false);
  let fileName = $state("");
  /** Or the sheet that was chosen before would be studied in its place. */
  const isUnready = $derived(!!fileName && !keptId);

  function choose(chosen: string) {
    [source, fileName, keptId] = [chosen, "", ""];
    draft.clear();
  }

  async function take(files: File[]) {
    if (!files.length || busy) return;
    [busy, keptId, fileName] = [true, "", files[0].name];
    await draft.take(files);
    try {
      if (draft.read?.preview.gallery) {
        keptId = (await sheets.keep(draft.read.sheet)).id;
        source = sourceOfSet(keptId);
      }
    } catch (error) {
      draft.problem = (error as Error).message;
    }
    busy = false;
  }

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    void take([...(input.files ?? [])]);
    input.value = ""; // Or picking the same file again would not count as a change.
  }

  function dragged(event: DragEvent) {
    event.preventDefault();
    isOver = event.type === "dragover";
    if (event.type === "drop") void take([...(event.dataTransfer?.files ?? [])]);
  }

  function readingWords({ use, gallery }: Preview): string {
    const count = (change: string) => gallery!.cards.filter((card) => card.change === change).length;
    const parts = [
      count("new") && plural(count("new"), "new card"),
      count("changed") && plural(count("changed"), "changed card"),
      gallery!.left_out.length && `${gallery!.left_out.length} left out`,
    ].filter(Boolean);
    const how = use === "whole" ? "a whole set. Against the built-in one" : "additions to the built-in set";
    return `Read as ${how}: ${parts.join(", ") || "no card differs"}.`;
  }
</script>

<div
  class={["field", { isOver }]}
  role="group"
  aria-labelledby="{id}-label"
  ondragover={dragged}
  ondragleave={dragged}
  ondrop={dragged}
>
  <label id="{id}-label" for={id}><b>{label}</b></label>
  <div class="buttons">
    <select
      {id}
      bind:value={() => (isUnready ? "?" : source), choose}
      {@attach (select) => select.setCustomValidity(isUnready ? "Choose a sheet that can be played." : "")}
    >
      {#if isUnready}<option value="?" disabled>{fileName}</option>{/if}
      {#if none}<option value="">{none}</option>{/if}
      {#each sheets.choices as choice (choice.source)}<option value={choice.source}>
          {choice.label}
        </option>{/each}
    </select>
    {#if !none}
      <a class="button" href={sheets.downloadUrl(source)} download><Glyph name="download" />Download</a>
    {/if}
    <label class="button">
      <Glyph name="upload" />Upload
      <input class="visually-hidden" type="file" accept=".xlsx,.ods,.csv,.tsv,.txt" onchange={picked} />
    </label>
  </div>
  <p class="help" role="status">
    {#if busy}
      Reading the sheet…
    {:else if keptId && draft.read}
      {readingWords(draft.read.preview)}
      <a href={setPage(sheets.game, keptId)} target="_blank">See the cards</a>
    {:else if source === BUILT_IN && !none && !isUnready}
      Download it, change it in any spreadsheet program, and upload it here.
    {/if}
  </p>
  {#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}
  {#if draft.read && !busy}
    {const { sheet, preview } = $derived(draft.read)}
    {#if !preview.gallery}
      <p class="problem" role="alert">
        <bdi>{sheet.fileName}</bdi> has {plural(preview.faults.length, "fault")}. Mend it, and upload it
        again.
      </p>
      <Faults faults={preview.faults} />
    {:else if preview.notices.length}
      <ul class="help bullets">
        {#each preview.notices as { row, cause }, index (index)}<li>
            {row ? `Row ${row}: ` : ""}{cause}
          </li>{/each}
      </ul>
    {/if}
  {/if}
</div>

<style>
  .field select {
    flex: 99 1 14rem;
  }
  .button {
    padding: 0 0.8rem;
  }
  .isOver {
    border-radius: 0.4rem;
    outline: 3px dashed var(--accent);
    outline-offset: 0.4rem;
  }
  ul {
    overflow-wrap: anywhere;
  }
</style>
