<!-- A tutorial step's text. Those between asterisks are stressed. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split("*") as part, index (index)}{#if index % 2}<b>{part}</b>{:else}{part}{/if}{/each}

<style>
  b {
    color: var(--accent);
    font-weight: 900;
  }
</style>
