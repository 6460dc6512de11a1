"""The application: it answers each command at once, and does long work in steps between them."""

from four_rivers.app.dealing import choices
from four_rivers.app.dealing.game_starter import GameStarter
from four_rivers.app.handlers import purchases
from four_rivers.app.protocol.commands import (
    Browse,
    Command,
    InGame,
    Load,
    Look,
    Start,
    Steer,
)
from four_rivers.app.protocol.replies import Event, Reply, Summary, Task, View
from four_rivers.app.protocol.screens import ScreenView
from four_rivers.app.save.save import Save
from four_rivers.app.save.save_diff import SaveDiff
from four_rivers.app.save.save_reader import read_save
from four_rivers.app.session.game_session import PAUSED, GameSession
from four_rivers.app.session.review import Review
from four_rivers.app.sync.transfer import Transfers
from four_rivers.app.views import briefing_view, game_view, screen_view
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.errors import IllegalMove, NewerFormat, RecordError
from four_rivers.engine.formats.record import read_record
from four_rivers.engine.jobs import Job, Sliced
from four_rivers.engine.solver.finding import Finding
from four_rivers.player import coins, unlocks
from four_rivers.player.profile import Profile

STEPS_BETWEEN_REPORTS = 200
# These make no sense once the limit has run out.
_TOOL_TASKS: tuple[Task, ...] = ("hint", "shuffle", "rewind")


