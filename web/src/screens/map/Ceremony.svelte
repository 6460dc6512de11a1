<!-- The Grand Master's ceremony: the emblem rises, and the lanterns of four rivers with it. -->
<script lang="ts">
import { picture } from "../../art/images.ts";
import { t } from "../../locales/index.ts";

const LANTERNS = 16;

interface Props {
  title: string;
  paragraphs: string[];
  onclose: () => void;
}
const { title, paragraphs, onclose }: Props = $props();
</script>

<div class="night" data-tale="grand-master">
  {#each Array(LANTERNS).keys() as lantern (lantern)}
    <!-- Multipliers coprime to the count scatter the lanterns, with no random numbers. -->
    <img
      class="lantern"
      src={picture("lantern")}
      alt=""
      style:--x={lantern / LANTERNS}
      style:--lag={((lantern * 7) % LANTERNS) / LANTERNS}
      style:--size={((lantern * 5) % LANTERNS) / LANTERNS}
    >
  {/each}
  <section>
    <img class="emblem" src={picture("grand-master")} alt="">
    <h1>{title}</h1>
    {#each paragraphs as paragraph (paragraph)}
      <p>{paragraph}</p>
    {/each}
    <button type="button" class="button main" onclick={onclose}>{t("map.ceremony")}</button>
  </section>
</div>

<style>
.night {
  position: fixed;
  inset: 0;
  display: flex;
  overflow: hidden auto;
  background: radial-gradient(circle at 50% 30%, #7a3414, #2a0f0c 45%, #0b0710);
  color: var(--cream);
}
section {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 0.8rem;
  width: min(30rem, 100%);
  margin: auto;
  padding: 1.2rem;
  font-size: 1.1rem;
  text-align: center;
  text-shadow: 0 0 0.5rem #000;
}
h1 {
  color: var(--pale-gold);
  font-size: 2.3rem;
}
.emblem {
  width: min(17rem, 36vh);
  border-radius: 50%;
  box-shadow: 0 0 5rem 1rem rgb(255 190 80 / 0.4);
}
.lantern {
  position: fixed;
  top: calc(var(--lag) * 90%);
  left: calc(var(--x) * 100%);
  width: calc(1.6rem + var(--size) * 2.4rem);
  opacity: 0.5;
}
@media (prefers-reduced-motion: no-preference) {
  .emblem {
    animation: unveil 2.2s ease-out;
  }
  .lantern {
    top: 100%;
    animation: rise 18s calc(var(--lag) * -18s) linear infinite;
  }
}
@keyframes unveil {
  from {
    opacity: 0;
    rotate: -120deg;
    scale: 0.2;
  }
}
@keyframes rise {
  to {
    translate: 1rem -115vh;
  }
}
</style>
