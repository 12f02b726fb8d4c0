<!-- A raised part of a page, with its contents one under another. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  type Props = HTMLAttributes<HTMLElement> & {
    heading?: string;
    /** At the end of the heading's line. */
    aside?: Snippet;
    tone?: "highlight" | "good" | "bad";
  };
  let { heading, aside, tone, children, ...rest }: Props = $props();
</script>

<section class="panel" data-tone={tone} {...rest}>
  {#if heading}<div>
      <h2>{heading}</h2>
      {@render aside?.()}
    </div>{/if}
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    padding: var(--panel-padding, 1rem);
    border: 1.5px solid var(--rule);
    border-radius: 1rem;
    background: var(--paper-raised);
    scroll-margin: 1rem;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  /* Also for a heading that the contents lay out themselves. */
  :global(:where(.panel) h2) {
    color: var(--accent);
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }
  [data-tone="highlight"] {
    border-color: var(--card-ink);
    box-shadow: 0 0 0 3px var(--sun);
  }
  [data-tone="good"] {
    border: 2px solid var(--accent);
  }
  [data-tone="bad"] {
    border: 2px solid var(--alarm);
  }
  [data-tone="bad"] :global(h2) {
    color: var(--alarm);
  }
</style>
