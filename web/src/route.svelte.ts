/** The page's address after the hash: `#/zen?seed=7` is the screen "zen" with a seed. */
class Route {
  #hash = $state(location.hash);
  readonly screen = $derived(this.#hash.replace(/^#\/?/, "").replace(/\/?(\?.*)?$/, ""));
  readonly seed = $derived(new URLSearchParams(this.#hash.split("?")[1]).get("seed"));

  constructor() {
    addEventListener("hashchange", () => {
      this.#hash = location.hash;
    });
  }

  /** Go on to a screen, so that Back skips the one being left. */
  replace(screen: string): void {
    location.replace(`#/${screen}`);
    this.#hash = location.hash;
  }
}

export const route = new Route();
