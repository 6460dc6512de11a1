"""The application: it answers each command at once, and does long work in steps between them."""

from collections.abc import Callable
from typing import Any

from four_rivers.app.handlers import browsing, choosing, editing, playing
from four_rivers.app.protocol.commands import Command, Load
from four_rivers.app.protocol.replies import Event, Reply
from four_rivers.app.save.recovery import load_save
from four_rivers.app.save.save import Save
from four_rivers.app.save.save_diff import SaveDiff
from four_rivers.app.state import State
from four_rivers.app.views.app_view import AppView
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.errors import NewerFormat
from four_rivers.engine.jobs import Job, finish
from four_rivers.engine.solver.finding import Finding

STEPS_BETWEEN_REPORTS = 200

_HANDLERS: dict[str, Callable[[State, Any], list[Event]]] = {
    **playing.HANDLERS,
    **choosing.HANDLERS,
    **browsing.HANDLERS,
    **editing.HANDLERS,
}
_TRANSFERS = ("pack", "merge", "entered", "export", "import")
# These need no game but the one on the table, or wait their turn in `think`.
_WHILE_REPLAYING = frozenset(("load", "new_day", *playing.HANDLERS, *_TRANSFERS))


class UnknownCommand(ValueError):
    """The page sent a command that this version does not have."""


class App:
    """Dispatches commands to their handlers, and wraps the outcome in a reply."""

    def __init__(self) -> None:
        self._open(Save("", 0), 0)

    def _open(
        self, save: Save, seed: int, stored: bool = False, replaying: Job[bool] | None = None
    ) -> None:
        self._state, self._diff, self._view = State(save, seed), SaveDiff(save, stored), AppView()
        # The replay of the stored games, until a reply has told how it ended.
        self._replaying = replaying

    def handle(self, command: Command) -> Reply:
        if self._replaying and command["do"] not in _WHILE_REPLAYING:
            finish(self._replaying.wait())
        match command["do"]:
            case "load":
                return self._load(command)
            case "pack" | "merge" | "entered" | "export" | "import":
                self._state.transfers.begin(command)
                return (not self._replaying and self._step_transfer()) or self._reply([])
            case name if name in _HANDLERS:
                return self._reply(_HANDLERS[name](self._state, command))
            case name:
                raise UnknownCommand(f"there is no command {name!r}")

    @property
    def busy(self) -> bool:
        """Whether `think` has anything to do."""
        state = self._state
        urgent = state.task or self._replaying or state.transfers.jobs
        return bool(urgent or self._editor_work() or self._idle_work())

    def think(self) -> Reply | None:
        """Do one step of the most urgent work. There is a reply only if the page has news."""
        state = self._state
        if state.task:
            (_, job), events = state.task, state.advance()
            due = job.done or job.steps % STEPS_BETWEEN_REPORTS == 0
            return self._reply(events) if due else None
        if self._replaying:
            self._replaying.step()
            return self._reply([]) if self._replaying.done else None
        if state.transfers.jobs:
            return self._step_transfer()
        if verdict := self._editor_work():
            verdict.step()
            return self._reply([]) if verdict.done else None
        if work := self._idle_work():
            work.step()
            session = state.save.session
            if work.done and session and session.shows_verdict and work is session.judging():
                return self._reply([])
        return None

    def _editor_work(self) -> Job[Any] | None:
        editor = self._state.editor_on_show
        return editor.work() if editor else None

    def _idle_work(self) -> Job[Finding] | Job[Deal] | None:
        """What is worth knowing before it is asked for: this table's verdict, then a new deal."""
        session, deal = self._state.save.session, self._state.starter.prefetch.job
        # A race cannot be lost, and its next table is needed soon.
        if session and not session.game.rules.race and not session.judging().done:
            return session.judging()
        return deal if deal and not deal.done else None

    def _load(self, command: Load) -> Reply:
        try:
            loaded = load_save(command)
        except NewerFormat:
            return {"view": None, "events": [{"event": "save_newer"}], "save": None}
        self._open(loaded.save, command["seed"], loaded.profile_as_stored, loaded.replaying)
        events: list[Event] = []
        if loaded.save_damaged:
            events.append({"event": "save_damaged", "loaded": loaded.place})
        return self._reply(events)

    def _news_of_replaying(self) -> list[Event]:
        replaying, session = self._replaying, self._state.save.session
        # What a player is offered after a game depends on the other games.
        if replaying and session and session.game.outcome != "playing":
            finish(replaying.wait())
        if not replaying or not replaying.done:
            return []
        self._replaying = None
        if not replaying.result:
            return []
        self._diff.force_write()
        return [{"event": "game_damaged"}]

    def _step_transfer(self) -> Reply | None:
        state = self._state
        on_table, job = state.save.session, state.transfers.step()
        # A review or a tool's search was about a game that a merge has taken off the table.
        if state.save.session is not on_table:
            state.review = state.task = None
        if job is None:
            return None
        return {**self._reply([]), "note": job.result} if job.result else self._reply([])

    def _reply(self, events: list[Event]) -> Reply:
        events = events + self._news_of_replaying() + playing.follow_through(self._state)
        return {"view": self._view.of(self._state), "events": events, "save": self._diff.change()}
