<!-- Shown only when asked for, since whoever sees it can take the seat. -->
<script lang="ts">
  import { isStored } from "../lib/tokens";
  import type { Circle } from "./circle.svelte";
  import LinkCard from "./LinkCard.svelte";
  import { privateLink } from "./ticket";

  let { circle }: { circle: Circle } = $props();
  let open = $state(false);
</script>

{#if circle.token}
  {const token = $derived(circle.token)}
  {#if !isStored(circle.id)}
    <p class="problem">
      This browser is not storing anything, so only this tab has your seat. Keep its private link.
    </p>
  {/if}
  <details bind:open>
    <summary>Move to another device</summary>
    {#if open}
      <LinkCard label="Private link" link={(origin) => privateLink(origin, circle.id, token)}>
        <p class="hint">This link is your seat. Keep it to yourself: whoever opens it plays as you.</p>
      </LinkCard>
      {#if !circle.waiting && circle.held.length}
        <button class="button" onclick={() => circle.send({ type: "renew_token" })}>
          Sign out my other devices
        </button>
      {/if}
    {/if}
  </details>
{/if}

<style>
  summary {
    padding: 0.4rem 0;
    font-weight: 700;
    cursor: pointer;
  }
  button {
    width: 100%;
    margin-top: 0.8rem;
  }
</style>
