<script lang="ts">
  import Avatar from "../../lib/Avatar.svelte";
  import type { Line } from "../../protocol";
  import { getTable } from "../context.svelte";
  import Sentence from "./Sentence.svelte";

  /** A replay gives all its lines, the one that it stands at, and a way to go to another. */
  type Props = { lines?: Line[]; at?: number; onpick?: (index: number) => void };
  let { lines, at = Infinity, onpick }: Props = $props();

  const table = getTable();
  let list: HTMLElement;

  $effect(() => {
    const current = list.children[at];
    // A frame later, a dialog that holds the log has been laid out.
    const frame = requestAnimationFrame(() => current?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- The column runs backwards, which keeps it scrolled to the newest line unless the reader scrolls away. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="log" tabindex="0" role="group" aria-label="Log">
  <ol bind:this={list}>
    {#each lines ?? table.model.log as line, index (index)}
      <li
        class={{ turn: line.opens_turn, "at-you": line.at_you, ahead: index > at }}
        aria-current={index === at ? "step" : undefined}
      >
        {#if line.opens_turn}<Avatar name={table.names[line.actor]} seat={line.actor} />{/if}
        {#if onpick}
          <button tabindex="-1" onclick={() => onpick(index)}><Sentence {line} /></button>
        {:else}<span><Sentence {line} /></span>{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: var(--log-height, 100%);
    outline-offset: -3px;
    overflow-y: auto;
  }
  ol {
    font-size: 0.86rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  li {
    padding: 0.18rem 0.4rem;
    border-left: 3px solid transparent;
  }
  .turn {
    --avatar: 1.5rem;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin-top: 0.55rem;
    padding-left: 0;
    border-bottom: 1px solid var(--rule);
    font: 700 1rem var(--display);
  }
  .at-you {
    border-color: var(--alarm);
    background: var(--alarm-wash);
  }
  button {
    width: 100%;
    min-height: 1.5rem;
    padding-block: 0.18rem;
    text-align: left;
  }
  li:has(button) {
    padding-block: 0;
    scroll-margin-block: 25vh;
  }
  li:has(button:hover) {
    background: var(--paper-deep);
  }
  .ahead {
    color: var(--ink-soft);
  }
  li[aria-current="step"] {
    border-left-color: var(--amber-deep);
    background: color-mix(in srgb, var(--sun) 35%, transparent);
  }
</style>
