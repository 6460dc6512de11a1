<script lang="ts">
import { picture } from "../art/images.ts";
import { app } from "../bridge/app.svelte.ts";
import Coins from "../parts/figures/Coins.svelte";
import Launching from "../parts/Launching.svelte";
import { keepPlace } from "../parts/place.ts";
import { text } from "../text/catalogue.ts";

const summary = $derived(app.view?.summary);
const last = $derived(app.view?.unfinished.find(({ slot }) => slot === app.view?.last_slot));
const { courses, menu } = text;
</script>

{#snippet entry(screen: string, icon: string, name: string, detail: string, size = "half")}
  <a
    class={["button", size, { main: screen === (last && !last.lost ? "continue" : "map") }]}
    href="#/{screen}"
  >
    <img src={picture(icon)} alt="">
    <span>{name} <small>{detail}</small></span>
  </a>
{/snippet}

{#snippet door(screen: string, icon: string, name: string)}
  <a href="#/{screen}"><img src={picture(icon)} alt="">{name}</a>
{/snippet}

<main {@attach (main) => keepPlace("home", main)}>
  <header>
    <h1>{text.title} <span>{text.subtitle}</span></h1>
    <p>{summary?.grand_master ? text.tales["grand-master"]?.title : text.motto}</p>
    {#if summary?.coins}
      <p class="purse"><Coins count={summary.coins} /></p>
    {/if}
    <div class="launching"><Launching /></div>
  </header>
  <nav>
    {#if last}
      {@render entry(
        "continue",
        "junk",
        `${last.lost ? menu.backTo : menu.resume} ${text.gameName(last)}`,
        text.unfinished(last),
        "whole",
      )}
    {/if}
    {#if app.view?.unfinished.some(({ rival }) => rival)}
      {@render entry("games", "knot", menu.rivals, menu.rivalsDetail, "whole")}
    {/if}
    {@render entry(
      "map",
      "chart",
      courses.campaign,
      menu.campaign(summary?.cleared ?? 0, summary?.next_stage?.name),
      "whole",
    )}
    {@render entry(
      "daily",
      "sunrise",
      courses.daily,
      menu.daily(summary?.run_of_days ?? 0, summary?.cleared_today ?? false),
    )}
    {@render entry("classic", "lantern", courses.classic, menu.classic)}
    {@render entry("torrent", "torrent", courses.torrent, menu.torrent)}
    {@render entry("zen", "lotus", courses.zen, menu.zen)}
    <div class="doors">
      {@render door("collection", "vault", text.collection.title)}
      {@render door("shop", "stall", text.shop.short)}
      {@render door("statistics", "abacus", text.statistics.title)}
      {@render door("rankings", "medal", menu.rankings)}
    </div>
    <div class="doors small">
      {@render door("how-to-play", "scroll", text.howToPlay.title)}
      {@render door("sync", "knot", menu.sync)}
      {@render door("settings", "gear", text.settings.title)}
    </div>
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
  padding: 7vh 0.8rem max(2vh, env(safe-area-inset-bottom));
  overflow-y: auto;
  text-align: center;
}
.launching {
  position: absolute;
  inset: calc(100% + 0.5rem) 0 auto;
}
header {
  position: relative;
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
.purse {
  color: var(--pale-gold);
}
nav {
  display: grid;
  /* Two columns, or one where large text leaves no room for two. */
  grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
  gap: 0.5rem;
  width: min(26rem, 100%);
}
.button {
  flex-direction: row;
  justify-content: start;
  gap: 0.8rem;
  padding: 0.4rem 0.8rem;
  font-family: var(--display);
  font-size: 1.25rem;
  text-align: left;
}
img {
  width: min(2.7rem, 14vw);
  height: min(2.7rem, 14vw);
}
.button small {
  display: block;
  color: var(--cream);
  font-family: "Alegreya Sans", sans-serif;
  font-size: 0.95rem;
}
.whole,
.doors {
  grid-column: 1 / -1;
}
.half {
  gap: 0.35rem;
  padding: 0.55rem 0.1rem 0.55rem 0.4rem;
  font-size: clamp(0.9rem, 4.3vw, 1.1rem);
}
.half small {
  font-size: 0.85rem;
}
.half img,
.doors img {
  width: 2.1rem;
  height: 2.1rem;
}
.doors {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.3rem;
  padding: 0.3rem 0;
  border-radius: 0.5rem;
  background: rgb(10 6 6 / 0.6);
}
.doors a {
  display: grid;
  flex: 1 1 auto;
  justify-items: center;
  color: var(--pale-gold);
  font-size: 0.85rem;
  text-decoration: none;
}
.small {
  margin-top: -0.25rem;
}
.small a {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3rem;
  min-height: 1.8rem;
}
.small img {
  width: 1.4rem;
  height: 1.4rem;
}
@media (orientation: landscape) and (max-height: 30rem) {
  main {
    flex-direction: row;
    padding: 0.5rem max(1.2rem, env(safe-area-inset-left), env(safe-area-inset-right));
  }
  nav {
    width: 24rem;
  }
  header {
    align-self: start;
    margin-top: 8vh;
  }
}
</style>
