<script lang="ts">
  import { whenNear } from "../../lib/lazyLoad";
  import type { CatalogueCard } from "../../protocol";
  import { getBuilder } from "./context";
  import Stepper from "./Stepper.svelte";

  let { offer }: { offer: CatalogueCard } = $props();
  const { Face, describe, enlarge } = getBuilder();
  let near = $state(false);
</script>

<li {@attach whenNear(() => (near = true))}>
  <button onclick={() => enlarge(offer.face.name)}>
    <span class="unseen">{describe(offer.face)}</span>
    <span aria-hidden="true">
      {#if near}<Face card={offer.face} />{/if}
    </span>
    {#if offer.is_new}<span class="new">New</span>{/if}
  </button>
  {#if near}<Stepper name={offer.face.name} />{/if}
</li>

<style>
  li {
    container-type: inline-size;
    display: grid;
    grid-template-rows: auto 2.5rem;
    gap: 0.3rem;
  }
  button {
    --w: 100cqw;
    position: relative;
    aspect-ratio: 5 / 7;
    border-radius: 9cqw;
    background: var(--paper-deep);
    transition: translate 0.12s;
  }
  @media (hover: hover) {
    button:hover {
      translate: 0 -3px;
    }
  }
  .new {
    position: absolute;
    top: -0.4rem;
    right: -0.2rem;
    padding: 0 0.45rem;
    border: 1.5px solid var(--card-ink);
    border-radius: 1rem;
    background: var(--new);
    color: var(--card-ink);
    font-size: 0.78rem;
    font-weight: 800;
  }
</style>
