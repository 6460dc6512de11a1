"""The application: it answers each command at once, and does long work in steps between them."""

from dataclasses import replace
from itertools import count

from four_rivers.app import game_view
from four_rivers.app.attempt import Attempt
from four_rivers.app.commands import Command, FollowLink, Load, Tap, Tick, Use
from four_rivers.app.dock import Dock
from four_rivers.app.modes import FIRST_GRADE, LAYOUTS, LINK_GRADE, SLOT_OF, TERMS
from four_rivers.app.replies import Errand, Event, Reply, View
from four_rivers.app.review import Review
from four_rivers.app.save import Save
from four_rivers.engine.board import Board
from four_rivers.engine.dealer.deals import Grade, dealing
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.dice import LAST_SEED
from four_rivers.engine.errors import NewerFormat, RecordError
from four_rivers.engine.layouts import CLASSIC, layout_of
from four_rivers.engine.record import Json, Record
from four_rivers.engine.slices import Job, Sliced
from four_rivers.engine.solver.finding import Finding
from four_rivers.engine.terms import Terms

STEPS_BETWEEN_REPORTS = 200
_BRIEFINGS = [game_view.briefing(terms) for terms in TERMS.values()]


class Navigator:
    def __init__(self) -> None:
        self._save = Save()
        self._written: Json = self._save.write()
        self._dock = Dock(0)
        self._writer, self._numbers = "", count(1)
        self._review: Review | None = None
        # The work that the player is waiting for.
        self._errand: tuple[Errand, Job[list[Event]]] | None = None

    def handle(self, command: Command) -> Reply:
        if command["do"] == "load":
            return self._load(command)
        if command["do"] == "tick":
            self._stamped(command)
            return self._reply([])
        if command["do"] == "tap" or command["do"] == "use":
            return self._reply(self._play(command))
        return self._reply(self._steer(command))

    @property
    def busy(self) -> bool:
        """Whether `think` has anything to do."""
        return self._errand is not None or self._chore() is not None

    def think(self) -> Reply | None:
        """Do one step of work. There is a reply only if it changed what the player sees."""
        if self._errand:
            job = self._errand[1]
            events = self._advance()
            due = job.done or job.steps % STEPS_BETWEEN_REPORTS == 0
            return self._reply(events) if due else None
        if chore := self._chore():
            chore.step()
            attempt = self._save.attempt
            sensed = attempt and attempt.game.terms.mode == "zen" and chore is attempt.judging()
            if chore.done and sensed:
                return self._reply([])
        return None

    def _chore(self) -> Job[Finding] | Job[Deal] | None:
        """What is worth knowing before it is asked for: this table's verdict, then a new deal."""
        attempt = self._save.attempt
        if attempt and not attempt.judging().done:
            return attempt.judging()
        return self._dock.job if self._dock.job and not self._dock.job.done else None

    def _load(self, command: Load) -> Reply:
        try:
            save = Save() if command["save"] is None else Save.read(command["save"])
        except RecordError as error:
            newer = isinstance(error, NewerFormat)
            event: Event = {"event": "save_newer" if newer else "save_damaged", "cause": str(error)}
            return {"view": None, "events": [event], "save": None}
        self._save, self._written = save, save.write()
        self._dock, self._writer = Dock(command["seed"]), command["writer"]
        self._review = self._errand = None
        if save.attempt and (grade := save.attempt.record.grade):
            self._dock.prepare(layout_of(save.attempt.record.board), grade)
        return self._reply([])

    def _stamped(self, command: Tap | Use | Tick) -> Attempt | None:
        """The game that a command is for, brought up to its time, if that game can go on."""
        attempt = self._save.attempt
        if attempt is None or attempt.id != command["game"]:
            return None
        attempt.run_clock(command["ms"])
        if attempt.game.over and self._errand and self._errand[0] not in ("deal", "review"):
            self._errand = None
        return None if attempt.game.over else attempt

    def _play(self, command: Tap | Use) -> list[Event]:
        attempt = self._stamped(command)
        waiting_for = self._errand and self._errand[0]
        if attempt is None or self._review or waiting_for not in (None, "hint"):
            return []
        if command["do"] == "tap":
            position = attempt.game.position
            events = attempt.tap(command["tile"])
            if attempt.game.position is not position:
                self._errand = None
            return events
        if (tool := command["tool"]) == "rewind":
            return self._begin("rewind", attempt.rewind())
        # The Reed and the Firecracker take no steps, so nobody waits under that name.
        return self._begin("shuffle" if tool == "shuffle" else "hint", attempt.use(tool))

    def _steer(self, command: Command) -> list[Event]:
        """The commands that choose which game is on the table."""
        attempt, review = self._save.attempt, self._review
        if command["do"] == "prepare":
            self._dock.prepare(LAYOUTS[command["choice"]["waters"]], command["choice"]["grade"])
            return []
        if command["do"] == "review_step":
            if review:
                review.go_to(command["step"])
            return []

        self._errand = self._review = None
        if command["do"] == "start":
            choice = command["choice"]
            slot, terms = SLOT_OF[choice["mode"]], TERMS[choice["mode"]]
            layout = LAYOUTS[choice["waters"]]
            return self._begin("deal", self._deal(slot, terms, layout, choice["grade"]))
        if command["do"] == "follow_link":
            return self._begin("deal", self._follow_link(command))
        if command["do"] == "resume" and command["slot"] in self._save.games:
            self._save.turn_to(command["slot"])
        if attempt and self._save.last:
            slot, record = self._save.last, attempt.record
            if command["do"] == "retry" and command["same_deal"]:
                return self._open(slot, replace(record, actions=[], elapsed_ms=0))
            if command["do"] == "retry":
                layout, grade = layout_of(record.board), record.grade or FIRST_GRADE
                return self._begin("deal", self._deal(slot, record.terms, layout, grade))
            if command["do"] == "review" and attempt.game.state != "playing":
                return self._begin("review", self._open_review(attempt))
            if command["do"] == "play_on" and review:
                return self._open(None, review.record_in_zen())
        return []

    def _deal(self, slot: str, terms: Terms, layout: Board, grade: Grade) -> Sliced[list[Event]]:
        seed, dealt = yield from self._dock.take(layout, grade)
        return self._open(slot, Record(terms, dealt.board, seed=seed, grade=grade), dealt)

    def _follow_link(self, link: FollowLink) -> Sliced[list[Event]]:
        text = link["seed"]
        if not (text.isascii() and text.isdigit() and len(text) <= 20 and int(text) <= LAST_SEED):
            return [{"event": "bad_link"}]
        dealt = yield from dealing(CLASSIC, int(text), LINK_GRADE)
        slot = self._save.detour_on(dealt.board)
        if slot and (link["reloaded"] or not self._save.games[slot].game.over):
            self._save.turn_to(slot)
            return []
        record = Record(TERMS["zen"], dealt.board, seed=int(text), grade=LINK_GRADE)
        return self._open(None, record, dealt)

    def _open(self, slot: str | None, record: Record, dealt: Deal | None = None) -> list[Event]:
        attempt = Attempt(replace(record, id=f"{self._writer}-{next(self._numbers)}"))
        if dealt:
            attempt.lookout.learn(attempt.game.position, dealt.solution)
        self._save.keep(attempt, slot)
        return [{"event": "dealt"}]

    def _open_review(self, attempt: Attempt) -> Sliced[list[Event]]:
        review = Review(attempt)
        yield from review.find_mistakes()
        self._review = review
        return []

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

    def _changed_save(self) -> Json | None:
        before, self._written = self._written, self._save.write()
        return None if before == self._written else self._written

    def _reply(self, events: list[Event]) -> Reply:
        save, errand = self._save, self._errand
        view: View = {
            "briefings": _BRIEFINGS,
            "unfinished": [
                game_view.unfinished(slot, attempt)
                for slot, attempt in save.games.items()
                if not attempt.game.over
            ],
            "last_slot": save.last,
            "game": game_view.game(save.attempt) if save.attempt else None,
            "review": self._review.view() if self._review else None,
            "waiting": errand and {"errand": errand[0], "steps": errand[1].steps},
        }
        return {"view": view, "events": events, "save": self._changed_save()}
