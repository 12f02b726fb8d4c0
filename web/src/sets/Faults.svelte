<script lang="ts">
  import type { SheetNote } from "../protocol";

  let { faults }: { faults: SheetNote[] } = $props();
</script>

<table class="fixed ruled" aria-label="Faults">
  <thead><tr><th>Row</th><th>Column</th><th>Cause</th></tr></thead>
  <tbody>
    {#each faults as { row, column, cause, card }, index (index)}
      <tr>
        <td>{row ?? "–"}</td>
        <td><bdi>{column || "–"}</bdi></td>
        <td>
          {#if card}<b><bdi>{card}</bdi>:</b>{/if}
          {cause}
        </td>
      </tr>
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
  /* The cause goes beneath, where it has the whole width. */
  @media (width < 30rem) {
    tr {
      display: grid;
      grid-template-columns: 3.4rem minmax(0, 1fr);
    }
    th:nth-child(2) {
      width: auto;
    }
    th:last-child {
      display: none;
    }
    tbody td:not(:last-child) {
      padding-bottom: 0;
      border-bottom: 0;
    }
    td:last-child {
      grid-column: 1 / -1;
    }
  }
</style>
