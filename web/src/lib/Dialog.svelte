<script lang="ts">
  import type { Snippet } from "svelte";
  import Glyph from "./Glyph.svelte";

  type Props = {
    title: string;
    /** With a width, its contents are spaced one under another. */
    width?: string;
    problem?: string;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  };
  let { title, width, problem, onclose, children, footer }: Props = $props();
  const id = $props.id();

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-lit]")?.focus();
    return () => opener?.focus({ preventScroll: true });
  }
</script>

<dialog
  aria-labelledby={id}
  {@attach modal}
  {onclose}
  onclick={(event) => event.target === event.currentTarget && event.detail < 2 && onclose()}
>
  <header>
    <h2 {id}>{title}</h2>
    <button class="disc" aria-label="Close" onclick={onclose}><Glyph name="close" /></button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="content" tabindex="0" role="group" aria-labelledby={id}>
    <div class={{ stack: width }} style:width>
      {@render children()}
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </div>
  </div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    min-width: min(24rem, 100vw - 1rem);
    max-width: min(56rem, 100vw - 1rem);
    max-height: calc(100dvh - 2rem);
    padding: 0;
    border: 2px solid var(--card-ink);
    border-radius: 1rem;
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 1.5rem 3rem var(--shade-4);
    animation: rise 0.2s ease-out;
  }
  dialog::backdrop {
    background: var(--backdrop);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 0.4rem 0 1rem;
    padding: 0.4rem 0;
  }
  h2 {
    font-size: 1.35rem;
    overflow-wrap: anywhere;
    color: inherit;
  }
  header button {
    --disc: 2.75rem;
  }
  .content {
    padding: 0.9rem 1rem 1rem;
    border-top: 3px double var(--rule);
    outline-offset: -3px;
    overflow: auto;
  }
  .stack {
    gap: 0.7rem;
    min-width: 100%;
    max-width: 100%;
    overflow-wrap: break-word;
  }
  .problem {
    margin-top: 0.6rem;
  }
  .stack .problem {
    margin: 0;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.5rem;
    padding: 0.7rem 1rem;
    border-top: 1px solid var(--rule);
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
