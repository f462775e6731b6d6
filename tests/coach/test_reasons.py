"""Every claim is checked against the engine's own positions, which the reasons never see."""

import json
import random
from dataclasses import replace

import pytest
from django.utils import translation

from games.coach import text
from games.coach.reasons import explain, reasoner
from games.engine import Shuffle, load_rules
from games.engine.petrangola.hands import Kind, Worth, worth
from games.engine.scopa.scoring import outcome
from games.table.decks import DECKS

SCOPAS = [
    (2, {}),
    (3, {"napula": "scala", "rebello": True, "accuse": "manual", "last_scopa": True}),
    (4, {"deal": "scientifico", "primiera_four_suits": True, "fewest_cards": True}),
    (2, {"preset": "sbarazzino", "ace_takes_itself": "scopa"}),
    (6, {"asso": "piglia_tutto", "ace_takes_itself": "yes", "single_captures": True}),
    (2, {"preset": "asso-piglia-tutto"}),
    (2, {"a_perdere": True, "napula": "semplice", "accuse": "manual"}),
    (3, {}),
    (3, {"a_perdere": True, "primiera_four_suits": True}),
    (4, {"deal": "scopone"}),
    (6, {}),
    (2, {"preset": "cirulla"}),
    (4, {"preset": "escoba", "teams": "alone"}),
    (6, {"a_perdere": True, "teams": "pairs", "sette": "most", "grande": True, "any_sum": True}),
    (2, {"preset": "cirulla", "a_perdere": True}),
]
PETRANGOLAS = [
    (2, {}),
    (4, {"deck": 40, "ace_low": True}),
    (7, {}),
    (3, {"packs": 3, "deck": 40, "swap_all_knocks": True}),
]
VALUES = ["A", "2", "3", "4", "5", "6", "7", "J", "Q", "K"]
PRIMES = dict(zip(VALUES, [16, 12, 13, 14, 15, 18, 21, 10, 10, 10], strict=True))


def choices(game, tables, deals):
    """Positions of random play, each with pairs of different legal moves."""
    rng = random.Random(7)
    for seats, values in tables * deals:
        rules = load_rules(game, values)
        deck = Shuffle(rng.randbytes(32), ("",) * seats).deck(rules, 0)
        position = rules.start(seats, 0, rules.opening_scores(seats), deck)
        while legal := position.legal_moves():
            for _ in range(2 * (len(legal) > 1)):
                yield position, *rng.sample(legal, 2)
            position = position.play(rng.choice(legal))


def value(card):
    return VALUES.index(card[:-1]) + 1


def holds_in_scopa(reason, position, played, better):
    rules, seat, kind = position.rules, position.turn, reason["kind"]
    side = seat % len(position.piles)
    mine, best = position.play(played), position.play(better)
    out = {*position.stock, *(c for s, h in enumerate(position.hands) if s != seat for c in h)}
    rivals = [pile for number, pile in enumerate(position.piles) if number != side]
    if kind in ("undeclared", "declared"):
        declaring = mine if kind == "declared" else best
        wanted = (kind == "declared") == rules.a_perdere
        return wanted and declaring.accuse[-1][::2] == (seat, reason["points"])
    if kind == "ending":
        return not position.stock and set(reason["cards"]) == set(position.hands[1 - seat])
    assert kind.startswith("unwanted_") == rules.a_perdere
    more, less = (mine, best) if rules.a_perdere else (best, mine)

    def pile(after):
        return after.piles[side]

    def won(after):
        return pile(after)[len(position.piles[side]) :]

    def prime(after):
        tops = [max((PRIMES[c[0]] for c in pile(after) if c[1] == s), default=0) for s in "DCSB"]
        return 0 if rules.primiera_four_suits and 0 in tops else sum(tops)

    def coins(cards):
        return sum(card[1] == "D" for card in cards)

    def replies(after, card):
        """What comes of the next player holding that card."""
        table = after.table or after.leftover
        hands = tuple((card,) if s == after.turn else h for s, h in enumerate(after.hands))
        others = after.stock or ("KD",) * (sum(map(len, after.hands)) > 1)
        asked = replace(after, hands=hands, table=table, stock=others * 40)
        return [(move, asked.play(move)) for move in asked.legal_moves() if move != "accusa"]

    def takers(after, wanted=""):
        return sum(any(wanted in m[3:] and ":" in m for m, _ in replies(after, c)) for c in out)

    def is_open(row):
        """Whether the engine scores the row differently, as one side or another wins the rest."""
        rest = tuple(set(rules.cards()).difference(*position.piles))
        scored = set()
        for taker in range(len(position.piles)):
            piles = tuple((*p, *rest) if s == taker else p for s, p in enumerate(position.piles))
            scored.add(tuple(outcome(replace(position, piles=piles)).report["points"][row]))
        return len(scored) > 1

    def compares(amount):
        return (reason["more"], reason["less"]) == (amount(more), amount(less)) and (
            amount(more) > amount(less)
        )

    match kind.removeprefix("unwanted_"):
        case "scopa":
            return len(more.scope[seat]) > len(less.scope[seat])
        case "prize":
            counts = {"7D": rules.settebello, "KD": rules.rebello}[reason["card"]]
            return counts and reason["card"] in set(won(more)) - set(won(less))
        case "napula" | "piccola" as name:
            assert (name == "piccola") == (rules.napula == "piccola")
            run = {"AD", "2D", "3D"}
            alive = rules.napula != "no" and not any(run & set(each) for each in rivals)
            return alive and reason["card"] in run & set(won(more)) - set(won(less))
        case "grande":
            courts = {"JD", "QD", "KD"}
            alive = rules.grande and not any(courts & set(each) for each in rivals)
            return alive and reason["card"] in courts & set(won(more)) - set(won(less))
        case "sevens":
            return is_open("sette") and compares(lambda after: sum(c[0] == "7" for c in won(after)))
        case "open_fifteen":
            total = sum(map(value, mine.table))
            by_sum = [card for card in out if total in (value(card), 15 - value(card))]
            scored = [any(a.scope != mine.scope for _, a in replies(mine, c)) for c in by_sum]
            return total == reason["total"] and sum(scored) == reason["count"] > 0
        case "primiera":
            return is_open("primiera") and compares(prime)
        case "coins":
            return is_open("denari") and compares(lambda after: coins(won(after)))
        case "cards":
            return is_open("carte") and compares(lambda after: len(won(after)))
        case "open_scopa":
            cards = [card for card in out if value(card) == reason["total"]]
            scored = [any(a.scope != mine.scope for _, a in replies(mine, c)) for c in cards]
            total = sum(map(value, mine.table))
            return total == reason["total"] and len(cards) == reason["count"] > 0 and all(scored)
        case "exposed":
            card = reason["card"]
            return card not in best.table and takers(mine, card) == reason["count"] > 0
        case "openings":
            claimed = reason["more"], reason["less"], reason["out"]
            return claimed == (takers(mine), takers(best), len(out))


