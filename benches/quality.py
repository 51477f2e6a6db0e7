"""Prints the tables of docs/quality.md and docs/expansion.md. Run it with `cargo xtask quality`."""

import csv
import gzip
import html
import json
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from measure import KOREAN, PROGRAM, SHARED, printed
from vaderSentiment.vaderSentiment import (  # type: ignore[import-untyped]
    SentimentIntensityAnalyzer,
)

CORPORA = ["airlines", "people", "films", "restaurants"]
PHRASES = SHARED / "data/expressions/restaurant-phrases.csv.gz"
KNU = SHARED / "data/lexicons/SentiWord_info.json"
SIGN = {"positive": 1, "negative": -1}
FEWEST_REVIEWS = 10

Json = dict[str, Any]


def evaluate(file: Path, *options: str | Path) -> Json:
    figures: Json = json.loads(printed(PROGRAM, "evaluate", file, "--json", *options))
    return figures


def beside_vader(corpus: str, folder: Path) -> Json:
    """Every method's figures and their curves, with VADER's scores as one more column."""
    vader = SentimentIntensityAnalyzer()
    source, scored = SHARED / f"data/labelled/{corpus}.csv.gz", folder / f"{corpus}.csv"
    with gzip.open(source, "rt", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with scored.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0], "VADER"])
        writer.writeheader()
        for row in rows:
            score = vader.polarity_scores(html.unescape(row["text"]))["compound"]
            writer.writerow({**row, "VADER": score})
    target = ["--target-column", "target"]
    curve = evaluate(scored, *target, "--methods", "anchored,prior", "--curve")["curve"]
    return {**evaluate(scored, *target, "--score-column", "VADER"), "curve": curve}


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def english(folder: Path) -> None:
    reports = [beside_vader(corpus, folder) for corpus in CORPORA]
    phrases = {
        row["method"]: f"{row['expressions']['uses']['f']:.3f}"
        for row in evaluate(PHRASES)["methods"]
    }
    print_row("Method", *CORPORA, "Expressions")
    for rows in zip(*(report["methods"] for report in reports), strict=True):
        figures = [[row["posts"][name] for name in ("auc", "macro_f1", "shares")] for row in rows]
        cells = [f"{auc:.3f} / {f1:.2f} / {shares:.2f}" for auc, f1, shares in figures]
        print_row(rows[0]["method"], *cells[:-1], cells[-1][:5], phrases.get(rows[0]["method"], ""))
    print_row("Corpus", "AUC by size: anchored / prior")
    for corpus, report in zip(CORPORA, reports, strict=True):
        by_size = defaultdict(list)
        for row in report["curve"]:
            by_size[row["size"]].append(f"{row['posts']['auc']:.3f}")
        print_row(corpus, *(f"{size}: {' / '.join(aucs)}" for size, aucs in by_size.items()))


def korean_verdicts(name: str, *options: str | Path) -> None:
    posts = evaluate(KOREAN, *options)["methods"][0]["posts"]
    polar = [row for row in posts["classes"] if row["label"] in SIGN]
    right = sum(row["labelled"] * row["scores"]["recall"] for row in polar)
    precision, recall = right / sum(row["found"] for row in polar), right / posts["scored"]
    print_row(name, f"{precision:.1%}", f"{recall:.1%}", f"{posts['auc']:.3f}")


def korean_shifts(method: str, folder: Path) -> None:
    options = ["--quiet", "--method", method, "--export", "shifted.csv"]
    subprocess.run(
        [str(PROGRAM), "analyze", str(KOREAN), "--out", str(folder), *options], check=True
    )
    sizes: Counter[int] = Counter()
    seen: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    with (folder / "posts.jsonl").open(encoding="utf-8", newline="\n") as file:
        for post in map(json.loads, file):
            if sign := SIGN.get(post["columns"]["label"]):
                sizes[sign] += 1
                for key in {
                    (it["entry"], it["polarity"]) for it in post["expressions"] + post["cues"]
                }:
                    seen[key][sign] += 1
    with (folder / "shifted.csv").open(encoding="utf-8-sig", newline="") as file:
        entries = [(row, seen[row["normal_form"], row["polarity"]]) for row in csv.DictReader(file)]
    entries = [(row, signs) for row, signs in entries if signs.total() >= FEWEST_REVIEWS]
    leanings = [(SIGN[row["polarity"]], signs) for row, signs in entries]
    right = sum(signs[own] / sizes[own] > signs[-own] / sizes[-own] for own, signs in leanings)
    positive = sum(own == 1 for own, _ in leanings)
    polar = sum(row["seed_polarity"] in SIGN for row, _ in entries)
    print_row(method, len(entries), positive, polar, f"{right / len(entries):.1%}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        english(Path(folder))
        print_row("Method", "Shifted entries", "Positive", "With a polar seed", "Right")
        for method in ("anchored", "expansion"):
            korean_shifts(method, Path(folder))
    print_row("Lexicon", "Precision", "Recall", "AUC")
    korean_verdicts("KNU", "--method", "lookup", "--lexicon", KNU, "--replace-built-in")
    for method in ("lookup", "expansion", "anchored"):
        korean_verdicts(method, "--method", method)


if __name__ == "__main__":
    main()
