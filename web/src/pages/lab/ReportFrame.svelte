<!-- A study's own page, as tall as it is long. It holds users' text, so it can run no script. -->
<script lang="ts">
  import { reportUrl } from "./requests";

  let { id }: { id: string } = $props();
  let root: HTMLElement | undefined = $state.raw();
  let height: number | undefined = $state();

  $effect(() => {
    const page = root;
    if (!page) return;
    const observer = new ResizeObserver(() => (height = Math.ceil(page.getBoundingClientRect().height)));
    observer.observe(page);
    return () => observer.disconnect();
  });
</script>

<iframe
  title="The report"
  src={reportUrl(id)}
  sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
  style:height={height ? `${height}px` : "70vh"}
  onload={({ currentTarget }) =>
    (root = (currentTarget as HTMLIFrameElement).contentDocument?.documentElement)}
></iframe>

<style>
  iframe {
    display: block;
    box-sizing: content-box;
    width: calc(100% - 3px);
    border: 1.5px solid var(--rule);
    border-radius: 1rem;
  }
</style>
