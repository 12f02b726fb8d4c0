<script lang="ts">
  import { recordUrl } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { getReplay } from "./context";

  let { onclose }: { onclose: () => void } = $props();

  const table = getReplay();
  let field: HTMLInputElement;
  let outcome = $state("");

  async function copy() {
    field.select();
    // Browsers offer the clipboard only over https and on localhost, so not on a home network.
    const isCopied = await (navigator.clipboard?.writeText(table.link) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    outcome = isCopied ? "The link is copied." : "The link is selected. Copy it as you would any text.";
  }
</script>

<Dialog title="Share this replay" {onclose}>
  <div class="parts">
    <p>The link opens at this moment, from this side. Anyone who has it can see every card.</p>
    <div class="link">
      <input type="text" readonly aria-label="Link" value={table.link} bind:this={field} />
      <button class="button primary" data-lit onclick={copy}>Copy</button>
    </div>
    <p class="hint" role="status">{outcome}</p>
    <p>The record is the whole game in one file. It opens on the home page of any Potager.</p>
    <a class="button" href={recordUrl(table.id)} download><Glyph name="download" />Download the record</a>
  </div>
</Dialog>

<style>
  .parts {
    display: grid;
    gap: 0.5rem;
    max-width: 30rem;
  }
  .link {
    display: flex;
    gap: 0.4rem;
  }
  input {
    flex: 1;
    width: 0;
  }
  .hint {
    min-height: 1.9rem;
    border-bottom: 1px solid var(--rule);
  }
</style>
