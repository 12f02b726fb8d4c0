<!-- What there is to spend, and what ending the turn now would do to the garden. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";

  const { model } = getTable();
  const status = $derived(model.status as MarvinStatus);
  const { purchase, combat, damage, healing, health_after: after } = $derived(status);
  const health = $derived(status.players[status.turn ?? 0].health);
  const coming = $derived(
    [damage && `${damage} damage`, healing && `${healing} healing`].filter(Boolean).join(", "),
  );
</script>

<div class={["pools", { over: status.turn === null }]} data-zone="pools" role="group" aria-label="This turn">
  <p class={["plate", "pool", { spent: !purchase }]}>
    <Emblem of="Purchase" /><span>
      {#key purchase}<b>{purchase}</b>{/key} <small>purchase</small>
    </span>
  </p>
  <p class={["plate", "pool", { spent: !combat }]}>
    <Emblem of="Combat" /><span>
      {#key combat}<b>{combat}</b>{/key} <small>combat</small>
    </span>
  </p>
  <p class={["plate", "coming", { hurt: after < health, mended: after > health }]}>
    <Emblem of="Health" />
    <span>
      <b>
        {health}{#if after !== health}<span class="visually-hidden"> health becomes </span><i
            aria-hidden="true"
          >
            →
          </i>{after}{/if}
      </b>
      <small>{coming ? `${coming} coming` : "no damage coming"}</small>
    </span>
  </p>
</div>

<style>
  .pools {
    --icon: 2.3em;
    display: flex;
    flex: 0 1 34em;
    gap: 0.4em;
    min-width: 0;
  }
  .over {
    visibility: hidden;
  }
  p {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding: 0.25em 0.5em;
    background: var(--card);
  }
  p > span {
    display: grid;
    justify-items: center;
  }
  b {
    position: relative;
    font: 900 1.65em/1 var(--body);
    white-space: nowrap;
  }
  .pool b {
    animation: change 0.35s;
  }
  i {
    margin: 0 0.1em;
    font-size: 0.75em;
    font-style: normal;
  }
  small {
    font-size: 0.78em;
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  .spent {
    background: var(--card-spent);
  }
  .coming {
    flex: 2 1 11em;
    min-width: 0;
  }
  .hurt {
    background: var(--danger);
    color: var(--card);
  }
  .mended {
    background: var(--gain-wash);
  }
  @keyframes change {
    from {
      scale: 1.45;
    }
  }
  @container (width < 30rem) {
    .pools {
      --icon: 1.7em;
      gap: 0.3em;
    }
    p {
      gap: 0.15em;
      padding-inline: 0.3em;
    }
  }
</style>
