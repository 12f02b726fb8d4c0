<!-- Offers the link to one of our pages. Its content says what the link lets others do. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import LinkCard from "./LinkCard.svelte";

  let { noun, path, children }: { noun: string; path: string; children: Snippet } = $props();
  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}><Glyph name="share" />Share</button>
{#if isOpen}
  <Dialog title="Share this {noun}" width="32rem" onclose={() => (isOpen = false)}>
    <LinkCard label="Link" {path}><p>{@render children()}</p></LinkCard>
  </Dialog>
{/if}

<style>
  button {
    flex: var(--share-flex, none);
  }
</style>
