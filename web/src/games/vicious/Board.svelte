<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { ViciousStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import TableCenter from "./TableCenter.svelte";
  import Garden from "./Garden.svelte";
  import Offered from "./Offered.svelte";

  const table = getTable();
  const { model, names } = table;

  /** The garden by the hand. On a shared screen it changes only when the next person is called. */
  let last = table.people[0] ?? 0;
  const near = $derived((last = model.shown!.seat ?? table.awaited ?? last));
  const others = $derived(names.slice(1).map((_, step) => (near + step + 1) % names.length));
  const effects = $derived((model.status as ViciousStatus).effects);
  const tall = new MediaQuery("(orientation: portrait) and (height >= 50rem)");
  const short = new MediaQuery("(orientation: portrait) and (height < 46rem)");
  const isRivalRoomy = $derived(others.length === 1 && !(effects && short.current));
  const roomy = $derived(others.length < (tall.current ? 4 : 3));
</script>

<div class="field">
  <div class="lawn">
    <div
      class={["board", { crowded: others.length > 2, labelled: effects, further: effects?.further }]}
      data-others={others.length}
    >
      <div class={["others", { roomy: isRivalRoomy }]}>
        {#each others as seat (seat)}<Garden {seat} roomy={isRivalRoomy} terse={!isRivalRoomy} />{/each}
      </div>
      <div class="table-center"><TableCenter /></div>
      <div class={["near", { roomy }]}>
        {#key near}<Garden seat={near} {roomy} />{/key}
      </div>
    </div>
  </div>
  {#if effects}<Offered />{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template: "field" minmax(0, 1fr) / minmax(0, 1fr);
  }
  .lawn {
    grid-area: field;
    /* Reversed, so that a table too tall for the screen stays scrolled to the near garden. */
    display: flex;
    flex-direction: column-reverse;
    container-type: size;
    overflow: hidden auto;
    background:
      radial-gradient(ellipse at 50% 45%, transparent 45%, var(--lawn-shade)),
      url("./tufts.svg") 0 0 / 190px,
      repeating-linear-gradient(100deg, var(--lawn) 0 70px, var(--lawn-stripe) 0 140px);
  }
  @media (prefers-color-scheme: dark) {
    .lawn {
      background-color: var(--night);
      background-blend-mode: normal, normal, multiply;
    }
  }
  /* Cards are sized from the space there is, so that the whole table shows without scrolling. */
  .board {
    /* What is left of a card's size, once there is room for labels above and below it and a fifth Plot beside it. */
    --tall: 1;
    --wide: 1;
    --unit: clamp(44px, min(15.2cqh * var(--tall), 9.2cqw * var(--wide)), 116px);
    --label: clamp(24px, var(--unit) * 0.36, 34px);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    gap: 8px;
    flex: 1 0 auto;
    padding: 9px 12px;
  }
  .labelled {
    --tall: 0.86;
  }
  .further {
    --wide: 0.88;
  }
  .board > * {
    width: min(100%, max(36rem, var(--unit) * 10.6) / var(--wide));
  }
  .others,
  .near {
    --w: var(--unit);
    --won: var(--w);
    --plate: max(10rem, var(--w) * 2);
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
  .table-center {
    --w: calc(var(--unit) * 0.92);
    --offer: calc(var(--unit) * 1.14);
    max-width: max(30rem, var(--unit) * 8.8);
  }

  @media (min-width: 44.01rem) and (orientation: landscape) {
    .board[data-others="2"] {
      --unit: clamp(44px, min(12cqh * var(--tall), 9.2cqw * var(--wide)), 110px);
      gap: 6px;
      padding-block: 6px;
    }
    /* Three or more others sit two to a row, and the table centre takes a spare place among them. */
    .board.crowded {
      --strip: min(100cqw / 22.6 * var(--wide), 14cqh * var(--tall), 78px);
      flex-flow: row wrap;
      place-content: space-evenly center;
      gap: 8px 10px;
    }
    .board.crowded .others {
      --w: var(--strip);
      --won: calc(var(--w) * 0.88);
      --plate: calc(var(--w) * 2.6);
      --avatar: calc(var(--w) * 0.52);
      display: contents;
      font-size: clamp(0.72rem, var(--w) * 0.3, 1.1rem);
    }
    .board.crowded .others > :global(*) {
      width: calc(50% - 5px);
      max-width: calc(var(--strip) * 12 / var(--wide));
    }
    .board:is([data-others="4"], [data-others="5"]) {
      --unit: clamp(44px, min(13cqh * var(--tall), 9.2cqw * var(--wide)), 110px);
      --strip: min(100cqw / 22.6 * var(--wide), max(34px, 9.6cqh * var(--tall)), 78px);
    }
    :is([data-others="3"], [data-others="5"]) .table-center {
      --w: calc(var(--strip) * 1.3);
      --offer: calc(var(--strip) * 1.66);
      width: calc(50% - 5px);
      max-width: calc(var(--strip) * 12 / var(--wide));
    }
  }

  @media (max-width: 44rem), (orientation: portrait) {
    .board {
      --label: clamp(24px, 4cqw, 34px);
      gap: 5px;
      padding: 7px 6px;
    }
    .board > * {
      width: 100%;
    }
    .others,
    .near {
      --w: clamp(40px, min(12.5cqh * var(--tall) - 8px, 19cqw * var(--wide) * var(--wide)), 130px);
      --won: clamp(30px, min(7cqh, 11cqw), 76px);
      --avatar: 1.55em;
      font-size: max(0.9rem, 2.6cqw);
    }
    .others {
      gap: 5px;
    }
    .others:not(.roomy),
    .near:not(.roomy) {
      --w: min(9.2cqw * var(--wide), max(36px, 6.2cqh));
      --won: calc(var(--w) * 0.78);
      --plate: 27cqw;
      font-size: max(0.72rem, 2.2cqw);
    }
    .table-center {
      --w: min(11.4cqw, var(--offer) * 0.8);
      --offer: min(max(66px, 15cqh), 20.5cqw);
      max-width: none;
    }
    .crowded .table-center {
      --offer: min(max(70px, 11cqh), 20.5cqw);
    }
  }
</style>
