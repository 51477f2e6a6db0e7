"""The package gives what the command line does, under the same names."""

import io
import json
import multiprocessing
import pickle
import re
from pathlib import Path

import pandas as pd
import pytest
import sentiloom
from sentiloom import _engine, _options

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared/data"


def assert_same(study, folder):
    lines = [json.loads(it) for it in Path(folder, "posts.jsonl").read_bytes().splitlines()]
    posts = study.posts.dropna(subset="text")
    for column in ("id", "text", "label", "score"):
        assert list(posts[column]) == [line[column] for line in lines], column
    assert study.export("lexicon.csv").read_bytes() == Path(folder, "lexicon.csv").read_bytes()
    lexicon = pd.read_csv("lexicon.csv", keep_default_na=False)
    for column in ("polarity", "probability", "posts"):
        assert list(study.lexicon[column]) == list(lexicon[column]), column


def test_verdicts_lexicon_and_every_export_equal_the_command_lines(df, command):
    df.to_csv("posts.csv", index=False)
    Path("mine.csv").write_text("word,polarity\nupgrade,positive\ntarmac,negative\n")
    options = {"negative": ["on hold"], "remove": "rude", "exclude": "phrase=app", "tau": 0.65}
    options |= {"lexicon": Path("mine.csv"), "theme": {"cabin": ["seat", "food"]}}
    command(
        *["analyze", "posts.csv", "-q", "--out", "out", "--export", "all"],
        *["--target-column", "airline", "--negative", "on hold", "--remove", "rude"],
        *["--exclude", "phrase=app", "--tau", "0.65", "--lexicon", "mine.csv"],
        *["--theme", "cabin=seat,food"],
    )
    assert_same(sentiloom.analyze(df, target="airline", **options), "out")
    study = sentiloom.analyze("posts.csv", target_column="airline", **options)
    written = [file for file in Path("out").iterdir() if file.name != "report.json"]
    assert len(written) > 20
    for file in written:
        assert study.export(file.name).read_bytes() == file.read_bytes(), file.name


@pytest.mark.skipif(not SHARED.exists(), reason="needs ../shared")
@pytest.mark.parametrize(
    ("file", "target"),
    [("formats/kaggle-airline-tweets.csv", "airline"), ("labelled/korean.csv.gz", None)],
)
def test_so_do_those_of_real_posts(file, target, command):
    df = pd.read_csv(SHARED / file, nrows=8000)
    df.to_csv("posts.csv", index=False)
    command(
        "analyze", "posts.csv", "-q", "-o", "out", *(["--target-column", target] if target else [])
    )
    assert_same(sentiloom.analyze(df, target=target), "out")


def test_a_change_gives_what_analyzing_again_would(df, study):
    options = {}
    for change in (
        {"positive": "awful"},
        {"only": "phrase=crew"},
        {"by": "day"},
        {"method": "prior"},
    ):
        options |= change
        again = sentiloom.analyze(df, text="text", target="airline", **options)
        study.update(**change)
        assert study.settings == again.settings
        assert study.posts.equals(again.posts) and study.shares.equals(again.shares)
    with pytest.raises(sentiloom.OptionError, match="no post"):
        study.update(only="phrase=zebra")
    assert study.posts.equals(again.posts)


def test_questions_have_the_command_lines_answers(study, command):
    project = study.save("work.sentiloom")
    ask = ["--step", "day", "--zone", "America/New_York", "--scope", "target=United"]
    printed = pd.read_csv(io.StringIO(command("trends", project, "--format", "csv", *ask)))
    trends = study.trends(step="day", zone="America/New_York", scope="target=United")
    assert list(trends["posts"]) == list(printed["posts"])
    assert trends["start"][0] == pd.Timestamp("2015-02-16", tz="America/New_York")

    printed = json.loads(command("compare", project, "--these", "target=United", "--json"))
    rows = study.compare("target=United").set_index(["part", "name"]).sort_index()
    counts = [side["count"] for side in printed["contrast"]["verdicts"][0]]
    first = study.compare("target=United").iloc[0]
    assert [first["these_posts"], first["against_posts"]] == counts
    assert "higher" in rows.loc[("verdict", "negative"), "difference"]
    said = rows.loc["expression"]
    polarities = study.lexicon.set_index("expression")["polarity"][said.index]
    assert len(said) > 4 and list(said["these"] > said["against"]) == list(polarities == "negative")

    printed = json.loads(command("evaluate", project, "--methods", "prior", "--json"))
    [auc] = study.evaluate(methods="prior", label_column="sentiment")["auc"]
    assert auc == pytest.approx(printed["methods"][0]["posts"]["auc"])
    assert set(study.table("opinions", scope="target=Delta")["target"]) == {"Delta"}


def test_its_own_posts_are_classified_as_they_were_judged(df, study):
    assert list(study.classify(df[:50])["score"]) == pytest.approx(list(study.posts["score"][:50]))
    assert study.classify(df["text"][0:1].tolist())["target"][0] == "United"


def test_projects_of_the_page_and_of_the_first_version_open():
    study = sentiloom.analyze(ROOT / "tests/fixtures/saved/project-v1.sentiloom")
    assert study.settings["rules"] and (study.posts["reason"] == "excluded").sum() == 1


def test_a_study_can_be_pickled(df):
    df.loc["r3", "text"] = None
    study = sentiloom.analyze(df, target="airline", progress=lambda _: None).update(remove="rude")
    copy = pickle.loads(pickle.dumps(study))
    assert copy.posts.equals(study.posts) and copy.lexicon.equals(study.lexicon)
    assert copy.notes == study.notes != []


def labels(texts):
    return list(sentiloom.analyze(texts).posts["label"])


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_it_works_in_a_process_that_was_forked(df):
    texts = df["text"].tolist()
    expected = labels(texts)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(labels, [texts]).get(120) == expected


@pytest.mark.parametrize(("hints", "names"), _engine.option_names().items())
def test_the_type_hints_list_every_option(hints, names):
    listed = {name.rstrip("_") for name in getattr(_options, hints).__annotations__}
    assert listed - {"text"} == set(names)


def test_the_examples_of_the_docs_run(df):
    df.to_csv("tweets.csv", index=False)
    names = {"df": df}
    for page in ("README.md", "python/README.md", "docs/python.md", "python/example.py"):
        text = (ROOT / page).read_text(encoding="utf-8")
        blocks = (
            [text] if page.endswith(".py") else re.findall(r"```python\n(.*?)```", text, re.DOTALL)
        )
        assert blocks, page
        for block in blocks:
            exec(compile(block, page, "exec"), names)  # noqa: S102
