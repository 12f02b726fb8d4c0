<!-- A grade of mistake, or a lucky event. Its words are always beside it. -->
<script lang="ts">
  import { SIGNS, type Mark } from "./words";

  let { mark }: { mark: Mark } = $props();
</script>

<span class={mark} aria-hidden="true">{SIGNS[mark]}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: var(--badge, 1.5rem);
    height: var(--badge, 1.5rem);
    border-radius: 50%;
    color: #fff;
    font: 900 calc(var(--badge, 1.5rem) * 0.56) / 1 var(--body);
    letter-spacing: -0.04em;
  }
  .slip {
    background: #1f6aa5;
  }
  .mistake {
    background: #f0a92e;
    color: #2b1f16;
  }
  .blunder {
    background: #bf2f1f;
  }
  .luck {
    background: #2f7a45;
  }
</style>
