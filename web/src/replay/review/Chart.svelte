<!-- Each side's chance through the game. Two sides share one line, and more have one each. -->
<script lang="ts">
  import type { GameReview } from "../../protocol";
  import { percent } from "../../table/state/hints.svelte";
  import { getReplay } from "../context";
  import Badge from "./Badge.svelte";
  import type { Mark } from "./words";

  let { review }: { review: GameReview } = $props();

  type Pin = { mark: Mark; line: number; side: number; go: () => void };
  const DASHES = ["none", "7 3", "2 3", "10 3 2 3", "4 5", "14 4"];
  const MAX_TICKS = 6;
  const PIN_REACH = 14; // Pixels.

  const { model: playback, reviewState } = getReplay();
  const id = $props.id();
  const lines = playback.timeline.last + 1;
  const { chart, sides } = $derived(review);
  const isDuel = $derived(sides.length === 2);
  const sideOf = (seat: number) => sides.findIndex((side) => side.seats.includes(seat));

  let hovered: number | null = $state(null);
  const shown = $derived(hovered ?? playback.at + 1);
  const standing = $derived(chart.findLast((point) => point.line <= shown) ?? chart[0]);

  const across = (line: number) => (100 * (line - 1)) / Math.max(1, lines - 1);
  const down = (chance: number) => 100 - 100 * chance;

  function chanceAt(line: number, side: number): number {
    const next = chart.findIndex((point) => point.line > line);
    if (next <= 0) return chart.at(next)!.chances[side];
    const [from, to] = [chart[next - 1], chart[next]];
    const share = (line - from.line) / (to.line - from.line);
    return from.chances[side] + share * (to.chances[side] - from.chances[side]);
  }

  const curve = (side: number) =>
    [1, ...chart.map((point) => point.line), lines]
      .map((line) => `${across(line)},${down(chanceAt(line, side))}`)
      .join(" ");

  const ticks = $derived.by(() => {
    const last = chart.at(-1)!.turn;
    const step = [1, 2, 5, 10, 20, 50, 100].find((each) => last / each <= MAX_TICKS) ?? last;
    // A turn without a choice has no point, so the next one stands in for it.
    const stretch = (at: number) => Math.floor(chart[at].turn / step);
    const firsts = chart.filter((_, at) => at > 0 && stretch(at) !== stretch(at - 1));
    return firsts.filter(({ line }) => across(line) > 14 && across(line) < 97);
  });

  // The costliest is drawn last, and so lies on top.
  const pins: Pin[] = $derived([
    ...review.strokes.map(({ line, gains }) => ({
      mark: "luck" as const,
      line,
      side: gains.indexOf(Math.max(...gains)),
      go: () => playback.jump(line - 1),
    })),
    ...reviewState.listed.toReversed().map((each) => ({
      mark: each.grade,
      line: each.line,
      side: sideOf(each.seat),
      go: () => reviewState.show(each),
    })),
  ]);
  const heightOf = (pin: Pin) => down(chanceAt(pin.line, isDuel ? 0 : pin.side));

  // Rounded apart, two sides' shares could come to 101.
  const shareOf = (side: number) =>
    isDuel && side ? 100 - Math.round(100 * standing.chances[0]) : Math.round(100 * standing.chances[side]);

  const summary = $derived(
    sides
      .map(({ name }, side) => {
        const chances = chart.map((point) => point.chances[side]);
        const best = chart[chances.indexOf(Math.max(...chances))];
        const [first, most, last] = [chances[0], best.chances[side], chances.at(-1)!].map(percent);
        return `${name}: ${first} at the start, ${most} at best in turn ${best.turn}, ${last} at the end.`;
      })
      .join(" "),
  );

  type Touch = PointerEvent & { currentTarget: HTMLElement };

  function lineUnder({ currentTarget, clientX }: Touch): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return 1 + Math.round(Math.max(0, Math.min(1, (clientX - left) / width)) * (lines - 1));
  }

  function press(event: Touch) {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const distance = (pin: Pin) =>
      Math.hypot(
        left + (width * across(pin.line)) / 100 - event.clientX,
        top + (height * heightOf(pin)) / 100 - event.clientY,
      );
    const [nearest] = pins.toReversed().sort((one, other) => distance(one) - distance(other));
    hovered = null;
    if (nearest && distance(nearest) <= PIN_REACH) return nearest.go();
    event.currentTarget.setPointerCapture(event.pointerId);
    playback.jump(lineUnder(event) - 1);
  }

  function move(event: Touch) {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) playback.jump(lineUnder(event) - 1);
    else if (event.pointerType === "mouse") hovered = lineUnder(event);
  }
</script>

