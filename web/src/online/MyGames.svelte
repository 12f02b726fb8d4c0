<script lang="ts">
  import { onMount } from "svelte";
  import { artUrl, removeFromList } from "../lib/api";
  import Avatar from "../lib/Avatar.svelte";
  import Glyph from "../lib/Glyph.svelte";
  import { plural, when } from "../lib/words";
  import type { About, TableSummary } from "../protocol";
  import { isMyMove, myGames } from "./myGames";

  const REFRESH_EVERY = 20_000;
  const SHOWN_AT_FIRST = 4;

  let { games, first }: { games: About[]; first: TableSummary[] } = $props();

  let tables = $derived(first);
  let showsAll = $state(false);
  let asked = 0;
  const shown = $derived(
    showsAll ? tables : tables.filter((table, index) => index < SHOWN_AT_FIRST || isMyMove(table)),
  );
  const title = (game: string) => games.find((about) => about.name === game)?.title ?? game;

  async function refresh() {
    if (document.hidden) return;
    const asking = ++asked;
    const found = await myGames().catch(() => tables);
    if (asking === asked) tables = found;
  }

  async function remove(table: TableSummary) {
    asked++;
    tables = tables.filter((other) => other !== table);
    await removeFromList("table", table.id).catch(() => {});
    await refresh();
  }

  const attendance = ({ names, scores, waiting }: TableSummary) =>
    names.flatMap((name, seat) => (name ? [waiting ? name : `${name} ${scores[seat]}`] : [])).join(" · ");

  function statusText(table: TableSummary): string {
    const { names, held, winners, to_move: seat } = table;
    if (table.waiting) return "Waiting room";
    if (table.over) {
      const hasResigned = (each: number) => table.away[each] === "resigned";
      if (held.length === 1 && hasResigned(held[0])) return "Finished: you resigned";
      const won = held.length === 1 && winners.includes(held[0]);
      const named = winners.map((each) => (hasResigned(each) ? `${names[each]}’s bot` : names[each]));
      return `Finished: ${won ? "you" : named.join(" and ") || "nobody"} won`;
    }
    if (isMyMove(table)) return "Your move";
    if (held.some((each) => table.away[each])) return "A bot is playing for you";
    return seat === null ? "Resume" : `Waiting for ${names[seat]}`;
  }

  onMount(() => {
    const timer = setInterval(refresh, REFRESH_EVERY);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onfocus={refresh} />
<svelte:document onvisibilitychange={refresh} />

{#if tables.length}
  <section aria-labelledby="my-games">
    <h2 id="my-games">My games</h2>
    <ul>
      {#each shown as table (table.id)}
        <li class={["choice", { yours: isMyMove(table), over: table.over }]}>
          <a class="table" href="/table/{table.id}">
            <span class="cover">
              <img src={artUrl("cover", title(table.game))} alt="" />
              <span class="faces">
                {#each table.names.slice(0, 3) as name, seat (seat)}{#if name}<Avatar
                      {name}
                      {seat}
                    />{/if}{/each}
              </span>
            </span>
            <span class="about">
              <span class="state">{statusText(table)}</span>
              <b>{attendance(table)}</b>
              <small>
                <span>
                  {title(table.game)}{#if table.set_name}, with <bdi>{table.set_name}</bdi>{/if}
                </span>
                <time>{when(table.updated)}</time>
              </small>
            </span>
          </a>
          {#if table.replay}
            <a
              class="icon-button"
              href="/replay/{table.replay}"
              aria-label="Watch the replay"
              title="Watch the replay"
            >
              <Glyph name="play" />
            </a>
          {/if}
          <button
            class="icon-button"
            aria-label="Remove from the list"
            title="Remove from the list"
            onclick={() => remove(table)}
          >
            <Glyph name="close" />
          </button>
        </li>
      {/each}
    </ul>
    {#if shown.length < tables.length}
      <button class="link" onclick={() => (showsAll = true)}>
        Show {plural(tables.length - shown.length, "more game")}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    margin-bottom: 1.6rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
    gap: 0.6rem;
    margin: 0.5rem 0 0;
  }
  li {
    display: flex;
    align-items: center;
    overflow: hidden;
  }
  li.yours {
    border-color: var(--card-ink);
    box-shadow: 0 0 0 3px var(--sun);
  }
  .table {
    display: flex;
    flex: 1;
    align-self: stretch;
    gap: 0.7rem;
    min-width: 0;
    outline-offset: -3px;
    color: inherit;
    text-decoration: none;
  }
  .cover {
    position: relative;
    flex: none;
    width: clamp(4.6rem, 20%, 6.5rem);
  }
  .cover > img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .over .cover > img {
    filter: saturate(0.35);
  }
  .faces {
    --avatar: 1.8rem;
    position: absolute;
    bottom: 0.25rem;
    left: 0.25rem;
    display: flex;
  }
  .faces :global(img) {
    margin-right: -0.65rem;
  }
  .about {
    display: grid;
    align-content: center;
    justify-items: start;
    padding: 0.5rem 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  b {
    font-family: var(--display);
  }
  small {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    color: var(--ink-soft);
  }
  time {
    white-space: nowrap;
  }
  .state {
    color: var(--accent);
    font-size: 0.88rem;
    font-weight: 800;
  }
  .yours .state {
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--sun);
    color: var(--outline);
  }
</style>
