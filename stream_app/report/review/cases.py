"""The report's lists of cases to look at, each with its pictures and its correction."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stream_app.formats.edits import Delete, Edit, Merge, Restore
from stream_app.formats.joins import Join
from stream_app.formats.thumbnails import Thumbnail
from stream_app.report.review.lives import Life, Lives

MAX_CASES = 100
"""Of each kind."""
SHORT_SECONDS = 1.0
# A verdict is in doubt if a person's mean probability is under the first, or a rejected track's
# is over the second.
DOUBTFUL_PERSON = 0.75
DOUBTFUL_REJECTION = 0.3

Pictures = dict[int, list[Thumbnail]]


class Sight(NamedTuple):
    """A moment to look at, with a picture of that person near it, if there is one."""

    id: int
    time: float
    jpeg: str | None


class Case(NamedTuple):
    """`edit` is the correction, if the user finds that one is needed."""

    text: str
    edit: Edit
    sights: list[Sight]


class Group(NamedTuple):
    """`has_more` if there are more cases than are listed."""

    name: str
    cases: list[Case]
    has_more: bool


def groups_of(
    lives: Lives,
    rejected: set[int],
    edits: Sequence[Edit],
    stored_joins: Iterable[Join],
    thumbnails: Iterable[Thumbnail],
) -> list[Group]:
    """What the user has decided by an edit is not asked again."""
    restored = {edit.restore for edit in edits if isinstance(edit, Restore)}
    joins = _open_joins(stored_joins, lives, rejected, edits)

    short = []
    doubtful = []
    for life in lives.by_id.values():
        if life.id in rejected:
            if life.probability > DOUBTFUL_REJECTION:
                doubtful.append(life)
        elif life.id in restored:
            continue
        elif life.seconds < SHORT_SECONDS and not lives.is_cut_off(life):
            short.append(life)
        elif life.probability < DOUBTFUL_PERSON:
            doubtful.append(life)

    def frames_at_stake(life: Life) -> float:
        return life.frames * (life.probability if life.id in rejected else 1 - life.probability)

    short.sort(key=lambda life: life.probability)
    doubtful.sort(key=frames_at_stake, reverse=True)

    shown = short[:MAX_CASES] + doubtful[:MAX_CASES]
    shown += [lives.by_id[key] for join in joins[:MAX_CASES] for key in (join.earlier, join.later)]
    pictures = _pictures_of(shown, thumbnails)

    def verdicts(name: str, these: list[Life]) -> Group:
        cases = [_verdict_case(life, life.id in rejected, pictures) for life in these[:MAX_CASES]]
        return Group(name, cases, len(these) > MAX_CASES)

    cases = [_join_case(join, lives, pictures) for join in joins[:MAX_CASES]]
    return [
        Group("joins", cases, len(joins) > MAX_CASES),
        verdicts("short", short),
        verdicts("verdicts", doubtful),
    ]


def _pictures_of(lives: Iterable[Life], thumbnails: Iterable[Thumbnail]) -> Pictures:
    pictures: Pictures = {life.id: [] for life in lives}
    for thumbnail in thumbnails:
        if thumbnail.id in pictures:
            pictures[thumbnail.id].append(thumbnail)
    return pictures


def _sight(life: Life, time: float, pictures: Pictures) -> Sight:
    nearest = min(pictures[life.id], key=lambda picture: abs(picture.time - time), default=None)
    return Sight(life.id, round(time, 6), nearest.jpeg if nearest else None)


def _verdict_case(life: Life, is_rejected: bool, pictures: Pictures) -> Case:
    verdict = "Rejected" if is_rejected else "Counted"
    text = f"{verdict}: {life.probability:.0%} a person, seen for {life.seconds:.1f} s."
    first = _sight(life, life.first_time, pictures)
    last = _sight(life, life.last_time, pictures)
    edit = Restore(restore=life.id) if is_rejected else Delete(delete=life.id)
    return Case(text, edit, [first] if first.jpeg == last.jpeg else [first, last])


def _open_joins(
    joins: Iterable[Join], lives: Lives, rejected: set[int], edits: Sequence[Edit]
) -> list[Join]:
    """Those that the edits leave possible, the likeliest first. A track's end is in one at most."""
    merged = {edit.merge[1]: edit.merge[0] for edit in edits if isinstance(edit, Merge)}
    people = {key: life for key, life in lives.by_id.items() if key not in rejected}
    by_earlier: dict[int, Join] = {}
    for earlier, later, probability in sorted(joins, key=lambda join: -join.probability):
        while earlier in merged:
            earlier = merged[earlier]
        if {earlier, later} <= people.keys() and people[earlier].last_time < people[
            later
        ].first_time:
            by_earlier.setdefault(earlier, Join(earlier, later, probability))
    return list(by_earlier.values())


def _join_case(join: Join, lives: Lives, pictures: Pictures) -> Case:
    earlier = lives.by_id[join.earlier]
    later = lives.by_id[join.later]
    gap = later.first_time - earlier.last_time
    text = (
        f"{later.id} starts {gap:.1f} s after {earlier.id} ends: {join.probability:.0%} one person."
    )
    sights = [
        _sight(earlier, earlier.last_time, pictures),
        _sight(later, later.first_time, pictures),
    ]
    return Case(text, Merge(merge=(earlier.id, later.id)), sights)
