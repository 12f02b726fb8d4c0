<!-- Whom the table waits for, when that is someone at another screen. -->
<script lang="ts">
  import { getLiveTable } from "../../table/context.svelte";
  import PresenceAvatar from "./PresenceAvatar.svelte";

  let { seat }: { seat: number } = $props();

  const table = getLiveTable();
  const name = $derived(table.names[seat]);
  const presence = $derived(table.presence(seat));
</script>

<div>
  <PresenceAvatar {name} {seat} {presence} />
  <p>
    <b>{table.model.countdown ? `${name} may step in` : `Waiting for ${name}`}</b>
    {#if presence === "gone"}<span class="help">Not connected</span>{/if}
  </p>
  {#if table.canReplace(seat)}
    <button
      class="button"
      aria-label="Let a bot play for {name}"
      onclick={() => table.client.send({ type: "replace", seat })}
    >
      Let a bot play
    </button>
  {/if}
</div>

<style>
  div {
    --avatar: 2.3rem;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
  }
  p {
    display: grid;
    flex: 1;
    line-height: 1.15;
  }
  b {
    overflow: hidden;
    font-weight: 800;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button {
    padding: 0 0.7rem;
  }
</style>
