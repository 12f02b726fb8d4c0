<!-- One sign, `1.5em` across. A keyword that was gained has a plus, and one that was lost is struck out. -->
<script lang="ts" module>
  /** `emblem` names its picture, if any, `words` say it in passing, and `meaning` explains it. */
  export type SignFacts = {
    emblem: string;
    words: string;
    meaning?: string;
    count?: number | string;
    change?: "gained" | "lost";
  };
</script>

<script lang="ts">
  import Emblem from "./Emblem.svelte";

  let { sign }: { sign: SignFacts } = $props();
</script>

<span class={["pill", sign.change]}>
  {#if sign.emblem}<Emblem of={sign.emblem} />{/if}{sign.count}
</span>

<style>
  span {
    --icon: 1.16em;
    position: relative;
    flex: none;
    min-width: 1.5em;
    height: 1.5em;
    padding: 0 0.1em;
  }
  .gained {
    background: var(--gain-wash);
  }
  .gained::after {
    content: "+";
    position: absolute;
    top: -0.4em;
    right: -0.2em;
    width: 1.05em;
    border-radius: 50%;
    background: var(--gain-ink);
    color: var(--card);
    font-size: 0.75em;
    line-height: 1.05;
    text-align: center;
  }
  .lost {
    background: var(--card-spent);
  }
  .lost :global(img) {
    filter: grayscale(1);
  }
  .lost::after {
    content: "";
    position: absolute;
    inset: calc(50% - 0.1em) -0.05em;
    background: var(--loss);
    rotate: -45deg;
  }
</style>
