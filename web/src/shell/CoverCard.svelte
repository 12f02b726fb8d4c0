<!-- A game's cover and title, over whatever can be done with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { artUrl } from "../lib/api";

  let { title, children, footer }: { title: string; children: Snippet; footer?: Snippet } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <img src={artUrl("cover", title)} alt="" width="800" height="360" />
  <div>
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
  {@render footer?.()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 2px solid var(--card-ink);
    border-radius: 1.1rem;
    background: var(--paper-raised);
    box-shadow: 0 0.5rem 1.2rem var(--shade-1);
  }
  img {
    width: 100%;
    height: var(--cover-height, auto);
    object-fit: cover;
    border-bottom: 2px solid var(--card-ink);
  }
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.9rem 1rem 1rem;
  }
  h2 {
    color: var(--accent);
    font-size: 1.5rem;
  }
</style>
