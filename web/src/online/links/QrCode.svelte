<script lang="ts">
  let { text, label }: { text: string; label: string } = $props();

  const squares = (rows: boolean[][]) =>
    rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
</script>

<div>
  {#await import("uqr") then { encode }}
    {const { size, data } = $derived(encode(text, { ecc: "M", border: 3 }))}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={label}><path d={squares(data)} /></svg>
  {:catch}
    <p>The QR code could not be loaded.</p>
  {/await}
</div>

<style>
  /* Dark on light in every theme, as cameras expect. */
  div {
    display: grid;
    flex: none;
    place-items: center;
    width: 11rem;
    height: 11rem;
    overflow: hidden;
    border: 2px solid var(--card-ink);
    border-radius: 0.8rem;
    background: var(--white);
    color: var(--outline);
    text-align: center;
  }
  svg {
    width: 100%;
    fill: currentColor;
    shape-rendering: crispEdges;
  }
</style>
