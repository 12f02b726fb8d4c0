<script lang="ts" module>
  export type DialogName = "chat" | "players" | "scores" | "log" | "rules" | "settings";
</script>

<script lang="ts">
  import Toolbar from "./Toolbar.svelte";
  import { getLiveTable } from "../context.svelte";

  let { open }: { open: (dialog: DialogName) => void } = $props();

  const { model, client, hasRemotePlayers } = getLiveTable();
  const dialogs: Array<[DialogName, string]> = [
    ["scores", "Scores"],
    ["log", "Log"],
    ["rules", "Rules"],
    ["settings", "Settings"],
  ];
  if (hasRemotePlayers) dialogs.unshift(["chat", "Chat and players"]);
  else if (model.welcome!.is_guarded) dialogs.unshift(["players", "Players"]);
</script>

<Toolbar {dialogs} {open} badges={{ chat: client.unread }} />
