<script lang="ts">
  import CardBack from "../../cards/CardBack.svelte";
</script>

<CardBack emblem="nabis back" hue="#1d3b33" />
