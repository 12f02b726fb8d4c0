<script lang="ts">
  import type { Snippet } from "svelte";
  import { artUrl } from "../lib/api";

  let { title, wide, children }: { title?: string; wide?: boolean; children: Snippet } = $props();
</script>

<svelte:head><title>{title ? `${title} · Potager` : "Potager"}</title></svelte:head>

<header class={{ wide }}>
  <a href="/"><img src={artUrl("emblem", "Potager")} alt="" />Potager</a>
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
  a {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    max-width: 62rem;
    margin: auto;
    color: var(--cream);
    font: 700 1.5rem var(--display);
    text-decoration: none;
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
  .wide a {
    max-width: 98rem;
  }
  main.wide {
    max-width: 100rem;
    padding-block: 1.3rem 0;
  }
</style>
