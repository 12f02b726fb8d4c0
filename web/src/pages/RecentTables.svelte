<script lang="ts">
  import { fetchSummary } from "../lib/api";
  import Avatar from "../lib/Avatar.svelte";
  import { recentTables } from "../lib/remembered";
  import { when } from "../lib/words";
  import type { About } from "../protocol";

  let { games }: { games: About[] } = $props();

  const found = Promise.all(recentTables().map((id) => fetchSummary(id).catch(() => null)));
  const title = (game: string) => games.find((about) => about.name === game)?.title;
</script>

{#await found then summaries}
  {const tables = $derived(summaries.filter((table) => table !== null))}
  {#if tables.length}
    <h2>Your tables</h2>
    <ul>
      {#each tables as table (table.id)}
        <li>
          <a href="/table/{table.id}">
            <span class="faces">
              {#each table.names.slice(0, 3) as name, seat (seat)}<Avatar {name} {seat} />{/each}
            </span>
            <span class="about">
              <b>{table.names.map((name, seat) => `${name} ${table.scores[seat]}`).join(" · ")}</b>
              <span>
                {title(table.game)}{#if table.set_name}, with <bdi>{table.set_name}</bdi>{/if}
              </span>
              <small>{when(table.updated)}</small>
            </span>
            <span class="state">{table.over ? "Finished" : "Resume"}</span>
          </a>
        </li>
      {/each}
    </ul>
  {/if}
{/await}

<style>
  h2 {
    margin: 2rem 0 0.6rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
    gap: 0.6rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    align-items: center;
    gap: 1.2rem;
    height: 100%;
    padding: 0.6rem 0.9rem;
    border: 1.5px solid var(--rule);
    border-radius: 0.8rem;
    background: var(--paper-raised);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  .faces {
    display: flex;
  }
  .faces :global(img) {
    margin-right: -0.7rem;
  }
  .about {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--ink-soft);
  }
  .state {
    color: var(--accent);
    font-weight: 800;
  }
</style>
