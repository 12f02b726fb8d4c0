<!-- A Pollinator, Pestilence or Bird Bath, to put on something or take off. -->
<script lang="ts">
  import { artUrl } from "../../../lib/api";
  import Glyph from "../../../lib/Glyph.svelte";

  let { name, on, count, onclick }: { name: string; on: string; count: number; onclick: () => void } =
    $props();
</script>

<button
  aria-label="{name} on {on}{count > 1 ? `: ${count}` : ''}"
  aria-pressed={count > 0}
  title={name}
  data-card={name}
  {onclick}
>
  <img src={artUrl("specialist", name)} alt="" />
  {#if count}<b class="disc">
      {#if count > 1}{count}{:else}<Glyph name="tick" />{/if}
    </b>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 3.6rem;
    height: 2.75rem;
    border-radius: 0.7rem;
    outline-offset: -3px;
  }
  img {
    width: 2.25rem;
    height: 2.25rem;
    padding: 2px;
    border: 1.5px dashed var(--ink-soft);
    border-radius: 50%;
    background: var(--cream);
    filter: grayscale(0.7);
    opacity: 0.6;
  }
  [aria-pressed="true"] img {
    border: 2px solid var(--outline);
    background: var(--bird-bath);
    box-shadow: 0 0 0 2px var(--sun);
    filter: none;
    opacity: 1;
  }
  [aria-pressed="true"][data-card="Pollinator"] img {
    background: var(--pollinator);
  }
  [aria-pressed="true"][data-card="Pestilence"] img {
    background: var(--pestilence);
  }
  b {
    --disc: 1.1rem;
    position: absolute;
    top: 0;
    left: calc(50% + 0.45rem);
    background: var(--primary);
    color: var(--card);
    font-size: 0.7rem;
    line-height: 1;
  }
</style>
