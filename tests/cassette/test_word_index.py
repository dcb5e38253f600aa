import random
import re

from harness.cassette.match.request_key import words_of
from harness.replies.replay.word_index import WordIndex


def test_the_index_finds_what_a_scan_of_all_items_finds():
    chance = random.Random(0)

    def some_words():
        return frozenset(chance.choices("abcdefghijklmnopqrst", range(1, 21), k=chance.randrange(9)))

    items = [some_words() for _ in range(60)]
    index, kept = WordIndex(items.__getitem__, int), set()
    for _ in range(3000):
        item, wanted = chance.randrange(60), chance.random() < 0.6
        index.keep(item, wanted)
        (kept.add if wanted else kept.discard)(item)
        words, least = some_words(), chance.choice([0, 0, 0.5])
        fits = {n: len(items[n] & words) / (len(items[n] | words) or 1) for n in sorted(kept) if n % 5}
        expected = max((n for n in fits if fits[n] >= least), key=fits.get, default=None)
        assert index.best(words, lambda n, _: n % 5 > 0, least) == expected


def test_every_ascii_character_joins_or_parts_words_as_in_other_text():
    text = "".join(f"a{code}{chr(code)}b " for code in range(128))
    assert words_of(text) == set(re.findall(r"\w+", text)) == words_of(f"{text} é") - {"é"}
