<!-- A button that takes files from the picker. Those dropped anywhere on the page come to it too. -->
<script lang="ts">
  import Glyph from "./Glyph.svelte";

  let { label, accept, onfiles }: { label: string; accept: string; onfiles: (files: File[]) => void } =
    $props();
  let input: HTMLInputElement;

  export const pick = () => input.click();

  function picked() {
    if (input.files?.length) onfiles([...input.files]);
    input.value = ""; // Or picking the same file again would not count as a change.
  }

  function dropped(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onfiles([...event.dataTransfer.files]);
  }
</script>

<svelte:window
  ondragover={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
  ondrop={dropped}
/>

<label class="button">
  <Glyph name="upload" />{label}
  <input class="visually-hidden" type="file" {accept} bind:this={input} onchange={picked} />
</label>
