"""Generated tweets for timing: distinct, punctuated, and with a vocabulary that keeps growing."""

import csv
import gzip
import re
from pathlib import Path

import numpy as np

VOCABULARY = Path(__file__).parent.parent / "data/english/compiled/vocabulary.tsv"
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
MARKS = [",", ",", ".", ".", "!", "?", "but", "isn't", "don't", "@someone", ":)", "🙂"]
# Shares of the tokens that are marks, and that come from the endless tail of rare words.
MARK_SHARE = 0.12
TAIL_SHARE = 0.04
# The tail follows Zipf's law, so that the vocabulary grows as a power of the text's length.
TAIL_EXPONENT = 1.3
BATCH = 50_000


def english() -> tuple[list[str], list[float]]:
    """Words, each with its frequency in running text."""
    words: list[str] = []
    weights: list[float] = []
    for line in VOCABULARY.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            key, listed = line.split("\t")
            words += listed.split()
            weights += [float(np.exp(-float(key.split()[0])))] * len(listed.split())
    return words, weights


def rare_word(rank: int) -> str:
    word = ""
    rank += len(SYLLABLES) ** 2
    while rank:
        rank, syllable = divmod(rank, len(SYLLABLES))
        word += SYLLABLES[syllable]
    return word


def write(path: Path, posts: int, seed: int = 1) -> None:
    random = np.random.default_rng(seed)
    words, weights = english()
    tokens = np.array(words + MARKS, dtype=object)
    chances = np.append(
        np.array(weights) / sum(weights) * (1 - MARK_SHARE), [MARK_SHARE / len(MARKS)] * len(MARKS)
    )
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text"])
        for first in range(0, posts, BATCH):
            ends = np.cumsum(random.integers(8, 28, min(BATCH, posts - first)))
            drawn = random.choice(tokens, int(ends[-1]), p=chances)
            rare = np.flatnonzero(random.random(len(drawn)) < TAIL_SHARE)
            drawn[rare] = [rare_word(int(rank)) for rank in random.zipf(TAIL_EXPONENT, len(rare))]
            for number, post in enumerate(np.split(drawn, ends[:-1]), first + 1):
                writer.writerow([f"generated-{number}", " ".join(post)])


def recombine(path: Path, source: Path, posts: int, seed: int = 1) -> None:
    """More posts like those of a gzipped CSV file, each drawn from all of their sentences."""
    random = np.random.default_rng(seed)
    with gzip.open(source, "rt", encoding="utf-8", newline="") as file:
        cut = [re.split(r"(?<=[.!?]) ", row["text"]) for row in csv.DictReader(file)]
    sentences = np.array([sentence for post in cut for sentence in post], dtype=object)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text"])
        for number in range(posts):
            drawn = random.integers(len(sentences), size=len(cut[number % len(cut)]))
            writer.writerow([f"generated-{number + 1}", " ".join(sentences[drawn])])


def add_columns(source: Path, path: Path, seed: int = 1) -> None:
    """The same posts, each with a place, a region, a rating and a time in two years."""
    random = np.random.default_rng(seed)
    start, regions = np.datetime64("2024-01-01T00:00"), ["north", "south", "east", "west"]
    with (
        source.open(encoding="utf-8", newline="") as posts,
        path.open("w", encoding="utf-8", newline="") as file,
    ):
        rows, writer = csv.reader(posts), csv.writer(file)
        writer.writerow([*next(rows), "place", "region", "rating", "date"])
        for row in rows:
            place, region, rating, minute = random.integers([5, 4, 5, 730 * 24 * 60])
            time = start + np.timedelta64(int(minute), "m")
            writer.writerow([*row, f"Place {place}", regions[region], rating + 1, time])
