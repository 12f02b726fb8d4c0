<script lang="ts">
  import type { Snippet } from "svelte";
  import { artUrl } from "../lib/api";
  import Glyph from "../lib/Glyph.svelte";
  import { route } from "../lib/route.svelte";

  const LINKS = [
    ["/daily", "Daily", "sun"],
    ["/history", "History", "scores"],
  ] as const;

  let { title, wide, children }: { title?: string; wide?: boolean; children: Snippet } = $props();
</script>

<svelte:head><title>{title ? `${title} · Potager` : "Potager"}</title></svelte:head>

<header class={{ wide }}>
  <div>
    <a class="home" href="/"><img src={artUrl("emblem", "Potager")} alt="" />Potager</a>
    <nav aria-label="Potager">
      {#each LINKS as [path, label, glyph] (path)}
        <a href={path} aria-current={route.path === path ? "page" : undefined}>
          <Glyph name={glyph} />{label}
        </a>
      {/each}
    </nav>
  </div>
</header>
<main class={{ wide }}>{@render children()}</main>

<style>
  header {
    position: relative;
    padding: 0.55rem 1rem;
    background: var(--leaf-deep);
  }
  /* The scalloped edge of a market awning. */
  header::after {
    content: "";
    position: absolute;
    inset: calc(100% - 1px) 0 auto;
    height: 10px;
    background: radial-gradient(circle at 50% -2px, var(--leaf-deep) 11px, transparent 12px) 0 0 / 22px 10px;
  }
  div,
  nav,
  a {
    display: flex;
    align-items: center;
  }
  div {
    flex-wrap: wrap;
    justify-content: space-between;
    max-width: 62rem;
    margin: auto;
  }
  a {
    color: var(--cream);
    text-decoration: none;
  }
  .home {
    gap: 0.55rem;
    font: 700 1.5rem var(--display);
  }
  nav {
    margin: -0.3rem -0.6rem -0.3rem 0;
  }
  nav a {
    gap: 0.25rem;
    height: 2.75rem;
    padding: 0 min(0.6rem, 1.6vw);
    border-radius: 0.5rem;
    outline-offset: -3px;
    font-size: min(0.95rem, 3.9vw);
    font-weight: 700;
  }
  nav a:hover {
    background: var(--gloss-2);
  }
  nav [aria-current] {
    color: var(--sun);
    text-decoration: underline 2px;
    text-underline-offset: 0.3em;
  }
  img {
    width: 2.2rem;
    height: 2.2rem;
    padding: 0.25rem;
    border-radius: 50%;
    background: var(--cream);
  }
  main {
    max-width: 64rem;
    margin: auto;
    padding: 2rem 1rem 3rem;
  }
  .wide div {
    max-width: 98rem;
  }
  main.wide {
    max-width: 100rem;
    padding-block: 1.3rem 0;
  }
</style>