class App:
    def __init__(self) -> None:
        self._take_up(Save("", 0), 0)

    def _take_up(self, save: Save, seed: int) -> None:
        self._save, self._diff, self._starter = save, SaveDiff(save), GameStarter(save, seed)
        self._review: Review | None = None
        self._replay: Review | None = None
        self._transfers = Transfers(save)
        self._looking: Look | Start | None = None
        self._summary: tuple[Profile, int, Summary] | None = None
        # The work that the player is waiting for.
        self._task: tuple[Task, Job[list[Event]]] | None = None

    def handle(self, command: Command) -> Reply:
        events: list[Event] = []
        match command["do"]:
            case "load":
                return self._load(command)
            case "tick" | "pause" | "unpause":
                events = self._play(command)
            case "tap" | "use" | "agree" | "decline" | "put_down" | "ignore_warning" | "buy_back":
                events = self._play(command)
                self._transfers.deeds += 1
            case "new_day" | "look" | "buy_ware" | "read_tale" | "review_step" | "watch":
                events = self._browse(command)
            case "pack" | "merge" | "entered" | "export" | "import":
                self._transfers.begin(command)
                return self._exchanged() or self._reply([])
            case _:
                events = self._steer(command)
                self._transfers.deeds += 1
        return self._reply(events)

    @property
    def busy(self) -> bool:
        """Whether `think` has anything to do."""
        return bool(self._task or self._transfers.jobs or self._chore())

    def think(self) -> Reply | None:
        """Do one step of work. There is a reply only if it changed what the player sees."""
        if self._task:
            job = self._task[1]
            events = self._advance()
            due = job.done or job.steps % STEPS_BETWEEN_REPORTS == 0
            return self._reply(events) if due else None
        if self._transfers.jobs:
            return self._exchanged()
        if chore := self._chore():
            chore.step()
            session = self._save.session
            sensed = session and session.game.rules.mode == "zen" and chore is session.judging()
            if chore.done and sensed:
                return self._reply([])
        return None

    def _chore(self) -> Job[Finding] | Job[Deal] | None:
        """What is worth knowing before it is asked for: this table's verdict, then a new deal."""
        session, deal = self._save.session, self._starter.prefetch.job
        if session and not session.game.racing and not session.judging().done:
            return session.judging()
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
        self._diff.forget()
        return self._reply([{"event": "game_damaged"}])

    def _exchanged(self) -> Reply | None:
        on_table, job = self._save.session, self._transfers.step()
        if self._save.session is not on_table:
            self._review = self._task = None
        if job is None:
            return None
        return {**self._reply([]), "note": job.result} if job.result else self._reply([])

    def _play(self, command: InGame) -> list[Event]:
        save, session = self._save, self._save.session
        if session is None or session.id != command["game"]:
            return []
        session.run_clock(command["ms"])
        if command["do"] == "pause" or command["do"] == "unpause":
            session.set_flag(PAUSED, command["do"] == "pause")
        if session.game.over and self._task and self._task[0] in _TOOL_TASKS:
            self._task = None
        if self._review or (self._task and self._task[0] != "hint"):
            return []
        if command["do"] == "buy_back":
            return self._begin("buy_back", purchases.buy_back(save, session))
        if session.game.over:
            return []
        if command["do"] == "tap":
            position = session.game.position
            events = session.tap(command["tile"])
            if session.game.position is not position or session.game.over:
                self._task = None
            return events
        if command["do"] == "use":
            return self._begin_tool(
                command["tool"], purchases.press(save, session, command["tool"])
            )
        if command["do"] == "agree" and session.asking:
            return self._begin_tool(session.asking["tool"], purchases.agree(save, session))
        if command["do"] == "decline":
            purchases.close_question(save, session)
        if command["do"] == "ignore_warning":
            session.put_warning_away()
        if command["do"] == "put_down":
            session.put_down()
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
                self._replay = Review(GameSession(read_record(record)))
        except (RecordError, IllegalMove):
            return [{"event": "bad_link"}]
        return []

    def _steer(self, command: Steer) -> list[Event]:
        """The commands that choose which game is on the table."""
        save, starter, review = self._save, self._starter, self._review
        if command["do"] == "brief":
            self._looking = command
            if plan := choices.plan_of(command["choice"], save.profile, save.today):
                starter.prefetch.prepare(plan.spec)
            return []

        self._task = self._review = None
        if command["do"] == "start":
            return self._begin("deal", starter.start(command["choice"]))
        if command["do"] == "follow_link":
            return self._begin("deal", starter.follow(command))
        if command["do"] == "give_up":
            save.choose_against(command["slot"])
        if command["do"] == "resume" and command["slot"] in save.games:
            save.turn_to(command["slot"])
            starter.look_ahead()
        if save.session and save.last:
            if command["do"] == "retry":
                return self._begin("deal", starter.retry(save.session, save.last, command))
            if command["do"] == "review" and save.session.game.state != "playing":
                return self._begin("review", self._open_review(Review(save.session)))
            if command["do"] == "play_on" and review:
                if review.play_on == "rewind":
                    return review.rewind()
                return starter.open(review.record_in_zen(), None) if review.play_on else []
        return []

    def _open_review(self, review: Review) -> Sliced[list[Event]]:
        yield from review.find_mistakes()
        self._review = review
        return []

    def _begin_tool(self, tool: str, work: Sliced[list[Event]]) -> list[Event]:
        # The other tools take no steps, so nobody waits under that name.
        return self._begin(next((name for name in _TOOL_TASKS if name == tool), "hint"), work)

    def _begin(self, task: Task, work: Sliced[list[Event]]) -> list[Event]:
        self._task = task, Job(work)
        return self._advance()

    def _advance(self) -> list[Event]:
        if self._task is None:
            return []
        _, job = self._task
        job.step()
        if not job.done:
            return []
        self._task = None
        return job.result

    def _follow_through(self) -> list[Event]:
        """What happens to a game unasked: it is counted when it ends, and a race never stops."""
        session = self._save.session
        if session and session.ended:
            self._save.finish(session)
        elif session and session.game.racing and not self._task:
            if session.game.state == "between":
                return self._begin("table", self._starter.next_table(session))
            if session.game.state == "stalemate":
                return self._begin("shuffle", session.use("shuffle"))
        return []

    def _sheet(self) -> ScreenView | None:
        looking, save = self._looking, self._save
        if looking is None:
            return None
        if looking["do"] == "look":
            return looking["at"] and screen_view.SCREENS[looking["at"]](save)
        return briefing_view.briefing(looking["choice"], save.profile, save.today)

    def _summed_up(self) -> Summary:
        profile, today = self._save.profile, self._save.today
        if not self._summary or self._summary[0] is not profile or self._summary[1] != today:
            self._summary = profile, today, screen_view.summary(profile, today)
        return self._summary[2]

    def _reply(self, events: list[Event]) -> Reply:
        events = events + self._follow_through()
        save, task, rivals = self._save, self._task, self._save.rivals
        view: View = {
            "summary": self._summed_up(),
            "unfinished": [
                game_view.unfinished(slot, session, slot in rivals)
                for slot, session in save.games.items()
                if not session.ended
            ],
            "last_slot": save.last,
            "game": game_view.game(save, save.session) if save.session else None,
            "review": self._review.view() if self._review else None,
            "replay": self._replay.view() if self._replay else None,
            "screen": self._sheet(),
            **self._transfers.status(),
            "waiting": task and {"task": task[0], "steps": task[1].steps},
        }
        return {"view": view, "events": events, "save": self._diff.change()}
