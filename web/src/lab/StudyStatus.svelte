<script lang="ts">
  import type { LabStudy } from "../protocol";
  import { statusOf } from "./words";

  let { study }: { study: LabStudy } = $props();
  const [words, tone] = $derived(statusOf(study));
</script>

<span class={tone}>{words}</span>

<style>
  span {
    flex: none;
    padding: 0.05rem 0.55rem;
    border: 1.5px solid var(--rule);
    border-radius: 1rem;
    background: var(--paper-deep);
    font-size: 0.8rem;
    font-weight: 800;
    white-space: nowrap;
  }
  .good {
    border-color: var(--accent);
    background: none;
    color: var(--accent);
  }
  .bad {
    border-color: var(--alarm);
    background: var(--alarm-wash);
    color: var(--alarm);
  }
  .busy {
    border-color: var(--card-ink);
    background: var(--sun);
    color: var(--card-ink);
  }
</style>
