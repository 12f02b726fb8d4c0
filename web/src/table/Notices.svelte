<!-- Why a touch did nothing, and what others did to you while you waited. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import { getTable } from "./context.svelte";
  import Sentence from "./Sentence.svelte";

  const SHOWN_FOR = 5000;
  const MOST_GRIEVANCES = 3;
  const { sitting } = getTable();

  $effect(() => {
    if (!sitting.notice) return;
    const timer = setTimeout(() => (sitting.notice = null), SHOWN_FOR);
    return () => clearTimeout(timer);
  });
</script>

{#if sitting.notice}
  <p class="notice">{sitting.notice.text}</p>
{/if}
{#if sitting.prompt && sitting.grievances.length}
  {const more = $derived(sitting.grievances.length - MOST_GRIEVANCES)}
  <div class="grievances">
    <p>
      {#each sitting.grievances.slice(-MOST_GRIEVANCES) as line, index (index)}
        <span><Sentence {line} /></span>
      {/each}
      {#if more > 0}<span>The log has {more} more.</span>{/if}
    </p>
    <button aria-label="Dismiss" onclick={() => (sitting.grievances = [])}><Glyph name="close" /></button>
  </div>
{/if}

<style>
  .notice {
    position: absolute;
    bottom: calc(100% + 0.5rem);
    left: 50%;
    z-index: 10;
    width: max-content;
    max-width: calc(100% - 1.5rem);
    padding: 0.5rem 0.9rem;
    border: 1.5px solid var(--cream);
    border-radius: 0.7rem;
    background: #2b1f16;
    color: var(--cream);
    font-weight: 700;
    line-height: 1.25;
    translate: -50%;
    box-shadow: 0 4px 12px #0007;
    pointer-events: none;
  }
  .grievances {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    padding-left: 0.6rem;
    border-left: 4px solid var(--alarm);
    border-radius: 0.4rem;
    background: var(--alarm-wash);
    font-size: 0.82rem;
    line-height: 1.25;
  }
  span {
    margin-right: 0.35em;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.2rem;
    height: 1.8rem;
  }
</style>
