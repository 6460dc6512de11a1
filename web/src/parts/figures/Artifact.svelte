<!-- An artifact with its story. -->
<script lang="ts">
import { artifactPicture } from "../../art/scenery.ts";
import { formatMessage } from "../../locales/index.ts";
import { artifactName } from "../../locales/names.ts";

const { artifact }: { artifact: string } = $props();
</script>

<figure data-artifact={artifact}>
  <img src={artifactPicture(artifact)} alt="">
  <figcaption>
    <h2>{artifactName(artifact)}</h2>
    <p>{formatMessage({ code: `artifact.${artifact}.story` })}</p>
  </figcaption>
</figure>

<style>
figure {
  display: grid;
  justify-items: center;
  gap: 0.6rem;
  margin: 0;
}
img {
  width: min(13rem, 34vh);
  padding: 0.8rem;
  border-radius: 0.8rem;
  background: radial-gradient(circle, #6b4521, #24110b 75%);
  box-shadow: var(--brass-edge);
}
h2 {
  margin-bottom: 0.3rem;
}
@media (orientation: landscape) and (max-height: 30rem) {
  figure {
    grid-template-columns: auto 1fr;
    align-items: center;
  }
}
</style>
