<script lang="ts">
  import { capital } from "../../lib/words";
  import type { ViciousStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import Guarded from "./Guarded.svelte";
  import Icon from "./Icon.svelte";
  import Markers from "./Markers.svelte";
  import { CATEGORIES, guardsOn, helpersOn, pointsOf, sentenceOf, signed } from "./words";

  const MAX_DRAWN = 4;
  let { seat, category }: { seat: number; category: string } = $props();

  const table = getTable();
  const { model, gesture } = table;

  const status = $derived(model.status as ViciousStatus);
  /** Set for the Plot of a sheet's further category. */
  const further = $derived(CATEGORIES.includes(category) ? null : status.effects);
  const zone = $derived(further ? `further/${seat}` : `plot/${seat}/${category}`);
  const title = $derived(`${table.names[seat]}’s ${capital(category)} Plot`);
  const cards = $derived(model.cardsIn(zone));
  const wilds = $derived(cards.filter((card) => card.kind === "wild"));
  const plants = $derived([...wilds, ...cards.filter((card) => card.kind === category)]);
  const markers = $derived([
    ...cards.filter((card) => card.kind === "specialist"),
    ...helpersOn(status, model.cardsIn(`helpers/${seat}`), seat, zone),
  ]);
  const guards = $derived(guardsOn(status, zone));
  const worth = $derived(plants.length ? further?.holdings[seat].further_points : undefined);
  const short = $derived(Math.max(0, (further?.turns_at ?? 0) - plants.length));
  const until = $derived(short ? ` until it has ${further!.turns_at} cards` : "");
  const facts = $derived(worth === undefined ? guards : [`worth ${pointsOf(worth)}${until}`, ...guards]);
  const drawn = $derived(plants.slice(-MAX_DRAWN));
  const condition = $derived(status.conditions[zone]);
  const paying = $derived(model.prompt?.gather ? gesture.pickedIn(zone) : 0);
  const label = $derived(
    [
      `${title}: ${plants.length || "empty"}`,
      wilds.length && `${wilds.length} of them Wild`,
      ...markers.map((card) => card.name),
      ...facts,
      paying && `paying ${paying}`,
    ]
      .filter(Boolean)
      .join(", "),
  );
</script>

<Touchable
  thing={zone}
  {label}
  face={drawn.length ? { card: markers.at(-1) ?? drawn.at(-1)! } : undefined}
  onclick={() => table.touchZone({ zone, title, note: sentenceOf(facts) })}
>
  <span class="plot {condition ?? ''}" data-zone={zone} data-vicious={category}>
    <span class="empty"><Icon kind={category} /></span>
    {#each drawn as card, index (index)}
      <span class="layer" data-card={card.name} style:--depth={drawn.length - 1 - index}>
        <Face {card} />
      </span>
    {/each}
    {#if plants.length}<span class="pill count">
        {plants.length}{#if short}<small>/{further!.turns_at}</small>{/if}
      </span>{/if}
    {#if worth !== undefined}<span class={["pill worth", { negative: worth < 0 }]}>{signed(worth)}</span>{/if}
    {#if wilds.length}<span class="pill wilds" data-vicious="wild">
        <Icon kind="wild" />{wilds.length}
      </span>{/if}
    {#if paying}<span class="pill paying">−{paying}</span>{/if}
    <Markers cards={markers} />
    <Guarded {guards} />
  </span>
</Touchable>

<style>
  .plot {
    --badge: clamp(19px, var(--w) * 0.36, 30px);
    /* Badges clear the name on cards that are wide enough to show one. */
    --badge-foot: clamp(-4px, (var(--w) - 50.9px) * 1000, max(22px, var(--w) * 0.33));
    position: relative;
    display: block;
    width: var(--w);
    height: calc(var(--w) * 1.4);
  }
  .empty {
    --icon: calc(var(--w) * 0.42);
    display: grid;
    place-items: center;
    height: 100%;
    border: 1.5px dashed var(--card-rule);
    border-radius: calc(var(--w) * 0.09);
    background: var(--shade-2);
    opacity: 0.55;
  }
  .layer {
    position: absolute;
    inset: 0;
    rotate: calc(var(--depth) * -2.4deg);
    transform-origin: 50% 110%;
  }
  .afflicted .layer {
    filter: grayscale(0.75) sepia(0.5) brightness(0.72);
  }
  .count,
  .wilds,
  .worth,
  .paying {
    position: absolute;
    z-index: 2;
    min-width: var(--badge);
    height: var(--badge);
    font-size: calc(var(--badge) * 0.66);
    padding: 0;
    border-width: 1.5px;
  }
  .count {
    right: -4px;
    bottom: var(--badge-foot);
  }
  .count small {
    padding-right: 0.15em;
    font-size: 0.8em;
  }
  .count:has(small) {
    padding-left: 0.2em;
  }
  .worth {
    top: -4px;
    right: -4px;
    padding: 0 0.2em;
    background: var(--sun);
  }
  .negative {
    background: var(--loss);
    color: var(--white);
  }
  .afflicted .count {
    background: var(--pestilence);
  }
  .wilds {
    bottom: max(var(--badge-foot), 15px);
    left: -2px;
    height: calc(var(--badge) * 0.85);
    padding-right: 0.2em;
    background: var(--hue);
    color: var(--white);
    font-size: calc(var(--badge) * 0.52);
  }
  .paying {
    top: 28%;
    left: 50%;
    padding: 0 0.35em;
    border-color: var(--white);
    background: var(--picked-deep);
    color: var(--white);
    translate: -50%;
  }
</style>
