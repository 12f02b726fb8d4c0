<!-- A card in a Garden. A touch plays it if it is lit, and otherwise opens it for reading. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";
  import Picture from "../../cards/Picture.svelte";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import type { Stack } from "./arrangement";
  import { getReader } from "./reader";
  import Sign from "../../cards/Sign.svelte";
  import { signsOf } from "./signs";
  import { describeStatus, kindOf, ribbonFor, tint } from "./words";

  let { stack }: { stack: Stack } = $props();

  const MOST_SIGNS = 6;
  const { model, gesture, names } = getTable();
  const read = getReader();
  const { permanent, seat, copies, bearer } = $derived(stack);
  const card = $derived(model.card(permanent.card));
  const thing = $derived(`garden/${seat}/${permanent.index}`);
  const colors = $derived(permanent.colors ?? card.colors);
  const signs = $derived(signsOf(permanent));
  const shownSigns = $derived(signs.length > MOST_SIGNS ? signs.slice(0, MOST_SIGNS - 1) : signs);
  const facts = $derived(
    [describeStatus(permanent), ...signs.map((sign) => sign.words), bearer && `attached to ${bearer}`]
      .filter(Boolean)
      .join(", "),
  );
  const label = $derived(
    `${names[seat]}’s ${card.name}${copies > 1 ? `, ${copies} of them` : ""}${facts && ", "}${facts}. ${card.text}`.trim(),
  );
  const against = (now: number, printed: number) => ({ up: now > printed, down: now < printed });

  function touch() {
    const isLit = gesture.lit.includes(thing);
    // An ability that is read out, as one that costs a card is, waits for a second touch even if it is the only one.
    const isReadOut = model.prompt?.choices.some(
      ({ picks }) => picks[0] === thing && picks[1]?.startsWith("option:"),
    );
    if (isLit && isReadOut && !gesture.midway) gesture.picked = [thing];
    else if (gesture.midway || isLit) gesture.touch(thing);
    else read(stack);
  }
</script>

<div
  class={{
    tapped: permanent.tapped && !permanent.attacking,
    stacked: copies > 1,
    lasting: !permanent.figures,
  }}
