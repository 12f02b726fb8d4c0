<!-- A study that is not done: how far it is, and what can be done about that. -->
<script lang="ts">
  import { artUrl } from "../../lib/api";
  import Glyph from "../../lib/Glyph.svelte";
  import Panel from "../../lib/Panel.svelte";
  import type { StudyView } from "../../protocol";
  import { figure, formPage, isUnderWay, percent, timeLeft } from "../words";

  type Props = { view: StudyView; outOfReach: boolean; onstop: () => void; onresume: () => void };
  let { view, outOfReach, onstop, onresume }: Props = $props();

  const { study, ahead, is_host: isHost } = $derived(view);
  const { state: studyState, progress } = $derived(study);
  const isPrinting = $derived(study.plan.tool === "print");
  const heading = $derived(
    {
      waiting: ahead ? `Waiting, with ${ahead} ahead` : "Starting",
      running: isPrinting ? "Laying out the cards" : progress?.stage || "Starting",
      stopping: "Stopping",
      stopped: "Stopped",
      failed: isPrinting ? "No PDF was made" : "This study did not finish",
      done: "",
    }[studyState],
  );
  const explanation = $derived.by(() => {
    if (outOfReach)
      return "The server can’t be reached. When it is back, the study goes on from where it was.";
    if (studyState === "waiting") return "Studies run one at a time, so that tables stay quick.";
    if (isPrinting) return "";
    if (studyState === "running") return "You can close this page. The study goes on, and the lab lists it.";
    return progress?.done ? "The games played so far are kept." : "No game has been played yet.";
  });
</script>

<Panel aria-label="Progress">
  <div class={["columns", studyState]}>
    <img
      src={studyState === "failed" ? artUrl("emblem", "Compost") : artUrl("specialist", "Botanist")}
      alt=""
    />
    <h2 aria-live="polite">{heading}</h2>
    <div class="stack rest">
      {#if studyState === "failed"}
        <p class="problem" role="alert">{study.problem}</p>
      {:else if progress || studyState === "running"}
        <div
          class={["bar", { unknown: !progress }]}
          role="progressbar"
          aria-label={heading}
          aria-valuenow={progress ? percent(study) : undefined}
        >
          <div style:width={progress ? `${100 * progress.fraction}%` : undefined}></div>
        </div>
        {#if progress}
          <p class="figures">
            <span><b>{figure(progress.done)}</b> of {figure(progress.total)} games</span>
            {#if studyState === "running" && progress.seconds_left !== null && !outOfReach}
              <b>{timeLeft(progress.seconds_left)}</b>
            {/if}
          </p>
        {/if}
      {/if}
      <div class="buttons">
        <p class="help">{studyState === "failed" ? "" : explanation}</p>
        {#if isHost && isUnderWay(study)}
          <button class="button" disabled={studyState === "stopping"} onclick={onstop}>
            <Glyph name="pause" />Stop
          </button>
        {:else if isHost && studyState === "stopped"}
          <button class="button primary" onclick={onresume}><Glyph name="play" />Resume</button>
        {:else if isHost}
          <button class="button" onclick={onresume}>Try again</button>
          <a class="button primary" href={formPage(study, study.plan.tool)}>Change and run again</a>
        {/if}
      </div>
    </div>
  </div>
</Panel>

<style>
  .columns {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7rem clamp(0.8rem, 2.5vw, 1.5rem);
    align-items: center;
    display: grid;
  }
  img {
    grid-row: span 2;
    width: 8rem;
    height: 8rem;
  }
  h2 {
    align-self: end;
    font-size: 1.4rem;
    color: inherit;
  }
  .rest {
    align-self: start;
    gap: 0.5rem;
  }
  .bar {
    height: 1.1rem;
    overflow: hidden;
    border: 1.5px solid var(--ink-soft);
    border-radius: 1rem;
    background: var(--paper-deep);
  }
  .bar div {
    height: 100%;
    border-radius: inherit;
    background: var(--ink-soft);
    transition: width 0.7s linear;
  }
  .running .bar div {
    background: var(--accent);
  }
  .running .unknown div {
    background: linear-gradient(
        135deg,
        var(--accent) 25%,
        transparent 0 50%,
        var(--accent) 0 75%,
        transparent 0
      )
      0 0 / 1.6rem 1.6rem;
    opacity: 0.55;
    animation: pace 1s linear infinite;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1rem;
    font-variant-numeric: tabular-nums;
  }
  .buttons {
    align-items: center;
  }
  .buttons .help {
    flex: 99 1 16rem;
  }
  @keyframes pace {
    to {
      background-position: 1.6rem 0;
    }
  }
  @media (max-width: 34rem) {
    img {
      grid-row: auto;
      width: 3.6rem;
      height: 3.6rem;
    }
    h2 {
      align-self: center;
      font-size: 1.25rem;
    }
    .rest {
      grid-column: span 2;
    }
  }
</style>
