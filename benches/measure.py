"""The benchmark's inputs, and how a program or the page is timed."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import generate

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
PROGRAM = ROOT / "target/release/sentiloom"
TIMINGS = ROOT / "target/release/examples/timings"
GENERATED = ROOT / "target/generated"

AIRLINES = SHARED / "data/formats/kaggle-airline-tweets.csv"
TOPICS = SHARED / "data/training/semeval-topics.csv.gz"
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


def analyze(file: Path, *options: str | Path, runs: int = 1, program: Path = PROGRAM) -> Cost:
    return cost(program, "analyze", file, "--quiet", "--out", "{}", *options, runs=runs)


@dataclass(frozen=True)
class PageCost:
    """`seconds` are from Analyze to results, and those of `steps` are of what was done after."""

    seconds: float
    megabytes: float
    longest_task: float
    steps: dict[str, float]

    def __str__(self) -> str:
        steps = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in self.steps.items())
        return (
            f"{self.seconds:.2f} s, {self.megabytes:.0f} MB; "
            f"longest main-thread task {self.longest_task:.0f} ms; {steps}"
        )


def in_page(file: Path, *options: str, runs: int = 1, site: str | None = None) -> PageCost:
    """The quickest of `runs` runs. `options` are those of page.js."""
    script = ("node", ROOT / "benches/page.js", site or os.environ["SENTILOOM_URL"], file)
    costs = [PageCost(**json.loads(printed(*script, *options))) for _ in range(runs)]
    return min(costs, key=lambda it: it.seconds)


def made(name: str, write: Callable[[Path], None]) -> Path:
    """A file that is written once, and kept for later runs."""
    path = GENERATED / name
    if not path.exists():
        GENERATED.mkdir(parents=True, exist_ok=True)
        write(path.with_suffix(".part"))
        path.with_suffix(".part").rename(path)
    return path


def generated(posts: int) -> Path:
    return made(f"generated-{posts}.csv", partial(generate.write, posts=posts))


def present(*files: Path) -> list[Path]:
    for file in files:
        if not file.exists():
            print(f"  {file.name} is not here, and is left out")
    return [file for file in files if file.exists()]
