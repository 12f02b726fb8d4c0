<!-- Lays out `count` cards in the rows that let them be largest, and sets `--w` to their width. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  type Props = HTMLAttributes<HTMLElement> & { count: number; label: string; children: Snippet };
  let { count, label, children, ...rest }: Props = $props();

  const WIDEST = 210;
  const NARROWEST = 56;
  const TIGHT = 52;
  let [width, height] = $state([0, 0]);

  const gap = $derived(width < 500 ? 8 : 11);
  const fitted = $derived.by(() => {
    let best = [1, 0];
    for (let rows = 1; rows <= count; rows++) {
      const columns = Math.ceil(count / rows);
      const fit = Math.min((width + gap) / columns - gap, ((height + gap) / rows - gap) / 1.4, WIDEST);
      if (fit > best[1]) best = [columns, Math.floor(fit)];
    }
    return best;
  });
  /** Cards that would be too small are packed close, and scroll if they must. */
  const isTight = $derived(fitted[1] < NARROWEST);
  const [columns, card] = $derived(
    isTight ? [Math.max(1, Math.min(count, Math.floor((width + 14) / (TIGHT + 4)))), TIGHT] : fitted,
  );
</script>

<div {...rest}>
  <div class="room" bind:clientWidth={width} bind:clientHeight={height}></div>
  <ul
    aria-label={label}
    style:--w="{card}px"
    style:--columns={columns}
    style:gap="{isTight ? 4 : gap}px"
    class={{ tight: isTight }}
  >
    {@render children()}
  </ul>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .room {
    position: absolute;
    inset: 8px;
  }
  ul {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--w));
    place-content: safe center;
    padding: 8px;
    overflow: hidden auto;
  }
  .tight {
    padding-inline: 0;
  }
</style>
