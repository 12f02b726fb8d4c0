<!-- A category's symbol, so that colour never stands alone. -->
<script lang="ts" module>
  const PATHS: Record<string, string> = {
    fruit:
      "M12 9c-3-2-7 0-7 4s3 7.5 5 7c1-.3 3-.3 4 0 2 .5 5-3 5-7s-4-6-7-4zM12 8c0-3 2-4.5 4.5-4.5C16.5 6 15 8 12 8z",
    produce:
      "M5 19.5c0-3 2.5-8.5 5-10.5 3-2 7 2 5 5-2 2.5-7.5 5-10 5.5zM14 8l.5-4.5 2 2.5 3-1.5-1.5 3 2.5 2-4.5.5z",
    flower:
      "M12 3.5a3.3 3.3 0 013.2 4.1 3.3 3.3 0 112 6.1 3.3 3.3 0 11-5.2 3.8 3.3 3.3 0 11-5.2-3.8 3.3 3.3 0 112-6.1A3.3 3.3 0 0112 3.5zm0 6.3a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6z",
    herb: "M18.5 5c1 8-2.5 13-9.3 12.3L14 10l-6.8 6.5L5.5 19l-1-1 2-2.5C5 9 10 5 18.5 5z",
    wild: "M12 3.5l2.4 5.6 6 .5-4.6 4 1.4 5.9-5.2-3.2-5.2 3.2 1.4-5.9-4.6-4 6-.5z",
    cactus:
      "M10 20v-5H8.5A3.5 3.5 0 015 11.5V9a1.4 1.4 0 012.8 0v2.2q0 1 1 1H10V6a2 2 0 014 0v7.5h1.2q1 0 1-1V10a1.4 1.4 0 012.8 0v2.8a3.5 3.5 0 01-3.5 3.5H14V20z",
    other: "M11 19.5v-5C6.5 14.5 4.5 12 4.5 8c3.5 0 6 1 7.2 3.5C12 7 14.5 5 19 5c0 5-2 7.5-6 8v6.5z",
    helper: "M12 19.5C7 16 4.5 13 4.5 10a3.9 3.9 0 017.5-1.5 3.9 3.9 0 017.5 1.5c0 3-2.5 6-7.5 9.5z",
    goal: "M7 4.5h2v1h10l-3 3.8 3 3.7H9v7H7z",
    guarded: "M12 4l6.5 2.4v5.2c0 4-2.7 6.8-6.5 8.4-3.8-1.6-6.5-4.4-6.5-8.4V6.4z",
    restricted:
      "M8 10.5V8.5a4 4 0 018 0v2h1.5v8h-11v-8zm2 0h4v-2a2 2 0 00-4 0zm2 2.4a1.5 1.5 0 100 3 1.5 1.5 0 000-3z",
    event: "M11 4h5.5l-3 6H18l-9 10.5 2-7.5H7z",
  };
</script>

<script lang="ts">
  import { CATEGORIES } from "./words";

  let { kind }: { kind: string } = $props();
</script>

<svg viewBox="0 0 24 24" data-vicious={kind} aria-hidden="true">
  {#if kind === "any"}
    {#each CATEGORIES as category, index (category)}
      <path
        class="quarter"
        data-vicious={category}
        d="M12 12V.6A11.4 11.4 0 0123.4 12z"
        transform="rotate({90 * index} 12 12)"
      />
    {/each}
  {:else}
    <circle cx="12" cy="12" r="11.4" />
    <path d={Object.hasOwn(PATHS, kind) ? PATHS[kind] : PATHS.other} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--icon, 1em);
    height: var(--icon, 1em);
  }
  circle,
  .quarter {
    fill: var(--hue);
    stroke: var(--card);
    stroke-width: 1.2;
  }
  path {
    fill: var(--card);
    fill-rule: evenodd;
  }
</style>
