<script lang="ts" module>
  export type Panel = "scores" | "log" | "rules" | "settings";
  const PANELS: Array<[Panel, string]> = [
    ["scores", "Scores"],
    ["log", "Log"],
    ["rules", "Rules"],
    ["settings", "Settings"],
  ];
</script>

<script lang="ts">
  import Bar from "./Bar.svelte";

  let { open }: { open: (panel: Panel) => void } = $props();
</script>

<Bar panels={PANELS} {open} />
