<script lang="ts" module>
  const PATHS = {
    close: "M6 6l12 12M18 6L6 18",
    players:
      "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6 0 0113 0M16 4.5a3.5 3.5 0 010 6M18 14.5c2 1 3.5 3 3.5 5.5",
    chat: "M6 4h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3z",
    send: "M21 3L3 10.5l7.5 3 3 7.5zM21 3L10.5 13.5",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
    bot: "M4 9h16v11H4zM12 9V4M9 14v1M15 14v1",
    bulb: "M9 17c0-3-3-3.5-3-8a6 6 0 0112 0c0 4.5-3 5-3 8zM10 21h4",
    eye: "M2 12c2.5-4.5 6-6.5 10-6.5s7.5 2 10 6.5c-2.5 4.5-6 6.5-10 6.5S4.5 16.5 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
    moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
    swap: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    shuffle: "M3 7h3c6 0 6 10 12 10h3M3 17h3c6 0 6-10 12-10h3M18 4l3 3-3 3M18 14l3 3-3 3",
    undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",
    scores: "M5 20v-7M12 20V4M19 20V9",
    log: "M5 6h14M5 12h14M5 18h9",
    rules: "M12 7c-2-2-5-2.5-8-2v13c3-.5 6 0 8 2 2-2 5-2.5 8-2V5c-3-.5-6 0-8 2zM12 7v13",
    settings: "M4 7h3M11 7h9M4 17h9M17 17h3M9 5a2 2 0 100 4 2 2 0 000-4zM15 15a2 2 0 100 4 2 2 0 000-4z",
    upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
    download: "M12 4v12M7 11l5 5 5-5M4 16v4h16v-4",
    play: "M8 5.5v13l10.5-6.5z",
    pause: "M8.5 5.5v13M15.5 5.5v13",
    back: "M15 6l-6 6 6 6",
    forward: "M9 6l6 6-6 6",
    turn_back: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
    share: "M10 14a4 4 0 005.7 0l3-3A4 4 0 0013 5.3l-1 1M14 10a4 4 0 00-5.7 0l-3 3A4 4 0 0011 18.7l1-1",
    plus: "M12 5v14M5 12h14",
    minus: "M5 12h14",
    tick: "M5 13l4.5 4.5L19 7",
    warning: "M12 4L2.5 20h19zM12 10v4M12 17v.1",
    cards: "M9 3h11v15H9zM5 7v14h11",
    hand: "M9 5h6v13H9zM6 7L2 8l3 11 3-.8M18 7l4 1-3 11-3-.8",
    more: "M4 11a1 1 0 100 2 1 1 0 000-2zM12 11a1 1 0 100 2 1 1 0 000-2zM20 11a1 1 0 100 2 1 1 0 000-2z",
    scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 006 0zM19 7l-3 7a3 2.5 0 006 0z",
    curve: "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
    target: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8a4 4 0 100 8 4 4 0 000-8zM12 12h.01",
    printer: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
    restart: "M4 4v5h5M4.6 9A8 8 0 114 13",
    sprout: "M12 21v-9M12 14c-5 0-8-3-8-8 5 0 8 3 8 8zM12 12c0-5 3-8 8-8 0 5-3 8-8 8z",
    sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
    skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
</style>
