<!-- Asks the engine for the game that Home offers, and goes to the table. -->
<script lang="ts">
import { onMount } from "svelte";
import { app } from "../bridge/app.svelte.ts";
import { route } from "../route.svelte.ts";
import { settings } from "../settings.svelte.ts";

onMount(() => {
  app.send({ do: "play", relaxed: settings.relaxed });
  route.replace("continue");
});
</script>
