<script lang="ts">
  import CardBack from "../../cards/CardBack.svelte";

  let { of }: { of: "Garden Deck" | "Player Deck" } = $props();
</script>

<CardBack emblem={of} hue={of === "Garden Deck" ? "#17484f" : "#6b4226"} />
