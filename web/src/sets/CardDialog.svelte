<!-- A card at reading size, beside its row of the sheet. -->
<script lang="ts">
  import Reminders from "../cards/Reminders.svelte";
  import type { GameUi } from "../games";
  import Dialog from "../lib/Dialog.svelte";
  import type { GalleryRow } from "../protocol";
  import CellText from "./CellText.svelte";

  const CHANGES = { new: "Not in the built-in set.", changed: "Changed from the built-in card." };

  let { card, Face, onclose }: { card: GalleryRow; Face: GameUi["Face"]; onclose: () => void } = $props();
</script>

<Dialog title={card.name} {onclose}>
  <div class="both">
    <Face card={card.face!} />
    <div class="row">
      {#if card.change}<p><b>{CHANGES[card.change]}</b></p>{/if}
      <table class="ruled" aria-label="Its row in the sheet">
        <tbody>
          {#each card.cells as cell (cell.column)}
            <tr><th scope="row">{cell.column}</th><td><CellText {cell} /></td></tr>
          {/each}
        </tbody>
      </table>
      <Reminders cards={[card.face!]} />
      {#if card.face!.stand_in && !card.change}<p class="help">Our stand-in: {card.face!.stand_in}.</p>{/if}
    </div>
  </div>
</Dialog>

<style>
  .both {
    --w: min(19rem, 68vw);
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: 1rem 1.4rem;
  }
  .row {
    display: grid;
    gap: 0.6rem;
    width: 20rem;
  }
  th {
    width: 6rem;
  }
  td {
    overflow-wrap: anywhere;
  }
</style>
