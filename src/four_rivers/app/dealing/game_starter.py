"""The ways a table comes to be dealt: chosen, retried, linked, played on, or next in a race."""

from dataclasses import replace

from four_rivers.app.dealing import choices
from four_rivers.app.dealing.deal_prefetch import DealPrefetch
from four_rivers.app.protocol.commands import Choice, FollowLink, Retry
from four_rivers.app.protocol.replies import Event
from four_rivers.app.save.save import Save
from four_rivers.app.session.game_session import GameSession
from four_rivers.campaign.rivers import is_open
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.formats.record import Record
from four_rivers.engine.game.actions import NextTable
from four_rivers.engine.jobs import Sliced
from four_rivers.modes.plan import DealSpec, Plan, race_table, stage_plan
from four_rivers.player.profile import Profile
from four_rivers.player.runs import Runs


def _next_in_race(session: GameSession) -> DealSpec:
    return DealSpec.of(*race_table(session.record, session.table + 1))


class GameStarter:
    def __init__(self, save: Save, seed: int) -> None:
        self._save = save
        self.prefetch = DealPrefetch(seed)
        self.look_ahead()

    def look_ahead(self) -> None:
        """Begin the deal that the game on the table is most likely to need next."""
        session = self._save.session
        if session and session.game.racing and not session.game.over:
            self.prefetch.prepare(_next_in_race(session))
        elif session and session.record.grade and not session.record.stage:
            spec = choices.plan_again(session.record).spec
            if spec.seed is None:
                self.prefetch.prepare(spec)

    def start(self, choice: Choice) -> Sliced[list[Event]]:
        profile = self._save.profile
        plan = choices.plan_of(choice, profile, self._save.today)
        if plan is None or (plan.stage and not is_open(plan.stage, profile.stages)):
            return [{"event": "bad_link"}]
        return (yield from self._deal(plan, choice["course"]))

    def retry(self, session: GameSession, slot: str, retry: Retry) -> Sliced[list[Event]]:
        record = session.record
        if record.stage:
            plan = stage_plan(record.stage, retry.get("relaxed", False))
            record = replace(record, rules=plan.rules)
        else:
            plan = choices.plan_again(record)
        if retry["same_deal"]:
            return self.open(replace(record, actions=[], elapsed_ms=0, source="repeated"), slot)
        return (yield from self._deal(plan, slot))

    def follow(self, link: FollowLink) -> Sliced[list[Event]]:
        if (plan := choices.plan_of_link(link)) is None:
            return [{"event": "bad_link"}]
        seed, dealt = yield from self.prefetch.take(plan.spec)
        slot = self._save.detour_on(dealt.board)
        if slot and (link["reloaded"] or not self._save.games[slot].ended):
            self._save.turn_to(slot)
            return []
        return self.open(replace(plan.record(dealt.board, seed), source="shared"), None, dealt)

    def next_table(self, session: GameSession) -> Sliced[list[Event]]:
        _, dealt = yield from self.prefetch.take(_next_in_race(session))
        session.play(NextTable(session.game.ms, dealt.board))
        self.look_ahead()
        return [{"event": "dealt"}]

    def _deal(self, plan: Plan, slot: str) -> Sliced[list[Event]]:
        seed, dealt = yield from self.prefetch.take(plan.spec)
        record, save = plan.record(dealt.board, seed), self._save
        if plan.day is not None:
            # Only a day's first attempt is ranked.
            record.source = "repeated" if plan.day in save.profile.days_begun else "dealt"
            save.profile = save.profile.merged(Profile(days_begun=Runs.of(plan.day)))
        return self.open(record, slot, dealt)

    def open(self, record: Record, slot: str | None, dealt: Deal | None = None) -> list[Event]:
        session = self._save.begin(record, slot)
        if dealt:
            session.winnability.learn(session.game.position, dealt.solution)
        self.look_ahead()
        return [{"event": "dealt"}]
