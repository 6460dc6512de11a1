<!-- The link out of a game, which stays saved: to the map from a stage, and otherwise home. -->
<script lang="ts">
import type { GameView } from "#generated/protocol.ts";
import { t } from "../../locales/index.ts";

const { game }: { game: GameView } = $props();
</script>

<a class="button" href={game.stage ? "#/map" : "#/"}
  >{game.stage ? t("map.title") : t("common.home")}</a
>
