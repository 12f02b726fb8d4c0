<script lang="ts">
  /** `load` gives one of the pages in docs/. */
  let { load }: { load: () => Promise<{ default: string }> } = $props();
</script>

<article>
  {#await load() then page}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own docs, rendered at build time -->
    {@html page.default}
  {:catch}
    <p class="problem">This page could not be loaded.</p>
  {/await}
</article>

<style>
  article {
    max-width: 46rem;
    min-height: 50vh;
  }
  article :global {
    h1 {
      font-size: 2.2rem;
    }
    h2 {
      margin-top: 2rem;
      padding-bottom: 0.3rem;
      border-bottom: 3px double var(--rule);
      color: var(--accent);
    }
    h3 {
      margin-top: 1.4rem;
    }
    p,
    ul,
    ol,
    table {
      margin: 0.7rem 0;
    }
    code {
      font-size: 0.9em;
      overflow-wrap: anywhere;
    }
    pre {
      padding: 0.6rem 0.8rem;
      border-radius: 0.5rem;
      background: var(--paper-deep);
      white-space: pre-wrap;
    }
    ul,
    ol {
      padding-left: 2.5rem;
      list-style: revert;
    }
    li + li {
      margin-top: 0.3rem;
    }
    table {
      width: 100%;
      border-collapse: collapse;
      font-size: 0.92rem;
    }
    th,
    td {
      padding: 0.4rem 0.5rem;
      border-bottom: 1px solid var(--rule);
      text-align: left;
      vertical-align: top;
    }
    th {
      background: var(--paper-deep);
    }
    td:first-child {
      font-weight: 700;
    }
  }
</style>
