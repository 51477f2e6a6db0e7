"""Writes data/english/compiled/letters.bin, which tells a foreign word from a rare English one.

The file holds a signed byte for each of 2**BITS hashes of runs of letters. Those of a word's runs
add up to its log odds of being foreign, in steps of 1/STEPS.
"""

import random
import unicodedata
from collections import defaultdict
from pathlib import Path

import numpy as np
import wordfreq
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

Floats = NDArray[np.float64]

BITS, STEPS, LONGEST_RUN = 14, 8, 4
LARGE = ["de", "es", "fr", "id", "it", "nl", "pt"]
SMALL = ["ca", "cs", "da", "fi", "fil", "hu", "nb", "pl", "ro", "sh", "sv", "tr", "vi"]
# Weights are frequencies to this power, so that rare words teach something too.
FLATTER = 0.7
PENALTY = 2e-6
COMPILED = Path("data/english/compiled")


def runs(word: str) -> list[int]:
    """As `letters.rs` has them."""
    letters, found = f" {word} ", []
    for start in range(len(letters)):
        mixed = 0
        for letter in letters[start : start + LONGEST_RUN]:
            mixed = (mixed ^ ord(letter)) * 0x9E3779B1 % 2**32
            found.append(mixed >> 32 - BITS)
    return found


def weighted(language: str, count: int) -> dict[str, float]:
    shares = wordfreq.get_frequency_dict(language)
    words = wordfreq.top_n_list(language, count)
    return {it: shares[it] ** FLATTER for it in words if len(it) > 2 and it.isalpha()}


def slip(word: str, chance: random.Random) -> str:
    """With a letter dropped, doubled or swapped, or another vowel."""
    at = chance.randrange(1, len(word))
    head, tail = word[:at], word[at + 1 :]
    vowel = chance.choice("aeiou") if word[at] in "aeiouy" else word[at] * 2
    return chance.choice([head, head + vowel, head[:-1] + word[at] + head[-1]]) + tail


def examples() -> tuple[dict[str, float], dict[str, float]]:
    """Foreign and English words that the dictionary lacks. Each class weighs 1."""
    lines = (COMPILED / "vocabulary.tsv").read_text().splitlines()
    known = {word for line in lines if "\t" in line for word in line.split("\t")[1].split()}
    foreign: dict[str, float] = defaultdict(float)
    english: dict[str, float] = defaultdict(float)

    def add(to: dict[str, float], words: dict[str, float], weight: float) -> None:
        unknown = {word: share for word, share in words.items() if word not in known}
        total = sum(unknown.values())
        for word, share in unknown.items():
            to[word] += weight * share / total

    for language in LARGE + SMALL:
        parts = 3 if language in LARGE else 1
        words, weight = weighted(language, 8000 * parts), parts / (3 * len(LARGE) + len(SMALL))
        # People often type without accents.
        bare = {unicodedata.normalize("NFD", it).encode("ascii", "ignore"): it for it in words}
        add(foreign, words, 0.7 * weight)
        add(foreign, {it.decode(): words[word] for it, word in bare.items()}, 0.3 * weight)
    words, chance = weighted("en", 120_000), random.Random(1)
    add(english, words, 0.6)
    common = [it for it in list(words)[:12_000] if len(it) > 3]
    add(english, {slip(it, chance): words[it] for it in common * 4}, 0.35)
    pairs = (chance.sample(common[:2000], 2) for _ in range(10_000))
    add(english, {first + second: 1 for first, second in pairs}, 0.05)
    return foreign, english


def trained(foreign: dict[str, float], english: dict[str, float]) -> Floats:
    rows = [runs(word) for word in [*foreign, *english]]
    ends, places = np.cumsum([0, *map(len, rows)]), np.concatenate(rows)
    table = csr_matrix((np.ones(len(places)), places, ends), (len(rows), 2**BITS))
    signs = np.repeat([1, -1], [len(foreign), len(english)])
    weights = np.array([*foreign.values(), *english.values()]) / 2

    def loss(odds: Floats) -> tuple[float, Floats]:
        margins = signs * (table @ odds)
        slope = table.T @ (-weights * signs * expit(-margins)) + 2 * PENALTY * odds
        return weights @ np.logaddexp(0, -margins) + PENALTY * odds @ odds, slope

    best = minimize(loss, np.zeros(2**BITS), jac=True, method="L-BFGS-B", options={"maxiter": 200})
    odds: Floats = best.x
    return odds


if __name__ == "__main__":
    steps = (STEPS * trained(*examples())).round().clip(-127, 127)
    (COMPILED / "letters.bin").write_bytes(steps.astype(np.int8).tobytes())
