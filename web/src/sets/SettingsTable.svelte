<script lang="ts">
  import { capital } from "../lib/words";
  import type { GalleryRow } from "../protocol";
  import CellText from "./CellText.svelte";

  let { settings }: { settings: GalleryRow[] } = $props();

  const columns = $derived(
    [...new Set(settings.flatMap(({ cells }) => cells.map((cell) => cell.column)))].filter(
      (column) => column !== "kind",
    ),
  );
</script>

<table class="ruled" aria-label="Settings">
  <thead>
    <tr>
      <th>Setting</th>{#each columns as column (column)}<th>{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each settings as { name, cells } (name)}
      <tr>
        <th scope="row">{capital(name)}</th>
        {#each columns as column (column)}
          {const cell = $derived(cells.find((each) => each.column === column))}
          <td>
            {#if cell}<CellText {cell} />{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    max-width: 44rem;
  }
</style>
