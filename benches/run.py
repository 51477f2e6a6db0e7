"""Times Sentiloom and its peers side by side. Run it with `cargo xtask bench`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import generate

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
PROGRAM = ROOT / "target/release/sentiloom"
TIMINGS = ROOT / "target/release/examples/timings"
GENERATED = ROOT / "target/generated"

AIRLINES = SHARED / "data/formats/kaggle-airline-tweets.csv"
BANK_APPS = SHARED / "data/formats/bank-app-reviews.csv"
FILM_TWEETS = SHARED / "data/unlabelled/film-tweets.csv"
LARGE = SHARED / "data/unlabelled/film-tweets-large.csv.gz"
REVIEWS = SHARED / "data/unlabelled/film-reviews.csv.gz"
KOREAN = SHARED / "data/labelled/korean.csv.gz"
PEER = SHARED / "tools/vader-peer"

# A program's peak memory counts that of its parent, so a small one starts it.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cost(*command: str | Path, runs: int = 1) -> Cost:
    """The quickest of `runs` runs, with its peak memory. `{}` stands for an empty folder."""
    costs = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder:
            words = [str(word).replace("{}", folder) for word in command]
            seconds, peak = map(float, printed(sys.executable, "-S", "-c", MEASURE, *words).split())
        costs.append(Cost(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)))
    return min(costs)


def printed(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def analyze(file: Path, *options: str, runs: int = 1) -> Cost:
    return cost(PROGRAM, "analyze", file, "--quiet", "--out", "{}", *options, runs=runs)


def in_page(file: Path, target: str = "suggested") -> tuple[float, str]:
    """The seconds from Analyze to results, and all that was measured."""
    found = json.loads(printed("node", ROOT / "benches/page.js", file, target))
    rest = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in found["features"].items())
    return found["seconds"], (
        f"{found['seconds']:.2f} s, {found['megabytes']:.0f} MB; "
        f"longest main-thread task {found['longestTask']:.0f} ms; {rest}"
    )


def generated(posts: int) -> Path:
    path = GENERATED / f"generated-{posts}.csv"
    if not path.exists():
        GENERATED.mkdir(parents=True, exist_ok=True)
        generate.write(path.with_suffix(".part"), posts)
        path.with_suffix(".part").rename(path)
    return path


def present(*files: Path) -> list[Path]:
    for file in files:
        if not file.exists():
            print(f"  {file.name} is not here, and is left out")
    return [file for file in files if file.exists()]


def peers() -> None:
    for file in [*present(LARGE, FILM_TWEETS), generated(30_000)]:
        ours, (page, page_figures) = (
            analyze(file, runs=3),
            min(in_page(file, "whole") for _ in range(3)),
        )
        port = cost(TIMINGS, "vader", file, "{}/scores.jsonl", runs=3)
        print(f"  {file.name}\n    command line: {ours}\n    page: {page_figures}")
        print(f"    VADER in Rust, scores only: {port}")
        for peer in present(PEER):
            command = (sys.executable, peer, "analyze", file, "--out", "{}", "--scores-only")
            vader = cost(*command, runs=3)
            print(
                f"    VADER, scores only: {vader}; the command line is "
                f"{vader.seconds / ours.seconds:.1f}x as fast, the page {vader.seconds / page:.1f}x"
            )


def methods() -> None:
    for file in present(AIRLINES, LARGE, REVIEWS, KOREAN):
        print(f"  {file.name}: command line {analyze(file)}; page {in_page(file)[1]}")
    for file in present(AIRLINES):
        for method in ("prior", "com-const", "com-gelex", "lookup", "prop", "expansion"):
            figures = analyze(file, "--method", method, "--target-column", "airline")
            print(f"  {file.name}, {method}: {figures}")


def reading() -> None:
    subprocess.run(["cargo", "bench", "--quiet", "--bench", "reading"], check=True)


def panning() -> None:
    subprocess.run(["node", "--test-reporter=spec", "benches/panning.js"], check=True)


def share_of_themes(lines: list[str]) -> float:
    """What features, themes and costs add to reading, analyzing and writing the posts."""
    seconds = {name: float(value) for name, value in (line.split("\t") for line in lines)}
    return seconds["features, themes, costs"] / sum(
        seconds[name] for name in ("read", "analyze", "posts.jsonl")
    )


def library() -> None:
    files = [*present(AIRLINES, BANK_APPS), generated(100_000)]
    print(f"  {'seconds':<24}" + "".join(f"{file.name:>28}" for file in files))
    columns = [printed(TIMINGS, "library", file).splitlines() for file in files]
    for lines in zip(*columns, strict=True):
        cells = [line.split("\t") for line in lines]
        print(f"  {cells[0][0]:<24}" + "".join(f"{float(cell[1]):>28.3f}" for cell in cells))
    shares = "".join(f"{share_of_themes(column):>28.0%}" for column in columns)
    print(f"  {'themes add to a run':<24}{shares}")


def scope() -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "generated-200000.csv"
        generate.add_columns(generated(200_000), file)
        subprocess.run(["node", ROOT / "benches/scope.js", file], check=True)


def solver() -> None:
    # With more threads, BLAS makes SciPy up to ten times slower on problems of this size.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    for file in [*present(AIRLINES, FILM_TWEETS, LARGE), generated(30_000)]:
        for method in ("anchored", "published"):
            print(f"  {file.name}, {method}: ", end="", flush=True)
            command = [sys.executable, str(ROOT / "benches/scipy_solver.py")]
            ours = printed(TIMINGS, method, file)
            subprocess.run(command, input=ours, text=True, env=environment, check=True)


def scale() -> None:
    small, large = analyze(generated(100_000), runs=3), analyze(generated(1_000_000))
    print(
        f"  100,000: {small}; 1,000,000: {large}; {large.seconds / small.seconds:.1f}x the time "
        f"and {large.megabytes / small.megabytes:.1f}x the memory"
    )
    print(f"  1,000,000 in the page: {in_page(generated(1_000_000))[1]}")


def largest() -> None:
    print(f"  5,000,000: {analyze(generated(5_000_000))}")


def main() -> None:
    parts: dict[str, Callable[[], None]] = {
        part.__name__: part
        for part in (peers, methods, reading, library, scope, panning, solver, scale, largest)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    for name in chosen:
        print(name, flush=True)
        parts[name]()


if __name__ == "__main__":
    main()
