<!-- What somebody should know before choosing a game. -->
<script lang="ts">
  import type { About } from "../protocol";

  let { about }: { about: About } = $props();
</script>

{#if about.notice}<p class="problem" role="note">{about.notice}</p>{/if}

<style>
  p {
    margin: var(--notice-margin, 0.2rem 0);
    padding: 0.3rem 0.6rem;
    font-size: 0.9rem;
    line-height: 1.3;
  }
</style>
