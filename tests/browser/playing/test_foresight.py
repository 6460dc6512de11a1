from playwright.sync_api import expect

from harness.records import BOARD, MOVES, matches
from harness.screen import PHONE, SIDEWAYS
from harness.tables import UNDECIDED_FALLS
from tests.support.tables import INTO_THE_TRAP, TRAP

# The worker wakes itself by a message for each slice of thought. Now only `wake()` sends it.
HOLD_THINKING = """{
  const post = MessagePort.prototype.postMessage;
  self.wake = () => {};
  MessagePort.prototype.postMessage = function () { self.wake = () => post.call(this, null); };
}"""


def hold_thinking(route):
    script = route.fetch()
    route.fulfill(response=script, body=HOLD_THINKING + script.text())


def test_river_sense_sees_the_loss_and_rewind_mends_it(visit):
    screen = visit().resume(TRAP, mode="zen")
    sense = screen.hud("river-sense")
    screen.flip("can still be won")
    expect(sense).to_have_text("Can be won")
    screen.play(INTO_THE_TRAP[:1])
    expect(sense).to_have_text("Cannot be won")
    screen.use("rewind")
    expect(screen.tiles).to_have_count(6)
    expect(sense).to_have_text("Can be won")

    screen.push("Pause")
    screen.page.get_by_role("switch", name="can still be won").click()
    screen.await_save(lambda _: screen.stored()["flags"])
    screen.page.reload()
    screen.push("Resume")
    expect(screen.tiles).to_have_count(6)
    expect(sense).to_have_count(0)


def test_in_timed_play_the_compass_warns_unspent_and_offers_rewind_and_shuffle(visit):
    screen = visit(PHONE).resume(TRAP, *matches(INTO_THE_TRAP[:1]))
    expect(screen.hud("river-sense").or_(screen.button("Rewind"))).to_have_count(0)
    screen.use("hint")
    screen.says("This table needs a Rewind or a Shuffle")
    expect(screen.glowing("blamed")).to_have_count(2)
    expect(screen.glowing("hinted")).to_have_count(0)
    expect(screen.left("hint")).to_have_text("3")
    expect(screen.button("Shuffle")).to_be_visible()
    screen.push("Keep playing")
    expect(screen.page.locator("[data-prompt]")).to_have_count(0)
    screen.use("hint")
    screen.push("Rewind")
    expect(screen.tiles).to_have_count(6)
    expect(screen.left("undo")).to_have_text("2")


def test_the_review_of_a_stalemate_marks_the_losing_move_and_plays_on_in_zen(visit):
    screen = visit(SIDEWAYS).resume(TRAP)
    screen.play(INTO_THE_TRAP)
    screen.push("See my moves")
    screen.says("lost the table: East Wind, row 2, column 2, with East Wind, row 3, column 1.")
    screen.says("would have kept it: East Wind, row 2, column 2, with East Wind, row 2, column 3")
    screen.says("Move 1 of 2")
    expect(screen.glowing("hinted")).to_have_count(2)
    expect(screen.glowing("blamed").first).to_be_visible()
    expect(screen.hud("open-pairs")).to_have_text("4")
    screen.push("Next move")
    screen.says("Move 2 of 2")
    assert screen.page.locator(".panel").evaluate("(box) => box.scrollWidth === box.clientWidth")
    screen.push("Move 1 lost the table")
    screen.says("Move 1 of 2")
    expect(screen.button("Play on from here in Zen")).to_contain_text("pays no coins")
    screen.push("Play on from here in Zen")
    expect(screen.tool("redo")).to_be_visible()
    screen.play([((1, 1), (1, 2)), ((1, 0), (3, 1)), ((2, 0), (2, 3))])
    expect(screen.result("won")).to_contain_text("No coins, as this was practice.")


def test_a_won_game_can_be_stepped_through(visit):
    screen = visit().resume(BOARD, *matches(MOVES))
    screen.push("See my moves")
    screen.says("Move 1 of 12")
    screen.page.get_by_role("slider").fill("9")
    expect(screen.page.locator(".face")).to_have_count(6)
    screen.push("Close")
    expect(screen.result("won")).to_be_visible()


def test_a_long_search_shows_progress_stops_the_clock_and_can_be_cancelled(visit):
    screen = visit().freeze_time()
    # A fast machine would end the search before Cancel takes a press.
    screen.page.context.route("**/worker-*.js", hold_thinking)
    screen.resume(UNDECIDED_FALLS).use("hint")
    while "steps" not in screen.page.locator('[data-waiting="hint"]').inner_text():
        screen.page.workers[0].evaluate("wake()")
    screen.wait(10_000)
    screen.push("Cancel")
    expect(screen.page.locator("[data-waiting]")).to_have_count(0)
    screen.wait(1001)
    expect(screen.hud("timer")).to_have_text("4:59")
    expect(screen.left("hint")).to_have_text("3")
