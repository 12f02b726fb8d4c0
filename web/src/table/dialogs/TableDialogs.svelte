<!-- The dialogs that every table has. An open zone comes before any other. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import RulesDialog from "../../lookup/RulesDialog.svelte";
  import { getTable } from "../context.svelte";
  import Log from "../log/Log.svelte";
  import ZoneDialog from "./ZoneDialog.svelte";

  type Props = {
    dialog: string | null;
    log?: ComponentProps<typeof Log>;
    onclose: () => void;
    children: Snippet;
  };
  let { dialog, log, onclose, children }: Props = $props();

  const table = getTable();
</script>

{#if table.openZone}
  <ZoneDialog openZone={table.openZone} />
{:else if dialog === "rules"}
  <RulesDialog {onclose} />
{:else if dialog === "log"}
  <Dialog title="Log" {onclose}><Log {...log} --log-height="70dvh" /></Dialog>
{:else}
  {@render children()}
{/if}
