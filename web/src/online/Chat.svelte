<script lang="ts">
  import { tick, untrack } from "svelte";
  import Avatar from "../lib/Avatar.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { when } from "../lib/words";
  import type { TableClient } from "./tableClient.svelte";

  const MAX_MESSAGE_LENGTH = 500;
  const MAX_SHOWN = 300;

  let { client, hasTeam = false }: { client: TableClient; hasTeam?: boolean } = $props();

  let visibility = $state(document.visibilityState);
  let width = $state(0);
  let list: HTMLElement;
  const first = $derived(Math.max(0, client.messages.length - MAX_SHOWN));
  const toTeam = $derived(hasTeam && client.toTeam);

  $effect(() => {
    if (client.unread && width && visibility === "visible") untrack(() => client.markRead());
  });

  /** The tick lets a dialog around the chat open first. */
  function keepFocus(field: HTMLInputElement) {
    if (!client.isWriting) return;
    field.focus();
    void tick().then(() => field.focus());
  }

  async function blurred({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    await tick();
    if (field.isConnected) client.isWriting = document.activeElement === field;
  }

  function say(event: SubmitEvent) {
    event.preventDefault();
    client.say(toTeam);
    list.scrollTop = 0;
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="chat" bind:clientWidth={width}>
  <!-- The column runs backwards, which keeps it scrolled to the newest message. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="messages" tabindex="0" role="group" aria-label="Chat messages" bind:this={list}>
    <ol aria-live="polite">
      {#each client.messages.slice(first) as { seat, name, text, team, time }, index (first + index)}
        <li class={{ own: client.held.includes(seat), team }}>
          <Avatar {name} {seat} />
          <p title={when(time)}><b><bdi>{name}</bdi>{team ? ", to the team" : ""}</b> <bdi>{text}</bdi></p>
        </li>
      {/each}
    </ol>
    {#if !client.messages.length}<p class="help empty">Nobody has said anything yet.</p>{/if}
  </div>
  {#if client.held.length}
    {#if hasTeam}<label><input type="checkbox" bind:checked={client.toTeam} />Only to my team</label>{/if}
    <form onsubmit={say}>
      <input
        type="text"
        aria-label="Message"
        placeholder={toTeam ? "Tell your team…" : "Say something…"}
        maxlength={MAX_MESSAGE_LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        bind:value={client.typed}
        onfocus={() => (client.isWriting = true)}
        onblur={blurred}
        {@attach keepFocus}
      />
      <button class="button" aria-label="Send" disabled={!client.online}><Glyph name="send" /></button>
    </form>
  {:else}
    <p class="help">Those with a seat can chat.</p>
  {/if}
</div>

<style>
  .chat {
    --avatar: 1.7rem;
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: var(--chat-height, 15rem);
  }
  .messages {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    outline-offset: -3px;
    overflow-y: auto;
  }
  .empty {
    margin: auto;
  }
  ol {
    display: grid;
    gap: 0.3rem;
  }
  li {
    display: flex;
    align-items: end;
    gap: 0.35rem;
  }
  li p {
    padding: 0.25rem 0.6rem;
    overflow: hidden;
    border: 1.5px solid transparent;
    border-radius: 0.8rem 0.8rem 0.8rem 0.2rem;
    background: var(--paper-deep);
    font-size: 0.92rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    font-size: 0.74rem;
  }
  .own {
    flex-direction: row-reverse;
  }
  .own p {
    border-radius: 0.8rem 0.8rem 0.2rem;
    background: color-mix(in srgb, var(--gain-bright) 25%, transparent);
  }
  .team p {
    border: 1.5px dashed var(--accent);
  }
  form,
  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  label {
    min-height: 1.6rem;
    font-size: 0.88rem;
  }
  form input {
    flex: 1;
    width: 0;
  }
  button {
    padding: 0 0.7rem;
  }
</style>
