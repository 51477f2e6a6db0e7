"""Errors, notebooks, progress and Ctrl-C."""

import _thread
import subprocess
import sys
import threading
from html.parser import HTMLParser
from pathlib import Path

import pandas as pd
import pytest
import sentiloom
from sentiloom import EvaluationError, ExportError, OptionError, ReadError, analyze


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda df: analyze(df, text="body"), ReadError, 'no column "body"'),
        (lambda df: analyze(df[:0]), ReadError, "no rows"),
        (lambda df: analyze([]), ReadError, "no rows"),
        (lambda df: analyze([None, ""]), ReadError, "skipped|no rows"),
        (lambda df: analyze("missing.csv"), FileNotFoundError, "missing.csv"),
        (lambda df: analyze({"text": ["good"]}), TypeError, "dict"),
        (lambda df: analyze(df, target="Zephyr"), OptionError, "No post mentions “Zephyr”"),
        (lambda df: analyze(df, target_column="film"), OptionError, "no column “film”"),
        (lambda df: analyze(df, text_colum="text"), OptionError, "'text_column'"),
        (lambda df: analyze(df, method="vader"), OptionError, "anchored"),
        (lambda df: analyze(df, tau=60), OptionError, "below 1"),
        (lambda df: analyze(df, frames="arrow"), OptionError, "polars"),
        (lambda df: analyze(df).update(text="airline"), OptionError, "analyze them again"),
        (lambda df: analyze(df[["text"]]).trends(), OptionError, "date"),
        (lambda df: analyze(df[["text"]]).evaluate(), EvaluationError, "labels"),
        (lambda df: analyze(df).export("posts.pdf"), ExportError, "posts.xlsx"),
    ],
)
def test_an_error_has_a_type_and_names_its_cause(df, call, error, cause):
    with pytest.raises(error, match=cause):
        call(df[:60])
    assert not list(Path().iterdir())


def test_a_sample_with_labels_is_not_overwritten_and_loads(study):
    sample = pd.read_csv(study.export("sample.csv"))
    sample.assign(label="negative").to_csv("sample.csv", index=False)
    with pytest.raises(ExportError, match="has labels"):
        study.export("sample.csv")
    assert "sample" in set(study.update(labels="sample.csv").accuracy["source"])


def test_users_text_stays_text_in_a_notebook():
    class Tags(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag in {"pre", "b", "mark"} and {it for it, _ in attributes} <= {
                "style",
                "title",
            }

    name, text = "<img src=x onerror=a()>", 'awful &lt;script&gt;a()</pre> "x \x1b[31m'
    df = pd.DataFrame({"text": [text, "good"], "film": [name, "Elm"]})
    study = analyze(df, text="text", target="film")
    explained = study.explain(text, name)
    for shown in (study, explained):
        Tags().feed(shown._repr_html_())
        assert "&lt;img" in shown._repr_html_() and "\x1b" not in repr(shown)
    assert ">awful</mark>" in explained._repr_html_() and explained.label == "negative"
    assert "2 posts: 50% positive" in repr(study)


def test_other_threads_run_meanwhile_and_ctrl_c_stops_it(df, study):
    texts = [f"{text} number {row}" for row, text in enumerate(df["text"].tolist() * 100)]
    lines, begun = [], threading.Event()

    def show(line):
        lines.append(line)
        begun.set()

    threading.Thread(target=lambda: begun.wait() and _thread.interrupt_main()).start()
    with pytest.raises(KeyboardInterrupt):
        analyze(texts, progress=show)
    assert lines[0] == "Reading files" and not any("Judging" in line for line in lines)
    lines.clear()
    analyze(texts[:100], progress=show)
    assert any("Judging" in line for line in lines)


def test_a_change_that_is_stopped_leaves_the_study_as_it_was(df):
    stops = []

    def show(_):
        if stops:
            raise KeyboardInterrupt

    study = analyze(pd.concat([df] * 20), target="airline", progress=show)
    before = study.posts
    stops.append(True)
    with pytest.raises(KeyboardInterrupt):
        study.update(method="com-const")
    stops.clear()
    assert study.settings["method"] == "anchored" and study.posts.equals(before)


def test_the_stubs_match_the_module():
    folder = Path(sentiloom.__file__).parent.parent
    stubtest = [sys.executable, "-m", "mypy.stubtest", "sentiloom._engine"]
    subprocess.run(stubtest, check=True, cwd=folder)
