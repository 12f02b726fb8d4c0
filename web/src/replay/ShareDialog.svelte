<script lang="ts">
  import { recordUrl } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import LinkCard from "../online/links/LinkCard.svelte";
  import { getReplay } from "./context";

  let { onclose }: { onclose: () => void } = $props();

  const { id, path } = getReplay();
</script>

<Dialog title="Share this replay" width="32rem" {onclose}>
  <LinkCard label="Link" {path}>
    <p>The link opens at this moment, from this side. It shows every card, but not the table’s chat.</p>
  </LinkCard>
  <p class="record">The record is the whole game in one file. It opens on the home page of any Potager.</p>
  <a class="button" href={recordUrl(id)} download><Glyph name="download" />Download the record</a>
</Dialog>

<style>
  .record {
    padding-top: 0.8rem;
    border-top: 1px solid var(--rule);
  }
</style>
