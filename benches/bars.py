"""Each aim for speed beside its peer: VADER, VADER in Rust, or a build of version 0.1.0."""

import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import generate
from measure import (
    AIRLINES,
    KOREAN,
    LARGE,
    PEER,
    PROGRAM,
    REVIEWS,
    TIMINGS,
    TOPICS,
    PageCost,
    analyze,
    cost,
    generated,
    in_page,
    made,
    present,
    printed,
)

# The page works ahead for as long as the user looks at the set-up screen.
PAUSE = 3
AT_ONCE = ("--whole", "--until", "results")
AFTER_A_PAUSE = (*AT_ONCE, "--pause", str(PAUSE))


def show(path: str, figures: str, aim: str, is_met: bool | None) -> None:
    outcome = {True: "met", False: "MISSED", None: "not compared"}[is_met]
    print(f"    {path:<28}{figures:<52}aim {aim}: {outcome}", flush=True)


def show_speed(path: str, ours: float, peer: float, aim: float) -> None:
    figures = f"{ours:.2f} s, {peer / ours:.1f}x as fast as {peer:.2f} s"
    show(path, figures, f"{aim}x", peer / ours >= aim)


def show_share(path: str, ours: float, earlier: float | None, aim: float) -> None:
    beside = f", {ours / earlier:.2f} of the baseline's {earlier:.2f} s" if earlier else ""
    show(path, f"{ours:.2f} s{beside}", f"{aim:.2f}", ours <= aim * earlier if earlier else None)


def show_correction(page: PageCost) -> None:
    seconds = page.steps["correction"]
    figures = (
        f"{seconds:.2f} s, {seconds / page.seconds:.2f} of the analysis's {page.seconds:.2f} s"
    )
    show(
        "a correction on the page", figures, "0.20, or 0.2 s", seconds <= max(0.2, page.seconds / 5)
    )


def vader(file: Path, runs: int) -> float:
    command = (sys.executable, PEER, "analyze", file, "--out", "{}", "--scores-only")
    return cost(*command, runs=runs).seconds


def tweets(file: Path, command_line: float, page: float) -> None:
    peer = vader(file, runs=3)
    show_speed("command line, VADER", analyze(file, runs=3).seconds, peer, command_line)
    show_speed(
        f"page after {PAUSE} s, VADER", in_page(file, *AFTER_A_PAUSE, runs=2).seconds, peer, page
    )
    show_speed("page at once, VADER", in_page(file, *AT_ONCE, runs=2).seconds, peer, page)
    with tempfile.TemporaryDirectory() as folder:
        printed(PROGRAM, "analyze", file, "--quiet", "--out", folder, "--export", "model.json")
        model = ("--model", f"{folder}/model.json")
        ours = cost(PROGRAM, "classify", file, *model, "--quiet", "--out", "{}", runs=3)
    port = cost(TIMINGS, "vader", file, "{}/scores.jsonl", runs=3)
    show_speed("classify, VADER in Rust", ours.seconds, port.seconds, 1)


def reviews(baseline_site: Path | None) -> None:
    ours = analyze(REVIEWS, runs=3)
    show_speed("command line, VADER", ours.seconds, vader(REVIEWS, runs=1), 8)
    show("command line, memory", f"{ours.megabytes:.0f} MB", "450 MB", ours.megabytes <= 450)
    earlier = None
    if baseline_site:
        with served(baseline_site) as site:
            earlier = in_page(REVIEWS, *AT_ONCE, site=site).seconds
    show_share(f"page after {PAUSE} s", in_page(REVIEWS, *AFTER_A_PAUSE).seconds, earlier, 1 / 2)
    page = in_page(REVIEWS, "--whole", "--until", "correction")
    show_share("page at once", page.seconds, earlier, 1 / 2)
    show_correction(page)


@contextmanager
def served(folder: Path) -> Iterator[str]:
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def bars(baseline: Path | None, baseline_site: Path | None) -> None:
    def each(*files: Path) -> Iterator[Path]:
        for file in present(*files):
            print(f"  {file.name}", flush=True)
            yield file

    for file in each(LARGE, TOPICS) if present(PEER) else ():
        tweets(file, *((5, 3) if file == LARGE else (4, 2)))
    for _ in each(REVIEWS) if present(PEER) else ():
        reviews(baseline_site)
    for file in each(AIRLINES):
        show_correction(in_page(file, "--until", "correction", runs=2))
    for file in each(KOREAN):
        earlier = analyze(file, runs=2, program=baseline).seconds if baseline else None
        show_share("command line", analyze(file, runs=2).seconds, earlier, 2 / 3)
    for file in each(generated(1_000_000)):
        small, large = analyze(generated(100_000), runs=3), analyze(file, runs=2)
        for name, times, aim in (
            ("time", large.seconds / small.seconds, 12),
            ("memory", large.megabytes / small.megabytes, 10),
        ):
            figures = f"{times:.1f}x: {large} and {small}"
            show(f"{name}, beside a tenth", figures, f"{aim}x", times <= aim)
        show_correction(in_page(file, "--until", "correction"))


def room() -> None:
    """A tab that runs out of memory fails the run."""
    for source in present(REVIEWS):
        file = made("reviews-200000.csv", partial(generate.recombine, source=source, posts=200_000))
        print(f"  {file.name} on the page: {in_page(file, '--whole', '--until', 'correction')}")
