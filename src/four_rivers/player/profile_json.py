"""The profile as it is stored."""

from itertools import chain, islice
from operator import itemgetter
from typing import Any, TypeVar

from four_rivers.engine.formats.fields import LARGEST_NUMBER, Fields
from four_rivers.engine.formats.record import Json
from four_rivers.engine.formats.versions import Format
from four_rivers.engine.jobs import Sliced, finish
from four_rivers.player.ledgers import Counts, Ledger
from four_rivers.player.my_tables import MyTable
from four_rivers.player.profile import Profile, StageBest
from four_rivers.player.puzzle_rating import Attempt
from four_rivers.player.results import Entry, Result
from four_rivers.player.runs import Runs

Row = TypeVar("Row", Attempt, Counts, Entry, MyTable, Result)

FORMAT = Format("the profile")
_TEXTS = frozenset(("id", "stage", "mode", "ending", "theme", "code"))
_LISTS_A_STEP = 200


def write_profile(profile: Profile) -> Json:
    return {
        "format": FORMAT.newest,
        "stages": {stage: best._asdict() for stage, best in sorted(profile.stages.items())},
        "bought": sorted(profile.bought),
        "seen": sorted(profile.shown_once),
        "ledgers": {
            name: _write_ledger(ledger) for name, ledger in sorted(profile.ledgers.items())
        },
        "adopted": {game: counts._asdict() for game, counts in sorted(profile.adopted.items())},
        "results": [result._asdict() for result in profile.results],
        "bests": {
            ranking: [entry._asdict() for entry in entries]
            for ranking, entries in sorted(profile.bests.items())
        },
        "max_combo": profile.max_combo,
        "days_begun": _write_runs(profile.days_begun),
        "days_cleared": _write_runs(profile.days_cleared),
        "days_kept": _write_runs(profile.days_kept),
        "races": {writer: _write_runs(runs) for writer, runs in sorted(profile.races.items())},
        "days": {name: _write_runs(runs) for name, runs in sorted(profile.days.items())},
        "puzzles": {name: row._asdict() for name, row in sorted(profile.puzzles.items())},
        "tables": {name: row._asdict() for name, row in sorted(profile.tables.items())},
    }


def _write_runs(runs: Runs) -> list[list[int]]:
    return [list(span) for span in runs.spans]


def _write_ledger(ledger: Ledger) -> Json:
    games = {"finished_games": _write_runs(ledger.finished), "won_games": _write_runs(ledger.won)}
    return {**ledger.counts._asdict(), "spent": ledger.spent, **games}


def read_profile(data: object) -> Profile:
    """Raises `RecordError`."""
    return finish(reading_profile(data))


def reading_profile(data: object) -> Sliced[Profile]:
    fields = FORMAT.fields(data)
    results = []
    for result in fields.rows("results"):
        results.append(_read_row(Result, result))
        yield
    bests = yield from _reading_bests(fields.inner("bests"))
    stored = Profile(
        {stage: _read_best(best) for stage, best in fields.inner("stages").inners()},
        frozenset(fields.texts("bought")),
        frozenset(fields.texts("seen")),
        {writer: _read_ledger(ledger) for writer, ledger in fields.inner("ledgers").inners()},
        {game: _read_row(Counts, counts) for game, counts in fields.inner("adopted").inners()},
        tuple(results),
        bests,
        fields.number("max_combo"),
        Runs.joining(fields.spans("days_begun")),
        Runs.joining(fields.spans("days_cleared")),
        Runs.joining(fields.spans("days_kept")),
        _read_named_runs(fields, "races"),
        _read_named_runs(fields, "days"),
        {name: _read_row(Attempt, row) for name, row in _later(fields, "puzzles").inners()},
        {name: _read_row(MyTable, row) for name, row in _later(fields, "tables").inners()},
    )
    # A merge puts the lists in order.
    return Profile().merged(stored)


def _reading_bests(lists: Fields) -> Sliced[dict[str, tuple[Entry, ...]]]:
    """Every day adds a list, so they are read many at a time."""
    bests, names = {}, (name for name, _ in lists.entries())
    while rankings := list(islice(names, _LISTS_A_STEP)):
        rows = list(map(lists.items, rankings))
        entries = iter(
            _flawless_entries(list(chain(*rows)))
            or [_read_row(Entry, row) for ranking in rankings for row in lists.rows(ranking)]
        )
        for ranking, listed in zip(rankings, rows, strict=True):
            bests[ranking] = tuple(islice(entries, len(listed)))
        yield
    return bests


def _flawless_entries(rows: list[Any]) -> list[Entry] | None:
    """Check the rows a column at a time, which is several times quicker. None if one is odd."""
    try:
        values = list(map(itemgetter(*Entry._fields), rows))
    except (KeyError, TypeError):
        return None
    for name, column in zip(Entry._fields, zip(*values, strict=True), strict=False):
        if set(map(type, column)) != {str if name in _TEXTS else int}:
            return None
        if name not in _TEXTS and not 0 <= min(column) <= max(column) <= LARGEST_NUMBER:
            return None
    return list(map(Entry._make, values))


def _later(fields: Fields, section: str) -> Fields:
    """The first release wrote no such section."""
    return fields.inner(section) if section in fields else Fields({}, section)


def _read_named_runs(fields: Fields, section: str) -> dict[str, Runs]:
    named = _later(fields, section)
    return {name: Runs.joining(named.spans(name)) for name, _ in named.entries()}


def _read_best(fields: Fields) -> StageBest:
    medals = fields.number("medals", least=1, most=3)
    return StageBest(medals, fields.number("score"), fields.number("ms"))


def _read_ledger(fields: Fields) -> Ledger:
    finished, won = (Runs.joining(fields.spans(name)) for name in ("finished_games", "won_games"))
    return Ledger(_read_row(Counts, fields), fields.number("spent"), finished, won)


def _read_row(kind: type[Row], fields: Fields) -> Row:
    text, number = fields.text, fields.number
    return kind._make([text(name) if name in _TEXTS else number(name) for name in kind._fields])
