<!-- Reads a list as it is typed, pasted or opened. No deck changes until one of `actions` is chosen. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import { plural } from "../../lib/words";
  import type { DeckList, Note } from "../../protocol";
  import { MAX_NAME_LENGTH } from "../builder/editor.svelte";
  import { readList, type Box } from "../requests";
  import { sizeOf } from "../saved";
  import DeckProblems from "../DeckProblems.svelte";

  const MAX_BYTES = 1_000_000;
  const EXAMPLE =
    "One card a line, with its count:\n\n4 Name\n4x Name\nName x4\n\nOr what a deck tool exports.";
  const TYPING_PAUSE = 200;

  type Props = {
    box: Box;
    typed: string;
    actions: Record<string, (list: DeckList) => void>;
    onclose: () => void;
  };
  let { box, typed = $bindable(), actions, onclose }: Props = $props();

  let list: DeckList | null = $state.raw(null);
  let problem = $state("");
  let busy = $state(false);
  let asked = 0;
  let timer = 0;

  const size = $derived.by(() => (list ? sizeOf(list.cards) : 0));
  const spelt = (notes: Note[]) => notes.map(({ line, text }) => (line ? `Line ${line}: ${text}` : text));

  async function read(source: string | File) {
    const mine = ++asked;
    busy = true;
    try {
      const blob = new Blob([source]);
      if (blob.size > MAX_BYTES) throw new Error("A deck list may be at most 1 MB, and this is larger.");
      const found = source ? await readList(box, await blob.arrayBuffer()) : null;
      if (mine !== asked) return;
      [list, problem] = [found && found.deck, ""];
      if (found?.text && source instanceof File) {
        typed = found.text;
        list = {
          ...found.deck,
          name: found.deck.name || source.name.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH),
        };
      }
    } catch (error) {
      if (mine === asked) [list, problem] = [null, (error as Error).message];
    }
    if (mine === asked) busy = false;
  }

  function retyped() {
    asked++;
    busy = true;
    clearTimeout(timer);
    timer = window.setTimeout(() => read(typed), TYPING_PAUSE);
  }

  function open(files?: FileList | null) {
    clearTimeout(timer);
    if (files?.length) read(files[0]);
  }

  function dropped(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files);
  }

  untrack(() => read(typed));
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={dropped} />

<Dialog title="Paste a deck list" width="32rem" {problem} {onclose}>
  <textarea
    aria-label="Deck list"
    placeholder={EXAMPLE}
    spellcheck="false"
    autocapitalize="off"
    data-lit
    bind:value={typed}
    oninput={retyped}></textarea>
  <div class="row">
    <label class="button">
      <Glyph name="upload" />Open a file
      <input
        type="file"
        class="visually-hidden"
        onchange={({ currentTarget }) => {
          open(currentTarget.files);
          currentTarget.value = "";
        }}
      />
    </label>
    <p role="status">
      {#if list}
        <b>{plural(size, "card")} read.</b>
        {#if list.faults.length && size}Mend the lines below, or go on without them.{/if}
      {/if}
    </p>
  </div>

  {#if list}<DeckProblems errors={spelt(list.faults)} warnings={spelt(list.notices)} />{/if}
  {#snippet footer()}
    {#each Object.entries(actions) as [label, act], index (label)}
      <button
        class={["button", { primary: index === Object.keys(actions).length - 1 && !list?.faults.length }]}
        disabled={busy || !size}
        onclick={() => act(list!)}
      >
        {label}
      </button>
    {/each}
  {/snippet}
</Dialog>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    line-height: 1.25;
  }
</style>
