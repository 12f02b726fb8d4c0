<script lang="ts">
  import type { SheetNote } from "../protocol";

  let { faults }: { faults: SheetNote[] } = $props();
</script>

<table class="fixed ruled" aria-label="Faults">
  <thead><tr><th>Row</th><th>Column</th><th>Cause</th></tr></thead>
  <tbody>
    {#each faults as { row, column, cause }, index (index)}
      <tr><td>{row ?? "–"}</td><td><bdi>{column || "–"}</bdi></td><td>{cause}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  th:first-child {
    width: 3.4rem;
  }
  th:nth-child(2) {
    width: clamp(5.2rem, 14vw, 9rem);
  }
</style>
