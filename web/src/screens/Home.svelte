<script lang="ts">
import { picture } from "../art/images.ts";
import { journey } from "../bridge/journey.svelte.ts";
import { text } from "../text/catalogue.ts";

const last = $derived(
  journey.view?.unfinished.find(({ slot }) => slot === journey.view?.last_slot),
);
</script>

{#snippet entry(screen: string, icon: string, name: string, detail = "")}
  <a class={["button", { main: screen === "continue" }]} href="#/{screen}">
    <img src={picture(icon)} alt="">
    <span>{name} <small>{detail}</small></span>
  </a>
{/snippet}

<main>
  <header>
    <h1>{text.title} <span>{text.subtitle}</span></h1>
    <p>{text.motto}</p>
  </header>
  <nav>
    {#if last}
      {@render entry(
        "continue",
        "junk",
        `${text.menu.resume} ${text.modes[last.mode]}`,
        text.unfinished(last),
      )}
    {/if}
    {@render entry("classic", "lantern", text.modes.timed, text.menu.classic)}
    {@render entry("zen", "lotus", text.modes.zen, text.menu.zen)}
    {@render entry("how-to-play", "scroll", text.howToPlay.title)}
    <a class="licences" href="licences.txt">{text.licences}</a>
  </nav>
</main>

<style>
main {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  height: 100%;
  padding: 8vh 1.2rem max(2vh, env(safe-area-inset-bottom));
  overflow-y: auto;
  text-align: center;
}
header {
  text-shadow: 0 0.1rem 0.8rem #000;
}
h1 {
  color: var(--pale-gold);
  font-size: min(4.4rem, 15vw, 13vh);
  line-height: 1;
}
h1 span {
  display: block;
  margin: 0.3em -0.5em 0.5em 0;
  color: var(--gold);
  font-size: 0.32em;
  letter-spacing: 0.5em;
  text-transform: uppercase;
}
header p {
  font-size: 1.15rem;
}
nav {
  display: grid;
  gap: 0.55rem;
  width: min(21rem, 100%);
}
.button {
  flex-direction: row;
  justify-content: start;
  gap: 0.9rem;
  padding: 0.4rem 1rem;
  font-family: var(--display);
  font-size: 1.25rem;
  text-align: left;
}
img {
  width: 2.7rem;
  height: 2.7rem;
}
.button small {
  display: block;
  color: var(--cream);
  font-family: "Alegreya Sans", sans-serif;
  font-size: 0.95rem;
}
.licences {
  justify-self: center;
  padding: 0.2rem 0.6rem;
  color: #a9b8b8;
  font-size: 0.85rem;
}
@media (max-height: 30rem) {
  main {
    flex-direction: row;
    padding: 0.5rem max(1.2rem, env(safe-area-inset-left), env(safe-area-inset-right));
  }
  nav {
    width: 17.5rem;
  }
  header {
    align-self: start;
    margin-top: 8vh;
  }
}
</style>