>
  <Touchable {thing} {label} face={{ card }} onclick={touch}>
    <span
      class={[
        "permanent",
        {
          token: permanent.token,
          drowsy: permanent.drowsy,
          attacking: permanent.attacking,
          doomed: permanent.doomed,
        },
      ]}
      data-card={card.name}
      {...tint(colors)}
    >
      <span class="frame">
        <Picture {card}>
          <span class="signs" style:--count={shownSigns.length}>
            {#each shownSigns as sign, index (index)}<Sign {sign} />{/each}
            {#if shownSigns.length < signs.length}<span class="pill">…</span>{/if}
          </span>
        </Picture>
        <span class="name">{card.name}</span>
      </span>
      <span class="corner">
        {#if permanent.attacking}<span class="disc sign"><Emblem of="power" /></span>
        {:else if permanent.blocking != null}<span class="disc sign"><Emblem of="toughness" /></span>
        {:else if permanent.tapped}<span class="disc sign turn">↷</span>
        {:else if permanent.drowsy}<Emblem of="drowsy" />{/if}
      </span>
      <span class="colors">
        {#each colors as color (color)}<Emblem of={color} />{/each}
        {#if permanent.counters}<span class="pill counters">+{permanent.counters}</span>{/if}
      </span>
      {#if permanent.doomed}<span class="pill ribbon fate">dies</span>
      {:else if permanent.damage}<span class="pill ribbon wound">−{permanent.damage}</span>
      {:else if permanent.marks}<span class={["pill ribbon", { high: signs.length }]}>
          {ribbonFor(permanent.marks)}
        </span>{/if}
      {#if copies > 1}<span class="pill copies">×{copies}</span>{/if}
      {#if permanent.figures}
        {const [power, toughness] = $derived(permanent.figures)}
        {const left = $derived(toughness - (permanent.damage ?? 0))}
        <span class="pill figures">
          <b class={against(power, card.figures.power)}>{power}</b>/<b
            class={against(left, permanent.damage ? Infinity : card.figures.toughness)}
          >
            {left}
          </b>
        </span>
      {:else if bearer}<span class="pill figures chain"><Emblem of="attached" /></span>
      {:else}<span class="pill figures kind">{kindOf(card)}</span>{/if}
    </span>
  </Touchable>
</div>

<style>
  div {
    --corner: calc(var(--w) * 0.12);
    transition:
      rotate 0.25s,
      scale 0.25s;
  }
  .lasting {
    --corner: calc(var(--w) * 0.42) calc(var(--w) * 0.42) calc(var(--w) * 0.1) calc(var(--w) * 0.1);
  }
  .tapped {
    rotate: 14deg;
    scale: 0.88;
  }
  .permanent {
    position: relative;
    display: block;
    container-type: inline-size;
    width: var(--w);
    height: calc(var(--w) * 1.2);
    color: var(--outline);
    font: 900 max(12px, var(--w) * 0.17) / 1 var(--body);
    text-align: center;
  }
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 4cqw 4cqw 1em;
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: var(--corner);
    background: var(--frame);
    box-shadow: 0 2px 4px var(--shade-5);
    transition: filter 0.25s;
  }
  .lasting .frame > :global(:first-child) {
    border-radius: 39cqw 39cqw 6cqw 6cqw;
  }
  .token .frame {
    border: 1.5px dashed var(--card);
  }
  .signs {
    position: absolute;
    inset: auto -4cqw -1cqw;
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
    font-size: clamp(9px, 100cqw / 1.55 / min(var(--count), 3), max(11px, 15cqw));
  }
  .chain {
    --icon: 1em;
  }
  .stacked .frame {
    box-shadow:
      3px 3px 0 -1px var(--card),
      3px 3px 0 0 var(--outline),
      3px 5px 5px var(--shade-5);
  }
  .tapped .frame {
    filter: saturate(0.55) brightness(0.72);
  }
  .drowsy .frame {
    filter: saturate(0.7) brightness(0.88);
  }
  .attacking .frame {
    box-shadow:
      0 0 0 2px var(--loss-bright),
      0 4px 6px var(--shade-5);
  }
  .doomed .frame {
    filter: grayscale(0.65) brightness(0.85);
  }
  .name {
    display: none;
    flex: none;
    align-items: center;
    min-height: 1.4em;
    max-height: 2.2em;
    margin: 1cqw -3cqw 0;
    overflow: hidden;
    color: var(--card);
    font: 650 max(8.4px, 11cqw) / 1.05 var(--display);
    overflow-wrap: anywhere;
  }
  @container (width >= 58px) {
    .name {
      display: grid;
      align-items: safe center;
    }
  }
  .corner,
  .colors,
  .ribbon,
  .copies,
  .figures {
    position: absolute;
  }
  .corner {
    --icon: 1.45em;
    top: -0.25em;
    right: -0.25em;
  }
  .sign {
    --disc: 1.35em;
    --icon: 1.05em;
    border: 1px solid var(--outline);
    background: var(--card);
  }
  .colors {
    --icon: 0.85em;
    top: 5cqw;
    left: 5cqw;
    display: grid;
    justify-items: start;
    gap: 1px;
  }
  .lasting .colors {
    top: 34cqw;
  }
  .counters {
    margin-left: -9cqw;
    background: var(--counter);
    font-size: 0.85em;
  }
  .copies {
    top: 42%;
    right: -0.4em;
    background: var(--outline);
    color: var(--card);
    font-size: 0.9em;
  }
  .figures {
    bottom: -0.32em;
    left: 50%;
    translate: -50%;
    padding-inline: 0.4em;
  }
  b {
    font-weight: inherit;
  }
  .up {
    color: var(--gain-ink);
  }
  .down {
    color: var(--loss);
  }
  .up::before,
  .down::before {
    content: "";
    display: inline-block;
    width: 0.36em;
    height: 0.36em;
    margin-inline: 0.03em;
    background: currentColor;
    vertical-align: 0.2em;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .down::before {
    rotate: 180deg;
  }
  .kind {
    bottom: 0;
    background: var(--card-dim);
    font-size: max(8px, 0.56em);
    font-weight: 800;
  }
  .ribbon {
    top: 38%;
    left: 50%;
    background: var(--outline);
    color: var(--card);
    font-size: max(7.5px, 0.56em);
    font-weight: 800;
    translate: -50%;
  }
  .high {
    top: 22%;
  }
  .wound,
  .fate {
    top: 30%;
    border-color: var(--card);
    background: var(--loss);
    font-size: 0.92em;
    rotate: -10deg;
  }
</style>
