<script lang="ts">
  import type { FaceProps } from "..";
  import CardFrame from "../../cards/CardFrame.svelte";
  import Emblem from "../../cards/Emblem.svelte";

  /** `price` is what it takes now, where an ability has changed that. */
  let { card, from, price }: FaceProps & { price?: number } = $props();

  const { cost, strength, purchase, combat, honey } = $derived(card.figures);
  const printed = $derived(cost ?? strength);
  const now = $derived(price ?? printed);
  const note = $derived({ all: " · stand-in", numbers: " · stand-in numbers" }[card.stand_in]);
</script>

<CardFrame {card} rings type={card.type_line} {note} data-marvin={card.kind}>
  {#snippet onPicture()}
    <span class="gives">
      {#if purchase}<span class="pill">+{purchase}<Emblem of="Purchase" /></span>{/if}
      {#if combat}<span class="pill">+{combat}<Emblem of="Combat" /></span>{/if}
    </span>
    {#if card.text}<span class="more">…</span>{/if}
  {/snippet}
  {#if printed !== undefined && from !== "hand"}
    <span class={["price", { lower: now < printed, higher: now > printed }]}>
      <Emblem of={cost === undefined ? "Combat" : "Purchase"} />{now}{#if now !== printed}<s>
          {printed}
        </s>{/if}
    </span>
  {/if}
  {#if honey}<span class={["honey", { long: honey > 99 }]}>{honey}</span>{/if}
</CardFrame>

<style>
  .price {
    --icon: 1.05em;
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    align-items: center;
    gap: 0.08em;
    padding: 2.4cqw 4.5cqw 2cqw 3.5cqw;
    border-bottom-right-radius: 8cqw;
    background: var(--hue);
    color: var(--card);
    font: 900 max(12px, 13.5cqw) / 1 var(--body);
  }
  .lower {
    background: var(--gain-wash);
    color: var(--gain-ink);
  }
  .higher {
    background: var(--loss-wash);
    color: var(--loss-ink);
  }
  s {
    margin-left: 0.15em;
    font-size: 0.66em;
    font-weight: 700;
  }
  .honey {
    position: absolute;
    top: 1.5cqw;
    right: 2cqw;
    z-index: 0;
    display: grid;
    place-items: center;
    width: max(16px, 19cqw);
    height: max(18px, 21cqw);
    background: var(--honey-edge);
    font: 900 max(10.5px, 11.5cqw) / 1 var(--body);
  }
  .honey.long {
    font-size: 8.5cqw;
  }
  .honey,
  .honey::before {
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }
  .honey::before {
    content: "";
    position: absolute;
    inset: max(1.2px, 1cqw);
    z-index: -1;
    background: linear-gradient(var(--sun-pale), var(--honey));
  }
  .gives {
    --icon: 1.05em;
    position: absolute;
    bottom: 1.5cqw;
    left: 1.5cqw;
    display: flex;
    gap: 1cqw;
    font-size: max(11px, 11.5cqw);
  }
  .gives span {
    padding: 1cqw 1.4cqw 1cqw 2.2cqw;
  }
  .more {
    position: absolute;
    right: -2cqw;
    bottom: 0;
    padding: 0 2cqw 0 3cqw;
    border-top-left-radius: 5cqw;
    background: var(--hue);
    color: var(--card);
    font: 900 max(9px, 11cqw) / 0.8 var(--body);
  }
  @container (width < 51px) {
    .gives,
    .more,
    .price,
    .honey {
      display: none;
    }
  }
  @container (width >= 98px) {
    .more {
      display: none;
    }
  }
</style>
