<!-- The tab's title, and the sound and notification when the turn comes round. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { getLiveTable } from "../../table/context.svelte";
  import { alertTurn, clearAlert } from "./alerts.svelte";

  const { model, client, people, names } = getLiveTable();
  const { title } = model.welcome!;

  let before = false;
  /** A window's countdown changes nothing, or each card played would end with a call to the table. */
  const isYours = $derived.by(() => {
    const { to_move: seat, countdown } = model.shown!;
    if (!countdown) before = seat !== null && people.includes(seat) && !client.attendance?.away[seat];
    return before;
  });
  let hasJustCome = !document.hidden;

  $effect(() => {
    const isNews = isYours && !hasJustCome;
    hasJustCome = false;
    if (isNews) untrack(() => alertTurn(`Your turn in ${title}`, names.join(" · ")));
    return clearAlert;
  });
</script>

<svelte:window onfocus={clearAlert} />
<svelte:head>
  <title>{client.unread ? `(${client.unread}) ` : ""}{isYours ? "● Your turn · " : ""}{title} · Potager</title
  >
</svelte:head>
