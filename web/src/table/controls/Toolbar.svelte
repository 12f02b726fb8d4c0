<!-- The game's title and a row of buttons. Each dialog's name is also that of its glyph. -->
<script lang="ts" generics="DialogName extends ComponentProps<typeof Glyph>['name']">
  import type { ComponentProps, Snippet } from "svelte";
  import { artUrl } from "../../lib/api";
  import Glyph from "../../lib/Glyph.svelte";
  import { getTable } from "../context.svelte";

  type Props = {
    dialogs: Array<[DialogName, string]>;
    open: (dialog: DialogName) => void;
    badges?: Partial<Record<DialogName, number>>;
    children?: Snippet;
  };
  let { dialogs, open, badges = {}, children }: Props = $props();

  const { model, ui } = getTable();
  const setName = $derived(model.welcome!.set_name);
</script>

<header>
  <a href="/"><img src={artUrl("emblem", "Potager")} alt="Potager home" /></a>
  <div>
    <h1>
      <span class={{ yields: setName }}>{model.welcome!.title.split(":")[0]}{setName ? ", with" : ""}</span>
      {#if setName}<bdi title={setName}>{setName}</bdi>{/if}
    </h1>
    <p>{ui.headline(model.status)}</p>
  </div>
  {@render children?.()}
  <nav aria-label="Table">
    {#each dialogs as [dialog, label] (dialog)}
      {const unread = $derived(badges[dialog])}
      <button
        class={dialog}
        aria-label={unread ? `${label}, ${unread} unread` : label}
        onclick={() => open(dialog)}
      >
        <Glyph name={dialog} /><span>{label}</span>
        {#if unread}<b>{unread > 9 ? "9+" : unread}</b>{/if}
      </button>
    {/each}
  </nav>
</header>

<style>
  header {
    display: flex;
    grid-area: bar;
    align-items: center;
    gap: 0.6rem;
    padding: 0 0.3rem 0 0.6rem;
    background: var(--leaf-deep);
    color: var(--cream);
  }
  img {
    display: block;
    width: 1.9rem;
    height: 1.9rem;
    padding: 0.2rem;
    border-radius: 50%;
    background: var(--cream);
  }
  div {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 0 0.9rem;
    min-width: 0;
    white-space: nowrap;
  }
  h1 {
    overflow: hidden;
    font-size: 1.2rem;
    text-overflow: ellipsis;
  }
  p {
    overflow: hidden;
    color: var(--sun);
    font-size: 0.9rem;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  nav,
  button {
    display: flex;
    align-items: center;
  }
  button {
    position: relative;
    gap: 0.35rem;
    height: 2.75rem;
    padding: 0 0.65rem;
    border-radius: 0.5rem;
    outline-offset: -3px;
    font-size: 0.92rem;
    font-weight: 700;
  }
  button:hover {
    background: var(--gloss-2);
  }
  b {
    position: absolute;
    top: 0.15rem;
    left: 1.25rem;
    min-width: 1.1rem;
    padding: 0 0.2rem;
    border-radius: 1rem;
    background: var(--sun);
    color: var(--outline);
    font-size: 0.72rem;
    font-weight: 900;
    line-height: 1.1rem;
  }
  @media (min-width: 72rem) {
    .chat,
    .log {
      display: none;
    }
  }
  @media (max-width: 50rem) {
    .yields,
    button span {
      display: none;
    }
    button {
      padding: 0 0.55rem;
    }
    div {
      flex-direction: column;
      align-items: stretch;
    }
    h1 {
      font-size: 1rem;
    }
    p {
      font-size: 0.72rem;
      line-height: 1.2;
    }
  }
  /* Beside five buttons, a phone would cut the headline short. */
  @media (max-width: 26rem) {
    header {
      gap: 0.35rem;
      padding: 0 0.1rem 0 0.4rem;
    }
    button {
      padding: 0 0.5rem;
    }
    p {
      font-size: 0.68rem;
    }
  }
</style>
