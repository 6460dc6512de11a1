"""The ways a table comes to be dealt: chosen, retried, linked, played on, or next in a race."""

from dataclasses import replace

from four_rivers.app import choices
from four_rivers.app.attempt import Attempt
from four_rivers.app.dock import Dock
from four_rivers.app.protocol.commands import Choice, FollowLink, Retry
from four_rivers.app.protocol.replies import Event
from four_rivers.app.save import Save
from four_rivers.campaign.plan import Order, Plan, race_table, stage_plan
from four_rivers.campaign.rivers import is_open
from four_rivers.engine.actions import NextTable
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.record import Record
from four_rivers.engine.slices import Sliced
from four_rivers.player.profile import Profile
from four_rivers.player.runs import Runs


def _next_in_race(attempt: Attempt) -> Order:
    return Order.of(*race_table(attempt.record, attempt.table + 1))


class Launch:
    def __init__(self, save: Save, seed: int) -> None:
        self._save = save
        self.dock = Dock(seed)
        self.look_ahead()

    def look_ahead(self) -> None:
        """Begin the deal that the game on the table is most likely to need next."""
        attempt = self._save.attempt
        if attempt and attempt.game.racing and not attempt.game.over:
            self.dock.prepare(_next_in_race(attempt))
        elif attempt and attempt.record.grade and not attempt.record.stage:
            order = choices.plan_again(attempt.record).order
            if order.seed is None:
                self.dock.prepare(order)

    def start(self, choice: Choice) -> Sliced[list[Event]]:
        profile = self._save.profile
        plan = choices.plan_of(choice, profile, self._save.today)
        if plan is None or (plan.stage and not is_open(plan.stage, profile.stages)):
            return [{"event": "bad_link"}]
        return (yield from self._deal(plan, choice["course"]))

    def retry(self, attempt: Attempt, slot: str, retry: Retry) -> Sliced[list[Event]]:
        record = attempt.record
        if record.stage:
            plan = stage_plan(record.stage, retry.get("relaxed", False))
            record = replace(record, terms=plan.terms)
        else:
            plan = choices.plan_again(record)
        if retry["same_deal"]:
            return self.open(replace(record, actions=[], elapsed_ms=0, source="repeated"), slot)
        return (yield from self._deal(plan, slot))

    def follow(self, link: FollowLink) -> Sliced[list[Event]]:
        if (plan := choices.plan_of_link(link)) is None:
            return [{"event": "bad_link"}]
        seed, dealt = yield from self.dock.take(plan.order)
        slot = self._save.detour_on(dealt.board)
        if slot and (link["reloaded"] or not self._save.games[slot].ended):
            self._save.turn_to(slot)
            return []
        return self.open(replace(plan.record(dealt.board, seed), source="shared"), None, dealt)

    def next_table(self, attempt: Attempt) -> Sliced[list[Event]]:
        _, dealt = yield from self.dock.take(_next_in_race(attempt))
        attempt.play(NextTable(attempt.game.ms, dealt.board))
        self.look_ahead()
        return [{"event": "dealt"}]

    def _deal(self, plan: Plan, slot: str) -> Sliced[list[Event]]:
        seed, dealt = yield from self.dock.take(plan.order)
        record, save = plan.record(dealt.board, seed), self._save
        if plan.day is not None:
            # Only a day's first attempt is ranked.
            record.source = "repeated" if plan.day in save.profile.days_begun else "dealt"
            save.profile = save.profile.merged(Profile(days_begun=Runs.of(plan.day)))
        return self.open(record, slot, dealt)

    def open(self, record: Record, slot: str | None, dealt: Deal | None = None) -> list[Event]:
        attempt = self._save.begin(record, slot)
        if dealt:
            attempt.lookout.learn(attempt.game.position, dealt.solution)
        self.look_ahead()
        return [{"event": "dealt"}]
