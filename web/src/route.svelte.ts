const LONGEST_HASH = 2048;

/** An address past the limit is not read, and opens as a link that holds no deal. */
const hash = () => (location.hash.length > LONGEST_HASH ? "#/zen?seed=" : location.hash);

/** The page's address after the hash: `#/zen?seed=7` is the screen "zen" with a seed. */
class Route {
  #hash = $state(hash());
  readonly screen = $derived(this.#hash.replace(/^#\/?/, "").replace(/\/?(\?.*)?$/, ""));
  readonly query = $derived(new URLSearchParams(this.#hash.split("?")[1]));
  readonly atTable = $derived(
    this.screen === "continue" || (this.screen === "zen" && this.query.has("seed")),
  );

  #cameFromMap = false;

  constructor() {
    addEventListener("hashchange", () => {
      if (hash() !== this.#hash) this.#cameFromMap = this.screen === "map";
      this.#hash = hash();
    });
  }

  /** Close a screen that opens from home and from the map. */
  back(): void {
    this.replace(this.#cameFromMap ? "map" : "");
  }

  /** Go on to a screen, so that Back skips the one being left. */
  replace(screen: string): void {
    location.replace(`#/${screen}`);
    this.#hash = hash();
  }
}

export const route = new Route();
