"""Prints the tables of docs/expansion.md.

usage: korean_figures.py PROGRAM LABELLED.csv.gz KNU_LEXICON

The corpus has the columns `source`, `text` and `label`. The program never sees the labels.
"""

import csv
import gzip
import json
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

SIGN = {"positive": 1, "negative": -1}
FEWEST_REVIEWS = 10

Row = dict[str, str]
Judged = list[tuple[int, dict[str, Any]]]


def analyze(program: str, rows: list[Row], options: list[str]) -> tuple[Judged, list[Row]]:
    """The labelled reviews, each as its true sign and its verdict, and the shifted entries."""
    with tempfile.TemporaryDirectory() as folder:
        corpus, out = Path(folder, "corpus.csv"), Path(folder, "out")
        with corpus.open("w", encoding="utf-8", newline="") as file:
            lines = ([number, row["source"], row["text"]] for number, row in enumerate(rows))
            csv.writer(file).writerows([["id", "source", "text"], *lines])
        command = [program, "analyze", str(corpus), "--out", str(out), "--source-column", "source"]
        command += ["--export", "shifted.csv", *options]
        subprocess.run(command, check=True, capture_output=True)
        with (out / "posts.jsonl").open(encoding="utf-8", newline="\n") as file:
            posts = [(rows[int(post["id"])]["label"], post) for post in map(json.loads, file)]
        with (out / "shifted.csv").open(encoding="utf-8-sig", newline="") as file:
            shifted = list(csv.DictReader(file))
    return [(SIGN[label], post) for label, post in posts if label in SIGN], shifted


def shifted_row(judged: Judged, shifted: list[Row]) -> str:
    sizes = Counter(sign for sign, _ in judged)
    seen: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for sign, post in judged:
        for key in {(found["entry"], found["polarity"]) for found in post["expressions"]}:
            seen[key][sign] += 1
    entries = [(row, seen[row["normal_form"], row["polarity"]]) for row in shifted]
    entries = [(row, signs) for row, signs in entries if signs.total() >= FEWEST_REVIEWS]
    leanings = [(SIGN[row["polarity"]], signs) for row, signs in entries]
    right = sum(signs[own] / sizes[own] > signs[-own] / sizes[-own] for own, signs in leanings)
    positive = sum(own == 1 for own, _ in leanings)
    polar = sum(row["seed_polarity"] in SIGN for row, _ in entries)
    return f"{len(entries):,} | {positive:,} | {polar} | {right / len(entries):.1%}"


def verdict_row(judged: Judged) -> str:
    given = [(sign, SIGN[post["label"]]) for sign, post in judged if post["label"] in SIGN]
    right = sum(sign == verdict for sign, verdict in given)
    return f"{right / len(given):.1%} | {right / len(judged):.1%}"


def main() -> None:
    program, corpus, knu = sys.argv[1:]
    with gzip.open(corpus, "rt", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    runs = {
        "KNU": ["--method", "lookup", "--lexicon", knu, "--replace-built-in"],
        "seeds": ["--method", "lookup"],
        "expansion": ["--method", "expansion"],
        "anchored": [],
    }
    for name, options in runs.items():
        judged, shifted = analyze(program, rows, options)
        print(f"| {name} | {verdict_row(judged)} |", flush=True)
        if "lookup" not in options:
            print(f"| {name}, shifted | {shifted_row(judged, shifted)} |", flush=True)


if __name__ == "__main__":
    main()
