<script lang="ts">
  import Avatar from "../lib/Avatar.svelte";
  import { getTable } from "./context.svelte";
  import Sentence from "./Sentence.svelte";

  const table = getTable();
</script>

<!-- The column runs backwards, which keeps it scrolled to the newest line unless the reader scrolls away. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="log" tabindex="0" role="group" aria-label="Log">
  <ol>
    {#each table.sitting.log as line, index (index)}
      <li class={{ turn: line.opens_turn, "at-you": line.at_you }}>
        {#if line.opens_turn}<Avatar name={table.names[line.actor]} seat={line.actor} />{/if}
        <span><Sentence {line} /></span>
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
    margin: 0;
    padding: 0;
    font-size: 0.86rem;
    line-height: 1.3;
    list-style: none;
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
</style>
