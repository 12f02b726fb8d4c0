<!-- The counters on a card. -->
<script lang="ts">
  let { counters }: { counters: number } = $props();
</script>

<b class="pill">{counters}</b>

<style>
  b {
    gap: 0.15em;
  }
  b::before {
    content: "";
    width: 0.8em;
    height: 0.8em;
    border: 1px solid var(--outline);
    border-radius: 50%;
    background: var(--amber);
  }
</style>