def holds_in_petrangola(reason, position, played, better):
    rules, seat = position.rules, position.turn
    mine, best = position.play(played), position.play(better)

    def is_(key, cards):
        said = Worth(Kind[reason[key]["kind"].upper()], reason[key]["value"])
        return set(reason[key]["cards"]) == set(cards) and said == worth(rules, cards)

    match reason["kind"]:
        case "dealer_kept" | "knocked_soon":
            first = position.knocker is None and mine.knocker == seat
            return first and is_("hand", mine.hands[seat])
        case "dealer_left":
            return played == "leave" and is_("hand", mine.table)
        case "knocked_late":
            return mine.knocker is None and best.knocker == seat and is_("hand", best.hands[seat])
        case "weaker" | "weaker_at_last" as kind:
            return (
                (kind == "weaker") == (position.knocker is None)
                and worth(rules, mine.hands[seat]) < worth(rules, best.hands[seat])
                and is_("hand", mine.hands[seat])
                and is_("better", best.hands[seat])
            )
        case "rich_table":
            richer = worth(rules, mine.table) > worth(rules, best.table)
            return mine.turn is not None and richer and is_("hand", mine.table)
        case "handed_over":
            card, cards = reason["card"], reason["cards"]
            taken = "".join(m.partition(">")[2] for s, m in position.moves() if s == mine.turn)
            return (
                card in set(mine.table) - set(position.table) - set(best.table)
                and all(other in mine.hands[mine.turn] and other in taken for other in cards)
                and all(other[-1] == card[-1] or other[:-1] == card[:-1] for other in cards)
            )


@pytest.mark.parametrize(
    ("game", "tables", "deals", "holds", "plurals"),
    [
        ("scopa", SCOPAS, 6, holds_in_scopa, {"open_scopa", "open_fifteen", "exposed"}),
        ("petrangola", PETRANGOLAS, 8, holds_in_petrangola, set()),
    ],
)
def test_every_kind_of_reason_is_true_of_its_position(game, tables, deals, holds, plurals):
    examples = {}
    for position, played, better in choices(game, tables, deals):
        view = position.view(position.turn)
        for reason in reasoner(game).find(view, played, better):
            assert holds(reason, position, played, better), (reason, view, played, better)
            examples[reason["kind"]] = json.loads(json.dumps(reason))
    assert set(examples) == set(text.text_of(game)._SENTENCES) | plurals
    for language in ("en", "it"):
        with translation.override(language):
            for reason in examples.values():
                assert not set("%{") & set(text.say(game, reason, DECKS["francesi"]))


def said(top, played, better):
    rules = load_rules("scopa", {})
    deck = [*top.split(), *(card for card in rules.cards() if card not in top.split())]
    view = rules.start(2, 1, (0, 0), deck).view(0)
    return [text.say("scopa", r, DECKS["napoletane"]) for r in explain(view, played, better)]


def test_an_open_scopa_is_said_in_plain_words():
    assert said("KC 4C 7S  2S 3S 5S  KB AB 2B 4B", "KC:KB", "4C:4B")[0] == (
        "Your move leaves 7 on the table, and 3 cards of that value are still out: "
        "any of them would make a scopa."
    )


def test_among_three_sides_five_coins_can_settle_the_point():
    rules = load_rules("scopa", {})
    deck = (
        "QC JB QB KB KD 2C 3C 2D 7S KS AC 3B AB QD 5C 3S 5D 5B 6B QS "
        "KC 5S 4S 7C 6S 3D AS 2B 6C 4B AD 2S 4D 4C JD JS JC 6D 7B 7D"
    )
    moves = (
        "JB 2C:AB+AC 7S QC KD:KS 2D QB:QC KB:3B+7S 3C 5C:2D+3C 5B QS QD:QS 5D:5B KC 3S 6B 5S "
        "6S:6B 3D:3S AD 4S AS:AD 6C 7C 2B 4B:4S 2S:2B JD:JB 6D:6C 4D JS"
    )
    position = rules.start(3, 0, (0, 0, 0), deck.split())
    for move in moves.split():
        position = position.play(move)
    assert sorted(sum(card[1] == "D" for card in pile) for pile in position.piles) == [1, 2, 5]
    assert "coins" not in [r["kind"] for r in explain(position.view(0), "7B:7C", "7D:7C")]


def test_with_nothing_particular_to_say_the_coach_admits_it():
    [sentence] = said("KC KS 4C  2S 3S 5S  KB QB JB QC", "KC:KB", "KS:KB")
    assert sentence.startswith("There is no simple reason.")
