import hashlib
import hmac
import random

from games.engine import Shuffle, preset_rules

SECRET = bytes(range(32))


def keyed(secret, text):
    return hmac.new(secret, text.encode(), hashlib.sha256).hexdigest()


def test_the_deck_and_the_dealer_follow_the_published_recipe():
    rules, shuffle = preset_rules("petrangola"), Shuffle(SECRET, ("abc", "", "Z9"))
    recipe = sorted(rules.cards(), key=lambda card: keyed(SECRET, f"abc,,Z9|4|0|{card}"))
    assert list(shuffle.deck(rules, 4)) == recipe
    assert shuffle.first_dealer() == int(keyed(SECRET, "abc,,Z9|dealer"), 16) % 3
    assert shuffle.as_dict()["commitment"] == hashlib.sha256(SECRET).hexdigest()


def test_three_kings_are_shuffled_again_for_the_same_four_players():
    rules, rng = preset_rules("scopa"), random.Random(1)

    def attempt(secret, number):
        return sorted(rules.cards(), key=lambda card: keyed(secret, f",,,|0|{number}|{card}"))

    secrets = iter(lambda: rng.randbytes(32), None)
    secret = next(s for s in secrets if sum(c[0] == "K" for c in attempt(s, 0)[12:16]) >= 3)
    deck = Shuffle(secret, ("",) * 4).deck(rules, 0)
    assert list(deck) == attempt(secret, 1)
    assert rules.start(4, 0, (0, 0), deck).view(0)["hand_sizes"] == [3, 3, 3, 3]
