<!-- What kind of finding it is, whose, and what it did to their chance of winning. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import { capital } from "../../lib/words";
  import Badge from "./Badge.svelte";
  import { points } from "./words";

  type Props = ComponentProps<typeof Badge> & {
    name: string;
    turn: number;
    gain: number;
    children?: Snippet;
  };
  let { mark, name, turn, gain, children }: Props = $props();
</script>

<span class="title">
  <Badge {mark} />
  <strong>{capital(mark)}</strong>
  <span class="help ellipsis"><bdi>{name}</bdi>, turn {turn}</span>
  <b class={{ cost: gain < 0 }}>{points(gain)}</b>
  {@render children?.()}
</span>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding-right: 0.4rem;
  }
  strong {
    font-family: var(--display);
  }
  .help {
    flex: 1;
  }
  b {
    color: var(--accent);
    font-weight: 900;
  }
  .cost {
    color: var(--alarm);
  }
</style>
