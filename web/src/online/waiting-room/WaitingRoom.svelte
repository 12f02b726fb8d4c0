<script lang="ts">
  import { untrack } from "svelte";
  import { artUrl, fetchLobby } from "../../lib/api";
  import { once } from "../../lib/clicks";
  import Panel from "../../lib/Panel.svelte";
  import type { Lobby, Waiting } from "../../protocol";
  import GameNotice from "../../shell/GameNotice.svelte";
  import Page from "../../shell/Page.svelte";
  import { UNNAMED } from "../../shell/seats";
  import { getLiveTable } from "../../table/context.svelte";
  import AlertSettings from "../alerts/AlertSettings.svelte";
  import Chat from "../Chat.svelte";
  import HintsChoice from "./HintsChoice.svelte";
  import LinkCard from "../links/LinkCard.svelte";
  import SeatList from "./SeatList.svelte";
  import PrivateLink from "../links/PrivateLink.svelte";
  import SitDown from "./SitDown.svelte";
  import OptionsSummary from "./OptionsSummary.svelte";

  let { room }: { room: Waiting } = $props();

  const { model, client } = getLiveTable();
  let lobby: Lobby | null = $state.raw(null);
  let isNamed = $state(false);
  const about = $derived.by(() => lobby?.games.find((each) => each.name === room.game));
  const taken = $derived(room.seats.filter((place) => place.name).length);
  const free = $derived(room.seats.length - taken);
  const belongs = $derived(room.held.length > 0 || room.is_host);
  const canDeal = $derived(free ? room.is_host && taken > 1 && !room.teams.length : belongs);
  const watching = $derived(client.attendance?.watching ?? 0);

  $effect(() => {
    if (client.online && !lobby)
      fetchLobby().then(
        (found) => (lobby = found),
        () => {},
      );
  });
  // A complaint has had its day once the room has changed.
  let isFirst = true;
  $effect(() => {
    if (room && !isFirst) untrack(() => (model.notice = null));
    isFirst = false;
  });
</script>

<Page title="{client.unread ? `(${client.unread}) ` : ''}{taken} seated · {room.title}">
  <header>
    <img src={artUrl("cover", room.title)} alt="" width="800" height="360" />
    <div>
      <p class="eyebrow">{belongs || !free ? "Waiting room" : "You are invited to play"}</p>
      <h1>{room.title}</h1>
    </div>
  </header>
  {#if about}<GameNotice {about} --notice-margin="0 0 1rem" />{/if}
  <div class="columns">
    <div>
      {#if !isNamed && room.held.length === 1 && room.seats[room.held[0]].name === UNNAMED}
        <Panel tone="highlight">
          <SitDown seat={room.held[0]} ondone={() => (isNamed = true)} />
        </Panel>
      {/if}
      {#if !room.held.length && free}
        <Panel tone="highlight"><SitDown /></Panel>
      {:else if free && room.is_host}
        <Panel>
          <LinkCard label="Invite link" path="/table/{client.id}" words="Come and play {room.title}">
            <h2>Invite your friends</h2>
            <p class="help">Send the link, or let them scan the code. Nobody needs an account.</p>
          </LinkCard>
        </Panel>
      {/if}
      <Panel heading="At the table">
        {#snippet aside()}{#if watching}<b class="help">{watching} watching</b>{/if}{/snippet}
        <SeatList {room} {lobby} />
        {#if belongs && !(free && room.is_host)}
          <details>
            <summary>Invite link</summary>
            <LinkCard label="Invite link" path="/table/{client.id}">
              <p class="help">Whoever opens it can take a free seat, or watch.</p>
            </LinkCard>
          </details>
        {/if}
      </Panel>
    </div>
    <div>
      <Panel heading="Chat">
        <Chat {client} --chat-height="12rem" />
      </Panel>
      <Panel heading="This game">
        {#snippet aside()}<a class="link inline" href="/rules/{room.game}" target="_blank">Rules</a>{/snippet}
        {#if about}<p>{about.blurb}</p>
          <OptionsSummary {room} {about} />{/if}
        {#if room.is_host}
          <HintsChoice
            allowed={room.hints}
            onchange={(allowed) => client.send({ type: "allow_hints", allowed })}
          />
        {/if}
        {#if belongs}<div><AlertSettings /><PrivateLink {client} /></div>{/if}
      </Panel>
    </div>
  </div>
  <footer class={["page-footer", { loose: !belongs && !model.notice && client.online }]}>
    {#if !client.online}
      <p class="problem" role="alert">The connection was lost. Your seat is saved; reconnecting…</p>
    {:else if model.notice}<p class="problem" role="alert">{model.notice.text}</p>{/if}
    {#if canDeal}
      <button
        class="button primary"
        disabled={!client.online}
        onclick={once(() => client.send({ type: "start", drop_free: free > 0 }))}
      >
        {free ? `Deal for ${taken} players` : "Deal the cards"}
      </button>
    {:else}
      <p class="status" role="status">
        {#if !belongs}You are watching.
        {:else if room.teams.length}Teams need every seat filled: {free} to go.
        {:else if room.is_host}Waiting for a friend to sit down…
        {:else}You’re in. Waiting for the host to deal…{/if}
      </p>
    {/if}
  </footer>
</Page>

<style>
  header {
    position: relative;
    margin: -0.5rem 0 1rem;
    overflow: hidden;
    border: 2px solid var(--card-ink);
    border-radius: 1.1rem;
  }
  header img {
    display: block;
    width: 100%;
    height: clamp(7.5rem, 17vw, 10.5rem);
    object-fit: cover;
    object-position: 50% 62%;
  }
  header div {
    position: absolute;
    bottom: 0;
    left: 0;
    padding: 0.4rem 1.2rem 0.45rem 1rem;
    border: solid var(--card-ink);
    border-width: 2px 2px 0 0;
    border-radius: 0 1rem 0 0;
    background: var(--paper-raised);
  }
  h1 {
    font-size: clamp(1.3rem, 4vw, 2rem);
  }
  .columns,
  .columns > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  .loose {
    position: static;
  }
  .status {
    font: 600 1.05rem var(--display);
    text-align: center;
  }
  @media (min-width: 50rem) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
