<script lang="ts">
  import type { LabStudy } from "../protocol";
  import { statusOf } from "./words";

  let { study }: { study: LabStudy } = $props();
  const [words, tone] = $derived(statusOf(study));
</script>

<span class={["chip", tone === "busy" ? "highlight" : tone]}>{words}</span>

<style>
  span {
    flex: none;
    white-space: nowrap;
  }
  .good {
    border-color: var(--accent);
    background: none;
    color: var(--accent);
  }
</style>