<figure>
  <figcaption>
    <h3>Chance of winning</h3>
    <span>
      {playback.welcome!.verdict && standing === chart.at(-1) ? "At the end" : `Turn ${standing.turn}`}
    </span>
  </figcaption>
  <!-- The replay's slider and keys do what a touch here does. -->
  <div
    class="plot"
    role="img"
    aria-label="Chance of winning. {summary}"
    onpointerdown={press}
    onpointermove={move}
    onpointerleave={() => (hovered = null)}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      {#each ticks as { line } (line)}<path class="rule" d="M{across(line)} 0v100" />{/each}
      <path class="rule" d="M0 25h100M0 75h100" />
      {#if isDuel}
        {#each [0, 1] as side (side)}
          <clipPath id="{id}-{side}"><rect y={side * 50} width="100" height="50" /></clipPath>
          <polygon data-seat={side} points="0,50 {curve(0)} 100,50" clip-path="url(#{id}-{side})" />
        {/each}
      {/if}
      <path class={isDuel ? "even" : "rule"} d="M0 50h100" />
      {#each isDuel ? [0] : sides.keys() as side (side)}
        <polyline
          data-seat={isDuel ? undefined : side}
          points={curve(side)}
          stroke-dasharray={DASHES[side]}
        />
      {/each}
      {#if hovered}<path class="even" d="M{across(hovered)} 0v100" />{/if}
      <path class="cursor" d="M{across(playback.at + 1)} 0v100" />
    </svg>
    {#if isDuel}
      <span class="ellipsis label top"><bdi>{sides[0].name}</bdi> ahead</span>
      <span class="ellipsis label bottom"><bdi>{sides[1].name}</bdi> ahead</span>
    {:else}
      <span class="ellipsis label top">100%</span>
      <span class="ellipsis label middle">50%</span>
    {/if}
    {#each pins as pin, index (index)}
      <span
        class={["pin", { here: pin.line === playback.at + 1 }]}
        style:left="{across(pin.line)}%"
        style:top="{heightOf(pin)}%"
      >
        <Badge mark={pin.mark} />
      </span>
    {/each}
  </div>
  <div class="turns" aria-hidden="true">
    Turn
    {#each ticks as { line, turn } (line)}<span style:left="{across(line)}%">{turn}</span>{/each}
  </div>
  <ul>
    {#each sides as { name }, side (side)}
      <li>
        <svg viewBox="0 0 24 12" aria-hidden="true">
          {#if isDuel}<polygon data-seat={side} points={side ? "2,1 22,1 12,11" : "2,11 22,11 12,1"} />
          {:else}<polyline data-seat={side} points="0,6 24,6" stroke-dasharray={DASHES[side]} />{/if}
        </svg>
        <bdi class="ellipsis">{name}</bdi>
        <b>{shareOf(side)}%</b>
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    margin: 0;
  }
  figcaption {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 0.55rem;
    color: var(--ink-soft);
    font-size: 0.82rem;
    font-weight: 700;
  }
  h3 {
    color: var(--ink);
    font-size: 1rem;
  }
  .plot {
    position: relative;
    height: 9rem;
    border: 1.5px solid var(--rule);
    border-radius: 0.3rem;
    background: var(--paper-raised);
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
    -webkit-user-select: none;
  }
  .plot svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path,
  polyline {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke: var(--hue, var(--ink));
    stroke-width: 2;
  }
  polygon {
    fill: var(--hue);
    fill-opacity: 0.55;
  }
  .rule {
    stroke: var(--rule);
    stroke-opacity: 0.5;
  }
  .even {
    stroke: var(--ink-soft);
    stroke-opacity: 0.7;
  }
  .cursor {
    stroke: var(--hint);
    stroke-width: 2;
  }
  .label {
    position: absolute;
    left: 0.4rem;
    max-width: 60%;
    padding: 0 0.3rem;
    border-radius: 0.3rem;
    background: color-mix(in srgb, var(--paper-raised) 85%, transparent);
    color: var(--ink-soft);
    font-size: 0.72rem;
    font-weight: 700;
  }
  .top {
    top: 0.15rem;
  }
  .middle {
    top: 50%;
  }
  .bottom {
    bottom: 0.15rem;
  }
  .pin {
    --badge: 1.1rem;
    position: absolute;
    display: flex;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px var(--paper-raised);
    translate: -50% -50%;
  }
  .here {
    --badge: 1.5rem;
    z-index: 1;
  }
  .turns {
    position: relative;
    margin-top: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.72rem;
    line-height: 1.7;
  }
  .turns span {
    position: absolute;
    translate: -50%;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 1.2rem;
    margin: 0.15rem 0 0;
    font-size: 0.9rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  li svg {
    flex: none;
    width: 1.5rem;
  }
  b {
    font-variant-numeric: tabular-nums;
    font-weight: 900;
  }
  @media (prefers-color-scheme: dark) {
    [data-seat] {
      filter: brightness(1.3);
    }
  }
</style>
