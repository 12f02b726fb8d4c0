<script lang="ts">
  import type { PrototypeStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Seat from "./Seat.svelte";
  import { titleOf } from "./words";
  import Zone from "./Zone.svelte";

  const { model, names } = getTable();
  const { sizes } = $derived(model.status as PrototypeStatus);
  const shared = $derived(Object.keys(sizes).filter((zone) => !zone.includes("/")));
</script>

<div class="felt">
  <div class="board">
    <div class="shared">
      {#each shared as zone (zone)}<Zone {zone} label={titleOf(zone)} />{/each}
    </div>
    <div class="seats">
      {#each names.keys() as seat (seat)}<Seat {seat} />{/each}
    </div>
  </div>
</div>

<style>
  .felt {
    container-type: size;
    overflow: hidden auto;
    background: radial-gradient(ellipse at 50% 40%, transparent 35%, var(--shade-3)) var(--felt);
    color: var(--cream);
  }
  .board {
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    gap: 1rem;
    min-height: 100%;
    padding: 0.7rem;
    font-size: clamp(0.85rem, 3cqh, 1.1rem);
  }
  .shared,
  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .shared {
    --w: clamp(60px, min(19cqw, 23cqh), 140px);
    gap: 0.8em 1.4em;
  }
  .seats {
    --w: clamp(52px, min(7cqw, 14cqh), 90px);
    gap: 0.6em;
  }
</style>
