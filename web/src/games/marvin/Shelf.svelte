<!-- What lies beside the Zone: the stock, and the cards that each gardener has out. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import FaceUp from "./FaceUp.svelte";
  import { plainSlot } from "./words";

  /** `makesWay` gives its room, on a small screen, to cards that are being chosen from. */
  let { makesWay }: { makesWay: boolean } = $props();

  const { model, gesture, names, people } = getTable();
  const { stock = [], players, turn } = $derived(model.status as MarvinStatus);
  /** From the gardener whose turn it is, since a small screen shows only the first few. */
  const owners = $derived(
    names.map((_, step) => (step + (turn ?? 0)) % names.length).filter((seat) => players[seat].out?.length),
  );

  let shelf: HTMLElement | undefined = $state();
  let [before, after] = $state([false, false]);
  let width = $state(0);

  function measure() {
    if (!shelf) return;
    before = shelf.scrollLeft > 4;
    after = shelf.scrollLeft + shelf.clientWidth < shelf.scrollWidth - 4;
  }
  $effect(() => {
    void [width, owners];
    measure();
  });
  // An ability may ask for a card that is out of sight.
  $effect(() => {
    if (!gesture.lit.length || !model.prompt?.focus) return;
    shelf?.querySelector("[data-lit]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  function slide(way: number) {
    shelf?.scrollBy({ left: way * width * 0.7, behavior: prefersReducedMotion.current ? "auto" : "smooth" });
  }
</script>

{#if stock.length || owners.length}
  <div class={["shelf", { spare: makesWay }]}>
    <div class="groups" bind:this={shelf} bind:clientWidth={width} onscroll={measure} data-tray>
      {#if stock.length}
        <section class="stock" aria-label="The stock">
          <h2>Stock</h2>
          <ul data-zone="stock">
            {#each stock as { card, price, left, for_sale: isForSale } (card)}
              <li class={{ gone: !left }}>
                <FaceUp
                  thing="stock:{card}"
                  lying={plainSlot(card, price)}
                  inZone={isForSale}
                  note="{left || 'None'} left in the stock.{isForSale
                    ? ''
                    : ' Only an ability can gain one.'}"
                />
                <b class="pill" aria-hidden="true">×{left}</b>
              </li>
            {/each}
          </ul>
        </section>
      {/if}
      {#each owners as seat (seat)}
        {const whose = $derived(people.length === 1 && seat === people[0] ? "Your" : `${names[seat]}’s`)}
        <section data-seat={seat} aria-label="{whose} cards that are out">
          <h2 class="ellipsis">{whose === "Your" ? "Yours" : whose}</h2>
          <ul data-zone="lasting/{seat}">
            {#each players[seat].out! as lying, index (index)}
              <li><FaceUp thing="lasting/{seat}/{index}" {lying} /></li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
    {#if before}<button class="before" aria-label="Earlier cards" onclick={() => slide(-1)}>‹</button>{/if}
    {#if after}<button class="after" aria-label="More cards" onclick={() => slide(1)}>›</button>{/if}
  </div>
{/if}

<style>
  .shelf {
    --w: clamp(52px, min(12cqh, 14cqw), 104px);
    position: relative;
    flex: none;
    min-width: 0;
    margin-block: -4px;
  }
  @container (width < 30rem) and (height < 32rem) {
    .spare {
      display: none;
    }
  }
  .groups {
    display: flex;
    justify-content: safe center;
    gap: 0.5em;
    padding: 0.8em 2px 0.3em;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  section {
    position: relative;
    flex: none;
    padding: 0.75em 0.4em 0.4em;
    border: 1.5px solid var(--outline);
    border-radius: 0.6em;
    background: color-mix(in srgb, var(--hue) 55%, var(--shade-4));
  }
  .stock {
    background: var(--timber-dark);
  }
  h2 {
    position: absolute;
    top: -0.75em;
    left: 50%;
    z-index: 1;
    max-width: 100%;
    padding: 0 0.5em;
    border: 1.5px solid var(--outline);
    border-radius: 0.4em;
    background: var(--card);
    color: var(--card-ink);
    font-size: 0.8em;
    line-height: 1.15;
    translate: -50%;
  }
  .stock h2 {
    background: var(--timber-pale);
  }
  ul {
    display: flex;
    gap: 7px;
  }
  li {
    position: relative;
  }
  .gone > :global(button) {
    filter: grayscale(1) brightness(0.7);
  }
  b {
    position: absolute;
    bottom: -1.05em;
    left: 50%;
    padding-block: 0;
    font-size: 0.72em;
    translate: -50%;
    pointer-events: none;
  }
  .before,
  .after {
    position: absolute;
    top: 35%;
    z-index: 3;
    width: 24px;
    height: 45%;
    border: 1.5px solid var(--outline);
    border-radius: 0.5rem;
    background: var(--card);
    color: var(--card-ink);
    font: 900 1.3rem/1 var(--body);
    box-shadow: 0 0 8px 2px var(--shade-5);
  }
  .before {
    left: -4px;
  }
  .after {
    right: -4px;
  }
</style>
