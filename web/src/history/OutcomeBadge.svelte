<!-- How a game ended, as a letter in a disc. Words beside it say the same. -->
<script lang="ts">
  import type { Result } from "../protocol";

  let { outcome }: { outcome: Result["outcome"] } = $props();
</script>

<span class={outcome} aria-hidden="true">{outcome[0].toUpperCase()}</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.1em;
    height: 2.1em;
    border-radius: 50%;
    background: #a3301f;
    color: #fffbf0;
    font: 900 0.85em var(--body);
  }
  .won {
    background: #3a6b40;
  }
  .drawn {
    background: var(--sun);
    color: #2b1f16;
  }
</style>
