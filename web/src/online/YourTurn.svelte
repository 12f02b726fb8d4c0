<!-- The tab's title, and the sound and notification when the turn comes round. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { getLiveTable } from "../table/context.svelte";
  import { callToTable, stopCalling } from "./alerts.svelte";

  const { sitting, circle, people, names } = getLiveTable();
  const { title } = sitting.welcome!;

  let before = false;
  /** A window's countdown changes nothing, or each card played would end with a call to the table. */
  const isYours = $derived.by(() => {
    const { to_move: seat, countdown } = sitting.shown!;
    if (!countdown) before = seat !== null && people.includes(seat) && !circle.company?.away[seat];
    return before;
  });
  let hasJustCome = !document.hidden;

  $effect(() => {
    const isNews = isYours && !hasJustCome;
    hasJustCome = false;
    if (isNews) untrack(() => callToTable(`Your turn in ${title}`, names.join(" · ")));
    return stopCalling;
  });
</script>

<svelte:window onfocus={stopCalling} />
<svelte:head>
  <title>{circle.unread ? `(${circle.unread}) ` : ""}{isYours ? "● Your turn · " : ""}{title} · Potager</title
  >
</svelte:head>
