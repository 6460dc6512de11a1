<script lang="ts">
import { picture } from "../../art/images.ts";
import { t } from "../../locales/index.ts";

const { count }: { count: number } = $props();
</script>

<span role="img" aria-label={t("common.medals", { medals: count })}>
  {#each [1, 2, 3] as medal (medal)}
    <img class={{ missed: medal > count }} src={picture("medal")} alt="">
  {/each}
</span>

<style>
span {
  display: inline-flex;
  gap: 0.08em;
}
img {
  width: 1em;
  height: 1em;
  transition: 0.5s;
}
.missed {
  opacity: 0.28;
  filter: grayscale(1);
  scale: 0.8;
}
</style>
