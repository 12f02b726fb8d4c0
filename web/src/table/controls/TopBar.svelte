<script lang="ts" module>
  export type Panel = "chat" | "players" | "scores" | "log" | "rules" | "settings";
</script>

<script lang="ts">
  import Toolbar from "./Toolbar.svelte";
  import { getLiveTable } from "../context.svelte";

  let { open }: { open: (panel: Panel) => void } = $props();

  const { model, client, hasRemotePlayers } = getLiveTable();
  const panels: Array<[Panel, string]> = [
    ["scores", "Scores"],
    ["log", "Log"],
    ["rules", "Rules"],
    ["settings", "Settings"],
  ];
  if (hasRemotePlayers) panels.unshift(["chat", "Chat and players"]);
  else if (model.welcome!.is_guarded) panels.unshift(["players", "Players"]);
</script>

<Toolbar {panels} {open} badges={{ chat: client.unread }} />
