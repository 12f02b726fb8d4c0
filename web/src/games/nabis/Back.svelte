<script lang="ts">
  import CardBack from "../../cards/CardBack.svelte";
</script>

<CardBack emblem="nabis back" />
