<script lang="ts">
  import { getTable } from "../../table/context.svelte";
  import Bench from "./Bench.svelte";
  import Garden from "./Garden.svelte";

  const table = getTable();
  const { sitting, names } = table;

  /** The garden by the hand. On a shared screen it changes only when the next person is called. */
  let last = table.people[0] ?? 0;
  const near = $derived((last = sitting.shown!.seat ?? table.awaited ?? last));
  const others = $derived(names.slice(1).map((_, step) => (near + step + 1) % names.length));
</script>

<div class="lawn">
  <div class={["board", { crowded: others.length > 2 }]} data-others={others.length}>
    <div class="others">
      {#each others as seat (seat)}<Garden {seat} roomy={others.length === 1} />{/each}
    </div>
    <div class="bench"><Bench /></div>
    <div class="near">
      {#key near}<Garden seat={near} roomy={others.length < 4} />{/key}
    </div>
  </div>
</div>

<style>
  .lawn {
    container-type: size;
    overflow: hidden auto;
    background:
      radial-gradient(ellipse at 50% 45%, transparent 45%, #14280f66),
      url("./tufts.svg") 0 0 / 190px,
      repeating-linear-gradient(100deg, #6b9447 0 70px, #628b41 0 140px);
  }
  @media (prefers-color-scheme: dark) {
    .lawn {
      background-color: #6b7590;
      background-blend-mode: normal, normal, multiply;
    }
  }
  /* Cards are sized from the space there is, so that the whole table shows without scrolling. */
  .board {
    --unit: clamp(44px, min(15.2cqh, 9.2cqw), 116px);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    gap: 8px;
    min-height: 100%;
    padding: 9px 12px;
  }
  .board > * {
    width: min(100%, var(--unit) * 10.6);
  }
  .others,
  .near {
    --w: var(--unit);
    --won: var(--w);
    --plate: calc(var(--w) * 2);
    --avatar: calc(var(--w) * 0.48);
    font-size: clamp(0.8rem, var(--w) * 0.19, 1.15rem);
  }
  .others {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 10px;
  }
  .others > :global(*) {
    width: 100%;
  }
  .bench {
    --w: calc(var(--unit) * 0.92);
    --offer: calc(var(--unit) * 1.14);
    max-width: calc(var(--unit) * 8.8);
  }

  @media (min-width: 44.01rem) {
    .board:not([data-others="1"]) .others {
      --w: calc(min(100cqw, 1500px) / 22.4);
      --won: calc(var(--w) * 0.86);
      --plate: calc(var(--w) * 2.6);
      --avatar: calc(var(--w) * 0.56);
      width: min(100%, 1480px);
      font-size: clamp(0.75rem, var(--w) * 0.3, 1.1rem);
    }
    .board:not([data-others="1"]) .others > :global(*) {
      width: calc(50% - 5px);
    }
    .crowded {
      --unit: clamp(44px, min(13.2cqh, 9.2cqw), 110px);
    }
    [data-others="5"] {
      --unit: clamp(44px, min(12cqh, 9.2cqw), 104px);
    }
    .board[data-others="5"] .others {
      --w: min(100cqw / 22.4, max(36px, 7.3cqh));
      width: min(100%, var(--w) * 23);
    }
  }

  @media (max-width: 44rem) {
    .board {
      --unit: 13.6cqw;
      gap: 6px;
      padding: 6px;
    }
    .board > * {
      width: 100%;
    }
    .others,
    .near {
      --won: 10.4cqw;
      --avatar: 1.7rem;
      font-size: 0.95rem;
    }
    .others {
      gap: 5px;
    }
    .board:not([data-others="1"]) .others {
      --w: 9cqw;
      --won: 7.2cqw;
      --plate: 26cqw;
      --avatar: 1.15rem;
      font-size: 0.72rem;
    }
    .bench {
      --w: 11.4cqw;
      --offer: 20.5cqw;
      max-width: none;
    }
    .crowded .bench {
      --offer: 18cqw;
    }
    :is([data-others="4"], [data-others="5"]) .near {
      --w: 10.6cqw;
      --won: 8cqw;
      --plate: 26cqw;
      --avatar: 1.15rem;
      font-size: 0.72rem;
    }
  }
</style>
