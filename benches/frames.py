"""Times the Python package beside VADER, from frame to frame: `cargo xtask bench python`."""

import time
import warnings
from collections.abc import Callable

import pandas as pd
import sentiloom
from measure import LARGE, generated, present
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer  # type: ignore[import-untyped]


def quickest(work: Callable[[], object]) -> float:
    """The seconds of the quickest of three runs."""
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def compare(name: str, df: pd.DataFrame) -> None:
    vader = SentimentIntensityAnalyzer()
    ours = quickest(lambda: sentiloom.analyze(df, text="text", progress=False).posts)
    theirs = quickest(lambda: df.text.apply(vader.polarity_scores))
    print(f"  {name}, {len(df):,} rows: {ours:.2f} s; VADER {theirs:.2f} s; {theirs / ours:.1f}x")


def main() -> None:
    print("python", flush=True)
    warnings.simplefilter("ignore", sentiloom.SentiloomWarning)
    for file in present(LARGE) or [generated(100_000)]:
        compare(file.name, pd.read_csv(file, keep_default_na=False))


if __name__ == "__main__":
    main()
