"""Times Sentiloom and its peers side by side. Run it with `cargo xtask bench`."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import generate
from bars import bars, room
from measure import (
    AIRLINES,
    BANK_APPS,
    FILM_TWEETS,
    KOREAN,
    LARGE,
    REVIEWS,
    ROOT,
    TIMINGS,
    analyze,
    generated,
    in_page,
    present,
    printed,
)


def methods() -> None:
    for file in present(AIRLINES, FILM_TWEETS, LARGE, REVIEWS, KOREAN):
        print(f"  {file.name}: command line {analyze(file)}; page {in_page(file)}")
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


def largest() -> None:
    print(f"  5,000,000: {analyze(generated(5_000_000))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--baseline", type=Path)
    parser.add_argument("--baseline-site", type=Path)
    given = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {
        "bars": lambda: bars(given.baseline, given.baseline_site)
    } | {
        part.__name__: part
        for part in (room, methods, reading, library, scope, panning, solver, largest)
    }
    chosen = given.parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    for name in chosen:
        print(name, flush=True)
        parts[name]()


if __name__ == "__main__":
    main()
