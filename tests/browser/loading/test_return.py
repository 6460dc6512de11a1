"""What one start keeps for the next."""

from playwright.sync_api import expect

from harness.records import BOARD, MOVES

# Gives what is kept under a name, without its value, and then puts the given fields in it.
KEPT = """(name) => new Promise((resolve) => {
  const opening = indexedDB.open("four-rivers-cache", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("made");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("made", "readwrite");
    const store = transaction.objectStore("made"), request = store.get(name);
    request.onsuccess = () => request.result && store.put({ ...request.result, %s }, name);
    transaction.oncomplete = () => resolve(request.result && { ...request.result, value: null });
    opening.result.close();
  };
})"""
NOTE_VECTORS = """window.vectors = new Set();
const create = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  const address = create(blob);
  if (blob.type === "image/svg+xml") vectors.add(address);
  return address;
};"""


def await_kept(screen, name, holds=bool):
    for _ in range(300):
        if (kept := screen.page.evaluate(KEPT % "", name)) and holds(kept):
            return kept
        screen.page.wait_for_timeout(100)
    raise AssertionError(f"no {name} was kept")


def play_after_a_reload(screen, done):
    screen.page.reload()
    screen.play(MOVES[done : done + 1])
    screen.await_actions(done + 1)


def test_a_return_reuses_the_snapshot_and_bitmaps_and_replaces_a_bad_or_old_snapshot(visit):
    screen = visit().resume(BOARD, stage="yangtze-13")
    screen.page.add_init_script(NOTE_VECTORS)
    # With no GPU only small scenery moves.
    expect(screen.page.locator(".landscape")).to_contain_class("sprites")
    build = await_kept(screen, "snapshot")["build"]
    await_kept(screen, "bitmaps")

    # A plain start would store its own snapshot over the marked one.
    screen.page.evaluate(KEPT % "marked: true", "snapshot")
    play_after_a_reload(screen, 0)
    assert screen.page.evaluate("vectors.size") == 0
    # A stage's file is read only now, from a zip that the snapshot does not hold.
    screen.open("stage/yangtze-01").push("Deal the tiles")
    screen.open("").page.wait_for_timeout(1500)
    assert await_kept(screen, "snapshot")["marked"]

    screen.resume(BOARD)
    for done, fault in enumerate(('value: new Blob(["not a snapshot!!"])', 'build: "older"')):
        screen.page.evaluate(KEPT % f"{fault}, marked: true", "snapshot")
        play_after_a_reload(screen, done)
        assert await_kept(screen, "snapshot", lambda kept: "marked" not in kept)["build"] == build
