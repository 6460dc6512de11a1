const KEY = "four-rivers.persistence-asked";
// Firefox asks the player, who should not be pestered. The others decide by how much the site is
// used and whether it is installed, so a no may turn into a yes.
export const ASK_AGAIN_MS = 3 * 86_400_000;

/** Ask the browser not to clear the save when its disk runs low, unless it has lately said no. */
export async function askToPersist(): Promise<void> {
  try {
    if (await navigator.storage.persisted()) return;
    // A clock that was set back must not put the question off.
    if (Math.abs(Date.now() - Number(localStorage.getItem(KEY))) < ASK_AGAIN_MS) return;
    localStorage.setItem(KEY, String(Date.now()));
    await navigator.storage.persist();
  } catch {
    // Plain HTTP has no `navigator.storage`, and a browser may bar `localStorage`.
  }
}
