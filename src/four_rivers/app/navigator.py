"""The application: it answers each command at once, and does long work in steps between them."""

from four_rivers.app import briefing_view, choices, game_view, purser, sheet_view
from four_rivers.app.attempt import PAUSED, Attempt
from four_rivers.app.exchange import Exchange
from four_rivers.app.launch import Launch
from four_rivers.app.protocol.commands import (
    Browse,
    Command,
    InGame,
    Load,
    Look,
    Start,
    Steer,
)
from four_rivers.app.protocol.replies import Errand, Event, Reply, Summary, View
from four_rivers.app.protocol.sheets import Sheet
from four_rivers.app.review import Review
from four_rivers.app.save import Save
from four_rivers.app.save_reader import read_save
from four_rivers.app.scribe import Scribe
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.errors import IllegalMove, NewerFormat, RecordError
from four_rivers.engine.record import read_record
from four_rivers.engine.slices import Job, Sliced
from four_rivers.engine.solver.finding import Finding
from four_rivers.player import coins, unlocks
from four_rivers.player.profile import Profile

STEPS_BETWEEN_REPORTS = 200
# These make no sense once the limit has run out.
_TOOL_ERRANDS: tuple[Errand, ...] = ("hint", "shuffle", "rewind")


class Navigator:
    def __init__(self) -> None:
        self._take_up(Save("", 0), 0)

    def _take_up(self, save: Save, seed: int) -> None:
        self._save, self._scribe, self._launch = save, Scribe(save), Launch(save, seed)
        self._review: Review | None = None
        self._replay: Review | None = None
        self._exchange = Exchange(save)
        self._looking: Look | Start | None = None
        self._summary: tuple[Profile, int, Summary] | None = None
        # The work that the player is waiting for.
        self._errand: tuple[Errand, Job[list[Event]]] | None = None

    def handle(self, command: Command) -> Reply:
        events: list[Event] = []
        match command["do"]:
            case "load":
                return self._load(command)
            case "tick" | "pause" | "unpause":
                events = self._play(command)
            case "tap" | "use" | "agree" | "decline" | "put_down" | "ignore_warning" | "buy_back":
                events = self._play(command)
                self._exchange.deeds += 1
            case "new_day" | "look" | "buy_ware" | "read_tale" | "review_step" | "watch":
                events = self._browse(command)
            case "pack" | "merge" | "entered" | "export" | "import":
                self._exchange.begin(command)
                return self._exchanged() or self._reply([])
            case _:
                events = self._steer(command)
                self._exchange.deeds += 1
        return self._reply(events)

    @property
    def busy(self) -> bool:
        """Whether `think` has anything to do."""
        return bool(self._errand or self._exchange.jobs or self._chore())

    def think(self) -> Reply | None:
        """Do one step of work. There is a reply only if it changed what the player sees."""
        if self._errand:
            job = self._errand[1]
            events = self._advance()
            due = job.done or job.steps % STEPS_BETWEEN_REPORTS == 0
            return self._reply(events) if due else None
        if self._exchange.jobs:
            return self._exchanged()
        if chore := self._chore():
            chore.step()
            attempt = self._save.attempt
            sensed = attempt and attempt.game.terms.mode == "zen" and chore is attempt.judging()
            if chore.done and sensed:
                return self._reply([])
        return None

    def _chore(self) -> Job[Finding] | Job[Deal] | None:
        """What is worth knowing before it is asked for: this table's verdict, then a new deal."""
        attempt, deal = self._save.attempt, self._launch.dock.job
        if attempt and not attempt.game.racing and not attempt.judging().done:
            return attempt.judging()
        return deal if deal and not deal.done else None

    def _load(self, command: Load) -> Reply:
        try:
            save, game_damaged = read_save(command)
        except RecordError as error:
            newer = isinstance(error, NewerFormat)
            event: Event = {"event": "save_newer" if newer else "save_damaged", "cause": str(error)}
            return {"view": None, "events": [event], "save": None}
        self._take_up(save, command["seed"])
        if not game_damaged:
            return self._reply([])
        self._scribe.forget()
        return self._reply([{"event": "game_damaged"}])

    def _exchanged(self) -> Reply | None:
        on_table, job = self._save.attempt, self._exchange.step()
        if self._save.attempt is not on_table:
            self._review = self._errand = None
        if job is None:
            return None
        return {**self._reply([]), "note": job.result} if job.result else self._reply([])

    def _play(self, command: InGame) -> list[Event]:
        save, attempt = self._save, self._save.attempt
        if attempt is None or attempt.id != command["game"]:
            return []
        attempt.run_clock(command["ms"])
        if command["do"] == "pause" or command["do"] == "unpause":
            attempt.set_flag(PAUSED, command["do"] == "pause")
        if attempt.game.over and self._errand and self._errand[0] in _TOOL_ERRANDS:
            self._errand = None
        if self._review or (self._errand and self._errand[0] != "hint"):
            return []
        if command["do"] == "buy_back":
            return self._begin("buy_back", purser.buy_back(save, attempt))
        if attempt.game.over:
            return []
        if command["do"] == "tap":
            position = attempt.game.position
            events = attempt.tap(command["tile"])
            if attempt.game.position is not position or attempt.game.over:
                self._errand = None
            return events
        if command["do"] == "use":
            return self._begin_tool(command["tool"], purser.press(save, attempt, command["tool"]))
        if command["do"] == "agree" and attempt.asking:
            return self._begin_tool(attempt.asking["tool"], purser.agree(save, attempt))
        if command["do"] == "decline":
            purser.close_question(save, attempt)
        if command["do"] == "ignore_warning":
            attempt.put_warning_away()
        if command["do"] == "put_down":
            attempt.put_down()
        return []

    def _browse(self, command: Browse) -> list[Event]:
        save = self._save
        if command["do"] == "new_day":
            save.today = command["today"]
        elif command["do"] == "look":
            self._looking = command
        elif command["do"] == "buy_ware":
            save.profile = coins.buying(save.profile, command["ware"])
        elif command["do"] == "read_tale":
            if command["tale"] == unlocks.tale_due(save.profile):
                save.profile = save.profile.seeing(command["tale"])
        elif command["do"] == "watch":
            return self._watch(command["record"])
        elif stepped := self._replay or self._review:
            stepped.go_to(command["step"])
        return []

    def _watch(self, record: object) -> list[Event]:
        self._replay = None
        try:
            if record is not None:
                self._replay = Review(Attempt(read_record(record)))
        except (RecordError, IllegalMove):
            return [{"event": "bad_link"}]
        return []

    def _steer(self, command: Steer) -> list[Event]:
        """The commands that choose which game is on the table."""
        save, launch, review = self._save, self._launch, self._review
        if command["do"] == "brief":
            self._looking = command
            if plan := choices.plan_of(command["choice"], save.profile, save.today):
                launch.dock.prepare(plan.order)
            return []

        self._errand = self._review = None
        if command["do"] == "start":
            return self._begin("deal", launch.start(command["choice"]))
        if command["do"] == "follow_link":
            return self._begin("deal", launch.follow(command))
        if command["do"] == "give_up":
            save.choose_against(command["slot"])
        if command["do"] == "resume" and command["slot"] in save.games:
            save.turn_to(command["slot"])
            launch.look_ahead()
        if save.attempt and save.last:
            if command["do"] == "retry":
                return self._begin("deal", launch.retry(save.attempt, save.last, command))
            if command["do"] == "review" and save.attempt.game.state != "playing":
                return self._begin("review", self._open_review(Review(save.attempt)))
            if command["do"] == "play_on" and review:
                if review.play_on == "rewind":
                    return review.rewind()
                return launch.open(review.record_in_zen(), None) if review.play_on else []
        return []

    def _open_review(self, review: Review) -> Sliced[list[Event]]:
        yield from review.find_mistakes()
        self._review = review
        return []

    def _begin_tool(self, tool: str, work: Sliced[list[Event]]) -> list[Event]:
        # The other tools take no steps, so nobody waits under that name.
        return self._begin(next((name for name in _TOOL_ERRANDS if name == tool), "hint"), work)

    def _begin(self, errand: Errand, work: Sliced[list[Event]]) -> list[Event]:
        self._errand = errand, Job(work)
        return self._advance()

    def _advance(self) -> list[Event]:
        if self._errand is None:
            return []
        _, job = self._errand
        job.step()
        if not job.done:
            return []
        self._errand = None
        return job.result

    def _follow_through(self) -> list[Event]:
        """What happens to a game unasked: it is counted when it ends, and a race never stops."""
        attempt = self._save.attempt
        if attempt and attempt.ended:
            self._save.finish(attempt)
        elif attempt and attempt.game.racing and not self._errand:
            if attempt.game.state == "between":
                return self._begin("table", self._launch.next_table(attempt))
            if attempt.game.state == "stalemate":
                return self._begin("shuffle", attempt.use("shuffle"))
        return []

    def _sheet(self) -> Sheet | None:
        looking, save = self._looking, self._save
        if looking is None:
            return None
        if looking["do"] == "look":
            return looking["at"] and sheet_view.SHEETS[looking["at"]](save)
        return briefing_view.briefing(looking["choice"], save.profile, save.today)

    def _summed_up(self) -> Summary:
        profile, today = self._save.profile, self._save.today
        if not self._summary or self._summary[0] is not profile or self._summary[1] != today:
            self._summary = profile, today, sheet_view.summary(profile, today)
        return self._summary[2]

    def _reply(self, events: list[Event]) -> Reply:
        events = events + self._follow_through()
        save, errand, rivals = self._save, self._errand, self._save.rivals
        view: View = {
            "summary": self._summed_up(),
            "unfinished": [
                game_view.unfinished(slot, attempt, slot in rivals)
                for slot, attempt in save.games.items()
                if not attempt.ended
            ],
            "last_slot": save.last,
            "game": game_view.game(save, save.attempt) if save.attempt else None,
            "review": self._review.view() if self._review else None,
            "replay": self._replay.view() if self._replay else None,
            "sheet": self._sheet(),
            **self._exchange.status(),
            "waiting": errand and {"errand": errand[0], "steps": errand[1].steps},
        }
        return {"view": view, "events": events, "save": self._scribe.change()}
