"""The levels that need no search: the yardstick `greedy`, `novice` and `club`."""

import math
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from games.bots.players import SeatView
from games.bots.scopa.captures import best_captures
from games.engine.cards import DECK_40, Card, Cards, rank, suit
from games.engine.scopa.moves import ACCUSA, VALUE, Play, effect, parse_play
from games.engine.scopa.rules import ScopaRules
from games.engine.scopa.scoring import GRANDE

WEIGHT = {
    card: 1 + (suit(card) == "D") + 2 * (rank(card) == "7") + 8 * (card == "7D") for card in DECK_40
}
SCOPA_WEIGHT = 10
NOVICE_BLUR = 2.0
"""How far off, in card weights, a novice's judgement of a move typically is."""
CLUB_CAUTION = 0.8
"""The weight of the next seat's reply. Cards left on the table may well come back to me."""
CLUB_HOPE = 0.3
"""What my own next capture counts for, if the table should stay as I leave it."""


def _greedy_worth(rules: ScopaRules, table: Sequence[Card], play: Play) -> int:
    won = effect(rules, table, play).won
    if not won:
        return -WEIGHT[play.card]
    return sum(WEIGHT[card] for card in won) + SCOPA_WEIGHT * (len(play.takes) == len(table))


def greedy(view: SeatView, rng: random.Random, budget: float) -> str:
    """Grab the heaviest cards, whatever the rules say they are worth."""
    legal: list[str] = view["legal"]
    if ACCUSA in legal:
        return ACCUSA
    rules = ScopaRules(**view["rules"])

    def merit(move: str) -> tuple[int, int]:
        play = parse_play(move)
        return _greedy_worth(rules, view["table"], play), -VALUE[play.card]

    return max(legal, key=merit)


def card_weights(rules: ScopaRules) -> dict[Card, float]:
    """What each card is worth under these rules, a point being about ten."""
    weights = dict.fromkeys(DECK_40, {"no": 0.1, "most": 1.0, "each": 10.0}[rules.carte])
    for card in DECK_40:
        if rules.primiera:
            weights[card] += {"7": 2.5, "6": 0.8, "A": 0.4}.get(rank(card), 0)
        if rules.sette != "no":
            weights[card] += {"7": 3.5, "6": 0.8 * (rules.sette == "then_sixes")}.get(rank(card), 0)
        weights[card] += 4 * (rules.grande and card in GRANDE)
        if suit(card) == "D":
            weights[card] += 1.5 * rules.denari + 4 * (rules.napula != "no" and VALUE[card] <= 3)
    weights["7D"] += 10 * rules.settebello
    weights["KD"] += 10 * rules.rebello
    return weights


def _gain(
    rules: ScopaRules, weights: Mapping[Card, float], table: Sequence[Card], play: Play, left: int
) -> float:
    """What a play wins on the spot, when `left` cards are still to be played, itself included."""
    won, _table, scopa = effect(rules, table, play, last=left == 1)
    return sum(weights[card] for card in won) + SCOPA_WEIGHT * scopa


def _plays(view: SeatView) -> dict[str, Play]:
    return {move: parse_play(move) for move in view["legal"] if move != ACCUSA}


def _cards_left(view: SeatView) -> int:
    return int(view["stock"] + sum(view["hand_sizes"]))


def novice(view: SeatView, rng: random.Random, budget: float) -> str:
    """Take what looks good now, roughly, with no thought for what it leaves on the table."""
    rules = ScopaRules(**view["rules"])
    if ACCUSA in view["legal"] and not rules.a_perdere:
        return ACCUSA
    weights, plays = card_weights(rules), _plays(view)
    sign = -1 if rules.a_perdere else 1
    blur = NOVICE_BLUR * (5 if rules.carte == "each" else 1)

    def merit(move: str) -> float:
        gain = _gain(rules, weights, view["table"], plays[move], _cards_left(view))
        return sign * (gain or -weights[plays[move].card]) + rng.gauss(0, blur)

    return max(plays, key=merit)


def _followers_cards(view: SeatView) -> tuple[list[Card], int]:
    """The cards that the next seat may hold when its turn comes, and how many it will hold."""
    follower = (view["seat"] + 1) % view["seats"]
    seen = {*view["hand"], *view["opening"]}
    seen.update(parse_play(each["move"]).card for each in view["moves"] if each["move"] != ACCUSA)
    declared: dict[int, list[Card]] = defaultdict(list)
    for accusa in view["accuse"]:
        declared[accusa["seat"]] += [card for card in accusa["cards"] if card not in seen]
        seen.update(accusa["cards"])
    pool = declared[follower] or [card for card in DECK_40 if card not in seen]
    return pool, min(view["hand_sizes"][follower] or 3, len(pool))


def _expected_best(values: list[float], draws: int) -> float:
    """The mean of the highest among `draws` of these values, drawn at random."""
    if not draws:
        return 0.0
    ranked = enumerate(sorted(values))
    weighted = sum(value * math.comb(lower, draws - 1) for lower, value in ranked)
    return weighted / math.comb(len(values), draws)


def club(view: SeatView, rng: random.Random, budget: float) -> str:
    """Count the cards, and weigh each move against the best reply that the next seat may hold."""
    rules = ScopaRules(**view["rules"])
    if ACCUSA in view["legal"] and not rules.a_perdere:
        return ACCUSA
    merits = look_ahead(view, card_weights(rules), CLUB_CAUTION, CLUB_HOPE)
    return max(merits, key=merits.__getitem__)


def look_ahead(
    view: SeatView, weights: Mapping[Card, float], caution: float, hope: float
) -> dict[str, float]:
    """By play: what it wins, less the likely reply, plus what it sets up for my other cards."""
    rules, plays, left = ScopaRules(**view["rules"]), _plays(view), _cards_left(view)
    pool, draws = _followers_cards(view)
    sign = -1 if rules.a_perdere else 1

    liking = {card: sign * weight for card, weight in weights.items()}

    @cache
    def replies(table: Cards) -> dict[Card, float]:
        """The most that each card of mine or of the next seat's would gain from this table."""
        return {
            card: max(sign * _gain(rules, weights, table, Play(card, t), left - 1) for t in takes)
            for card, takes in best_captures(rules, liking, table, [*pool, *view["hand"]]).items()
        }

    def merit(move: str) -> float:
        play = plays[move]
        gain = _gain(rules, weights, view["table"], play, left)
        reply = replies(effect(rules, view["table"], play).table)
        danger = _expected_best([reply[card] for card in pool], draws)
        prospect = max((reply[card] for card in view["hand"] if card != play.card), default=0.0)
        return sign * gain - caution * danger + hope * prospect

    return {move: merit(move) for move in plays}
