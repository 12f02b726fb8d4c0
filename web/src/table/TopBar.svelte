<script lang="ts" module>
  export type Panel = "chat" | "players" | "scores" | "log" | "rules" | "settings";
</script>

<script lang="ts">
  import Bar from "./Bar.svelte";
  import { getLiveTable } from "./context.svelte";

  let { open }: { open: (panel: Panel) => void } = $props();

  const { sitting, circle, hasCompany } = getLiveTable();
  const panels: Array<[Panel, string]> = [
    ["scores", "Scores"],
    ["log", "Log"],
    ["rules", "Rules"],
    ["settings", "Settings"],
  ];
  if (hasCompany) panels.unshift(["chat", "Chat and players"]);
  else if (sitting.welcome!.is_guarded) panels.unshift(["players", "Players"]);
</script>

<Bar {panels} {open} badges={{ chat: circle.unread }} />
