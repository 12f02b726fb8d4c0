<!-- Shares a daily result as text: by the device's own sheet if it has one, and otherwise by the clipboard. -->
<script lang="ts">
  import { tick } from "svelte";
  import { copyText, shareOrCopy } from "../lib/clipboard";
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
    copied = await copyText(text, async () => {
      copied = false;
      await tick();
      box!.select();
    });
  }
</script>

<button class="button primary" onclick={() => shareOrCopy({ text }, copy)}>
  <Glyph name="send" />Share the result
</button>
<p class={["help", { "visually-hidden": copied === null }]} role="status">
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
