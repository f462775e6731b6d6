"""Who plays whom in the next round. Each function is given only the entries that are still in."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

import rustworkx

from clubs.tournaments.history import Meeting, Pairing, knocked_out

Pair = tuple[int, int]


class _Past:
    def __init__(self, rounds: Sequence[Pairing]) -> None:
        self.byes = Counter(each.bye for each in rounds)
        self.met = Counter[Pair]()
        # How much more often an entry has been side a than side b.
        self.lean = Counter[int]()
        for meeting in (meeting for each in rounds for meeting in each.meetings):
            self.met.update([(meeting.a, meeting.b), (meeting.b, meeting.a)])
            self.lean[meeting.a] += 1
            self.lean[meeting.b] -= 1

    def seated(self, pairs: Iterable[Pair]) -> list[Meeting]:
        """Side a goes to whichever has had it less."""
        return [Meeting(a, b) if self.lean[a] <= self.lean[b] else Meeting(b, a) for a, b in pairs]


def swiss(ranked: Sequence[int], points: Mapping[int, int], rounds: Sequence[Pairing]) -> Pairing:
    """`ranked` is in the order of the standings."""
    past, count = _Past(rounds), len(ranked)
    # Each fault costs more than all the lesser ones of a whole round can add up to.
    same_side = count**2
    points_gap = same_side * count * (len(rounds) + 1)
    high_bye = points_gap * count * (max(points.values(), default=0) + 1) ** 2
    rematch = high_bye * (count + 1)
    second_bye = rematch * count * (len(rounds) + 1)

    costs = {}
    for (i, one), (j, other) in combinations(enumerate(ranked), 2):
        leans = past.lean[one], past.lean[other]
        costs[i, j] = (
            rematch * past.met[one, other]
            + points_gap * (points[one] - points[other]) ** 2
            + same_side * (min(map(abs, leans)) if leans[0] * leans[1] > 0 else 0)
            + (j - i)
        )
    if count % 2:
        for i, entry in enumerate(ranked):
            costs[i, count] = second_bye * past.byes[entry] + high_bye * (count - 1 - i)
    pairs = _cheapest_matching(count + count % 2, costs)
    return Pairing(
        past.seated((ranked[i], ranked[j]) for i, j in pairs if j < count),
        next((ranked[i] for i, j in pairs if j == count), None),
    )


def round_robin(entries: Sequence[int], rounds: Sequence[Pairing]) -> Pairing:
    """Nobody meets twice, so once the field has changed, several may have to rest."""
    past = _Past(rounds)
    pairs = _circle(entries, len(rounds))
    resting = set(entries).difference(*pairs)
    if any(past.met[pair] for pair in pairs) or any(past.byes[entry] for entry in resting):
        pairs = _most_unmet(entries, past)
        resting = set(entries).difference(*pairs)
    bye = min(resting, key=lambda entry: (past.byes[entry], entry), default=None)
    return Pairing(past.seated(pairs), bye)


def all_have_met(entries: Sequence[int], rounds: Sequence[Pairing]) -> bool:
    met = _Past(rounds).met
    return all(met[pair] for pair in combinations(entries, 2))


def knockout(entries: Sequence[int], rounds: Sequence[Pairing]) -> Pairing:
    """The winners of neighbouring tables meet. With an odd number, one goes through unplayed."""
    past, out = _Past(rounds), knocked_out(rounds)
    still_in = set(entries) - out
    bracket = dict.fromkeys([*(rounds[-1].entries if rounds else ()), *entries])
    left = [entry for entry in bracket if entry in still_in]
    bye = min(reversed(left), key=lambda entry: past.byes[entry]) if len(left) % 2 else None
    left = [entry for entry in left if entry != bye]
    return Pairing(past.seated(zip(left[::2], left[1::2], strict=True)), bye)


def _circle(entries: Sequence[int], turns: int) -> list[Pair]:
    """The usual schedule: one stays put and the others move round."""
    fixed, *ring = [None, *entries] if len(entries) % 2 else entries
    turns %= len(ring)
    places = [fixed, *ring[turns:], *ring[:turns]]
    facing = ((places[i], places[-1 - i]) for i in range(len(places) // 2))
    return [(one, other) for one, other in facing if one is not None and other is not None]


def _most_unmet(entries: Sequence[int], past: _Past) -> list[Pair]:
    """Those who have had a bye play first, and then those with the most left to play."""
    places = combinations(range(len(entries)), 2)
    unmet = [(i, j) for i, j in places if not past.met[entries[i], entries[j]]]
    left = Counter(i for pair in unmet for i in pair)
    need = [bool(past.byes[entry]) * len(entries) ** 2 + left[i] for i, entry in enumerate(entries)]
    pairs = _cheapest_matching(len(entries), {(i, j): -need[i] - need[j] for i, j in unmet})
    return [(entries[i], entries[j]) for i, j in pairs]


def _cheapest_matching(count: int, costs: Mapping[Pair, int]) -> list[Pair]:
    """As many pairs as can be made, at the least cost."""
    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(i, j, ceiling - cost) for (i, j), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)
