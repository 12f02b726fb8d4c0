<!-- A grade of mistake, or a lucky event. Its words are always beside it. -->
<script lang="ts">
  import { SIGNS, type Mark } from "./words";

  let { mark }: { mark: Mark } = $props();
</script>

<span class={["disc", mark]} aria-hidden="true">{SIGNS[mark]}</span>

<style>
  span {
    --disc: var(--badge, 1.5rem);
    color: var(--white);
    font: 900 calc(var(--badge, 1.5rem) * 0.56) / 1 var(--body);
    letter-spacing: -0.04em;
  }
  .slip {
    background: var(--info);
  }
  .mistake {
    background: var(--amber);
    color: var(--outline);
  }
  .blunder {
    background: var(--loss);
  }
  .luck {
    background: var(--gain);
  }
</style>
