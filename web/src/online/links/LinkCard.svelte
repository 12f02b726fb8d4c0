<!-- A link to this server for another device: to copy, to share or to scan. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { copyText, shareOrCopy } from "../../lib/clipboard";
  import Glyph from "../../lib/Glyph.svelte";
  import { linkForOthers } from "../../lib/links";
  import QrCode from "./QrCode.svelte";

  type Props = { label: string; path: string; words?: string; children: Snippet };
  let { label, path, words, children }: Props = $props();

  let box: HTMLInputElement | undefined = $state();
  let copied: { url: string; worked: boolean } | null = $state(null);

  async function copy(url: string) {
    copied = {
      url,
      worked: await copyText(url, () => (box!.focus(), box!.setSelectionRange(0, url.length))),
    };
  }
</script>

{#await linkForOthers(path) then { url, isPrivate }}
  {const worked = $derived(copied?.url === url ? copied.worked : null)}
  <div class="card">
    {#if isPrivate}
      <p class="private" role="note">
        <b>For now, this link works only on this computer.</b> To let in others on your network, stop the
        server and start it with <code>make play ARGS="--host 0.0.0.0"</code>. Then reload: nothing is lost.
      </p>
    {/if}
    <div class="stack link-actions">
      {@render children()}
      <input
        type="text"
        readonly
        aria-label={label}
        value={url}
        bind:this={box}
        onfocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons" aria-live="polite">
        <button class="button primary" onclick={() => copy(url)}>
          <Glyph name="copy" />{worked ? "Copied" : "Copy link"}
        </button>
        {#if "share" in navigator}
          <button class="button" onclick={() => shareOrCopy({ text: words, url }, () => copy(url))}>
            <Glyph name="send" />Share
          </button>
        {/if}
      </div>
      {#if worked === false}<p role="alert">The link is selected. Copy it with the browser’s menu.</p>{/if}
    </div>
    <QrCode text={url} label="{label}, as a QR code" />
  </div>
{/await}

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.8rem 1rem;
  }
  .link-actions {
    flex: 1 1 14rem;
    gap: 0.5rem;
  }
  input[type="text"] {
    background: var(--paper-deep);
    font-size: 0.9rem;
    text-overflow: ellipsis;
  }
  .buttons {
    display: flex;
    gap: 0.5rem;
  }
  .button {
    flex: 1;
    padding: 0 0.6rem;
  }
  .private {
    width: 100%;
    padding: 0.5rem 0.8rem;
    border-left: 4px solid var(--amber-deep);
    border-radius: 0.4rem;
    background: var(--sun-wash);
    font-size: 0.9rem;
  }
  code {
    font-size: 0.85rem;
    font-weight: 700;
    white-space: nowrap;
    user-select: all;
  }
</style>
