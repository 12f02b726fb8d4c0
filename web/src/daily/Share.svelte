<!-- Shares a daily result as text: by the device's own sheet if it has one, and otherwise by the clipboard. -->
<script lang="ts">
  import { tick } from "svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { linkForOthers } from "../lib/links";
  import type { Result } from "../protocol";
  import { daysPlayed, streak } from "./days";
  import { allResults } from "../history/results";
  import { shareWords } from "../history/words";

  let { result, title }: { result: Result; title: string } = $props();

  let origin = $state(location.origin);
  let copied: boolean | null = $state(null);
  let box: HTMLTextAreaElement | undefined = $state();
  const text = $derived(
    shareWords(result, title, streak(daysPlayed(allResults()), result.daily!.day), origin),
  );

  // Asked now, since a browser shares only straight after a tap.
  void linkForOthers("").then(({ url }) => (origin = url));

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      copied = true;
    } catch {
      // On plain http a page has no clipboard API.
      copied = false;
      await tick();
      box!.select();
      copied = document.execCommand("copy");
    }
  }

  function share() {
    if (!navigator.share) return copy();
    return navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  }
</script>

<button class="button primary" onclick={share}><Glyph name="send" />Share the result</button>
<p class={["hint", { unseen: copied === null }]} role="status">
  {#if copied}Copied, ready to paste.{:else if copied === false}Copy it with the browser’s menu.{/if}
</p>
{#if copied !== null}<textarea readonly aria-label="Your result" value={text} bind:this={box}></textarea>{/if}

<style>
  textarea {
    height: 9.5rem;
    background: var(--paper);
    font-size: 0.85rem;
    resize: none;
  }
</style>
