<!-- A share of wins on a scale from none to all: a dot for the figure, and a bar for its interval. -->
<script lang="ts">
  import type { Estimate } from "../../protocol";
  import { isMeasured, toneOf } from "./figures";

  let { figure, isChecked }: { figure: Estimate | undefined; isChecked: boolean } = $props();
</script>

<span class="scale" aria-hidden="true">
  {#if isMeasured(figure)}
    <span
      class={["bar", isChecked && toneOf(figure)]}
      style:left="{100 * figure.low}%"
      style:right="{100 * (1 - figure.high)}%"
    ></span>
    <span class={["dot", isChecked && toneOf(figure)]} style:left="{100 * figure.value}%"></span>
  {/if}
</span>

<style>
  .scale {
    position: relative;
    display: block;
    height: var(--scale, 0.8rem);
    border: 1px solid var(--rule);
    border-radius: 1rem;
    background: var(--paper-deep);
  }
  .scale::before {
    content: "";
    position: absolute;
    inset: -0.3rem auto -0.3rem 50%;
    border-left: 1.5px solid var(--ink-soft);
    opacity: 0.6;
  }
  .bar,
  .dot {
    position: absolute;
    border-radius: 1rem;
    background: var(--ink-soft);
    transition:
      left 0.4s,
      right 0.4s,
      background 0.4s;
  }
  .bar {
    inset-block: 0;
    opacity: 0.4;
  }
  .dot {
    top: 50%;
    width: calc(var(--scale, 0.8rem) + 0.2rem);
    aspect-ratio: 1;
    border: 2px solid var(--paper-raised);
    translate: -50% -50%;
  }
  .over {
    background: var(--accent);
  }
  .under {
    background: var(--alarm);
  }
</style>
