<!-- How a game ended, as a letter in a disc. Words beside it say the same. -->
<script lang="ts">
  import type { Result } from "../protocol";

  let { outcome }: { outcome: Result["outcome"] } = $props();
</script>

<span class={["disc", outcome]} aria-hidden="true">{outcome[0].toUpperCase()}</span>

<style>
  span {
    --disc: 2.1em;
    background: var(--danger);
    color: var(--card);
    font: 900 0.85em var(--body);
  }
  .won {
    background: var(--primary);
  }
  .drawn {
    background: var(--sun);
    color: var(--outline);
  }
</style>
