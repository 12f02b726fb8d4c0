<!-- Shown only when asked for, since whoever sees it can take the seat. -->
<script lang="ts">
  import type { TableClient } from "../tableClient.svelte";
  import LinkCard from "./LinkCard.svelte";
  import { privatePath } from "../seatToken";

  let { client }: { client: TableClient } = $props();
  let open = $state(false);
  $effect(() => {
    if (open && client.holds && client.online && !client.linkToken) client.send({ type: "add_token" });
  });
</script>

{#if client.holds}
  {#if !navigator.cookieEnabled}
    <p class="problem">
      This browser keeps no cookies, so only this tab has your seat. Keep its private link.
    </p>
  {/if}
  <details bind:open>
    <summary>Move to another device</summary>
    {#if open && client.linkToken}
      <LinkCard label="Private link" path={privatePath(client.id, client.linkToken)}>
        <p class="help">This link is your seat. Keep it to yourself: whoever opens it plays as you.</p>
      </LinkCard>
      <button class="button" onclick={() => client.send({ type: "renew_token" })}>
        Sign out my other devices
      </button>
    {/if}
  </details>
{/if}

<style>
  button {
    width: 100%;
    margin-top: 0.8rem;
  }
  summary {
    padding: 0.4rem 0;
  }
</style>
