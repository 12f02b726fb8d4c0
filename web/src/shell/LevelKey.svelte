<!-- A few words on each level of bot. -->
<script lang="ts">
  import { capital } from "../lib/words";

  let { levels }: { levels: Record<string, string> } = $props();
</script>

<ul class="help" aria-label="Levels of bot">
  {#each Object.entries(levels) as [level, words] (level)}<li><b>{capital(level)}</b> {words}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 0.8rem;
    padding: 0.4rem 0.7rem;
    border-radius: 0.6rem;
    background: var(--paper-deep);
  }
  b {
    color: var(--ink);
  }
</style>
