<!-- A study's own page, set into ours. It holds users' text, so it can run no script. -->
<script lang="ts">
  import { reportUrl } from "../requests";

  let { id }: { id: string } = $props();
  let root: HTMLElement | undefined = $state.raw();
  let height: number | undefined = $state();

  /** It takes our fonts and our paper, and leaves the heading to us. */
  function adopt(report: Document | null) {
    const ours = getComputedStyle(document.documentElement);
    const fonts = [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSFontFaceRule);
    report?.head.append(
      Object.assign(report.createElement("style"), {
        textContent: `${fonts.map((rule) => rule.cssText).join("")}
          html:root { --serif: ${ours.getPropertyValue("--display")} }
          html body { max-width: none; padding: 0 0 1px; background: none; font-family: ${ours.getPropertyValue("--body")} }
          body > header { display: none }
          body > nav { margin-top: 0.4rem }
          @media (max-width: 34rem) { body > nav { flex-wrap: nowrap; overflow-x: auto; white-space: nowrap } }`,
      }),
    );
    root = report?.documentElement;
  }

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
  sandbox="allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox"
  style:height={height ? `${height}px` : "70vh"}
  style:opacity={root ? 1 : 0}
  onload={({ currentTarget }) => adopt((currentTarget as HTMLIFrameElement).contentDocument)}
></iframe>

<style>
  iframe {
    display: block;
    width: 100%;
    border: 0;
  }
</style>
