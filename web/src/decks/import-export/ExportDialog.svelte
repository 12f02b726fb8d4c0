<script lang="ts">
  import { copyText } from "../../lib/clipboard";
  import Dialog from "../../lib/Dialog.svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import { writeList, type Box, type Counts } from "../requests";

  let { box, name, cards, onclose }: { box: Box; name: string; cards: Counts; onclose: () => void } =
    $props();

  let text = $state("");
  let problem = $state("");
  let told = $state("");
  let area: HTMLTextAreaElement;

  $effect(() => {
    writeList(box, name, cards).then(
      (written) => (text = written.text),
      (error) => (problem = error.message),
    );
  });

  async function copy() {
    const worked = await copyText(text, () => area.select());
    told = worked ? "Copied." : "The list is selected: copy it from there.";
  }

  function download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    link.download = `${name}.txt`;
    link.click();
    URL.revokeObjectURL(link.href);
  }
</script>

<Dialog title="Export as text" {problem} {onclose}>
  <textarea aria-label="Deck list" readonly value={text} bind:this={area}></textarea>

  {#snippet footer()}
    <p role="status">{told}</p>
    <button class="button" disabled={!text} onclick={download}><Glyph name="download" />Download</button>
    <button class="button primary" disabled={!text} onclick={copy}>Copy</button>
  {/snippet}
</Dialog>

<style>
  p[role="status"] {
    flex: 1;
    align-self: center;
    font-weight: 700;
  }
</style>
