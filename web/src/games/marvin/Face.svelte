<script lang="ts">
  import type { FaceProps } from "..";
  import CardFrame from "../../cards/CardFrame.svelte";
  import Emblem from "../../cards/Emblem.svelte";
  import Sign from "../../cards/Sign.svelte";
  import type { SlotStatus } from "../../protocol";
  import { keywordSigns, tagSigns } from "./signs";

  /** `lying` is how it stands on the table, where abilities may have changed its price. */
  let { card, from, lying }: FaceProps & { lying?: SlotStatus } = $props();

  const { cost, strength, purchase, combat, honey } = $derived(card.figures);
  const printed = $derived(cost ?? strength);
  const now = $derived(lying?.price ?? printed);
  /** Its honey is worked out at the end. */
  const scores = $derived(/^At the end of the game/m.test(card.text));
  const worth = $derived(`${honey || ""}${scores ? "∗" : ""}`.replace("-", "−"));
  /** For signs on each side. A long text leaves the picture low. */
  const room = $derived(card.text.length > 200 ? 1 : 2);
  const note = $derived({ all: " · stand-in", numbers: " · stand-in numbers" }[card.stand_in]);
</script>

<CardFrame {card} rings type={card.type_line} {note} data-marvin={card.kind}>
  {#snippet onPicture()}
    <span class="gives">
      {#if purchase}<span class="pill">+{purchase}<Emblem of="Purchase" /></span>{/if}
      {#if combat}<span class="pill">+{combat}<Emblem of="Combat" /></span>{/if}
    </span>
    <span class={["signs", { high: !worth }]}>
      {#each tagSigns(card).slice(0, room) as sign (sign.words)}<Sign {sign} />{/each}
    </span>
    <span class={["signs", "keywords", { high: printed === undefined || from === "hand" }]}>
      {#each keywordSigns(card, lying).slice(0, room) as sign (sign.words)}<Sign {sign} />{/each}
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
  {#if worth}<span class={["honey", { long: worth.length > 2, sour: honey < 0 }]}>{worth}</span>{/if}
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
  .sour {
    color: var(--card);
  }
  .sour::before {
    background: var(--loss);
  }
  .signs {
    position: absolute;
    inset: max(16px, 19cqw) -2.5cqw 0 auto;
    display: flex;
    flex-flow: column wrap-reverse;
    align-items: start;
    font-size: max(9px, 9cqw);
  }
  .keywords {
    inset: max(13px, 15cqw) auto 0 -2.5cqw;
    flex-wrap: wrap;
  }
  .high {
    top: -1cqw;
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
    .signs,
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
