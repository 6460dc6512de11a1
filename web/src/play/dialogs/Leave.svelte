<!-- Out of a game, which is kept: to the map from a stage, and otherwise home. -->
<script lang="ts">
import type { GameView } from "#generated/protocol.ts";
import { text } from "../../text/catalogue.ts";

const { game }: { game: GameView } = $props();
</script>

<a class="button" href={game.stage ? "#/map" : "#/"}>{game.stage ? text.map.title : text.home}</a>
