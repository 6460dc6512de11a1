<script lang="ts">
import { picture } from "../../art/images.ts";
import { number } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";

const { count }: { count: number } = $props();
</script>

<span role="img" aria-label={t("common.coins", { coins: count })} data-coins={count}>
  <img src={picture("coin")} alt="">
  {number(count)}
</span>

<style>
span {
  display: inline-flex;
  align-items: center;
  gap: 0.25em;
  font-weight: 700;
}
img {
  width: 1.25em;
  height: 1.25em;
}
</style>
