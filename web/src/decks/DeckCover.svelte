<!-- A deck as a box, with the pictures of its costliest cards on the lid. -->
<script lang="ts">
  import type { DeckUi } from "../games";
  import { artUrl } from "../lib/api";
  import type { Catalogue } from "../protocol";
  import { byCost } from "./builder/context";
  import Colors from "./Colors.svelte";
  import type { Counts } from "./requests";

  type Props = { deck: { name: string; cards: Counts }; detail: string; catalogue: Catalogue; ui: DeckUi };
  let { deck, detail, catalogue, ui }: Props = $props();

  const held = $derived(catalogue.cards.filter(({ face }) => Object.hasOwn(deck.cards, face.name)));
  const colors = $derived(
    catalogue.colors.filter((each) => held.some(({ face }) => face.colors.includes(each))),
  );
  const costliest = $derived(
    held.toSorted((a, b) => +!a.face.figures.power - +!b.face.figures.power || byCost(b, a)),
  );
</script>

<span class="cover" {...ui.tint(colors)}>
  <span class="lid">
    {#each costliest.slice(0, 3) as { face } (face.name)}
      <img src={artUrl(face.kind, face.name)} alt="" loading="lazy" />
    {/each}
  </span>
  <span class="label">
    <span><b><bdi>{deck.name}</bdi></b><small>{detail}</small></span>
    <Colors {colors} Pip={ui.Pip} />
  </span>
</span>

<style>
  .cover {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0.4rem;
    border: 2px solid var(--outline);
    border-radius: 1rem;
    background: var(--frame);
    color: var(--card);
    text-align: left;
    box-shadow: 0 0.3rem 0.7rem var(--shade-1);
  }
  .lid {
    position: relative;
    aspect-ratio: 2.3;
    border-radius: 0.65rem;
    background:
      radial-gradient(circle, var(--card) 18%, transparent 70%),
      repeating-conic-gradient(var(--gloss-4) 0 7.5deg, transparent 0 15deg) var(--wash);
  }
  img {
    position: absolute;
    bottom: 4%;
    left: 3%;
    width: 30%;
  }
  img:first-child {
    z-index: 1;
    left: 30%;
    width: 40%;
  }
  img:nth-child(3) {
    left: 67%;
  }
  .label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2rem 0.4rem;
    padding: 0.45rem 0.35rem 0.15rem;
    font-size: clamp(0.95rem, 2.4vw, 1.2rem);
    overflow-wrap: anywhere;
  }
  .label > span:first-child {
    flex: 1 1 4rem;
  }
  b {
    display: block;
    font: 700 1em/1.1 var(--display);
  }
  small {
    font-size: 0.82rem;
    font-weight: 600;
  }
</style>
