"""What goes in, and what comes back."""

import os
import subprocess
import sys
from datetime import datetime, timezone
from pathlib import Path

import pandas as pd
import polars as pl
import pytest
import sentiloom

TABLES = ["posts", "verdicts", "lexicon", "edges", "opinions", "themes", "shares", "accuracy"]
TABLES += ["lexicon_by_target"]


def as_polars(df):
    return pl.DataFrame({name: df[name].tolist() for name in df})


def test_a_pandas_frame_comes_back_with_its_index_and_sound_types(df, study):
    posts = study.posts
    assert posts.index.equals(df.index) and posts.index.name == "key"
    assert list(posts["id"]) == [str(it) for it in df["tweet_id"]]
    assert list(posts["label"]) == list(df["sentiment"])
    assert list(posts["label"].cat.categories) == ["positive", "negative", "neutral", "objective"]
    assert list(posts["target"]) == list(df["airline"])
    assert str(posts["time"].dt.tz) == "UTC" and (posts["time"] == df["created_at"]).all()
    assert study.lexicon["posts"].dtype == "int64" and study.themes["mean_rating"].dtype == float
    opinions = study.opinions
    assert len(opinions) > len(df) and list(df.index[opinions["row"]]) == list(opinions.index)


def test_polars_and_plain_lists_give_the_same_tables(df, study):
    of_polars = sentiloom.analyze(as_polars(df).lazy(), target="airline")
    plain = sentiloom.analyze(df, target="airline", frames="dict")
    for name in TABLES:
        frame = getattr(of_polars, name)
        assert isinstance(frame, pl.DataFrame) and frame.height == len(getattr(study, name)) > 0
        assert frame.to_dict(as_series=False) == getattr(plain, name)
    schema = of_polars.posts.schema
    assert (schema["id"], schema["label"], schema["time"].time_zone) == (pl.String, pl.Enum, "UTC")
    assert plain.posts["time"][0] == datetime(2015, 2, 16, 13, tzinfo=timezone.utc)
    assert isinstance(study.classify(pl.Series(["A lovely crew"])), pl.DataFrame)


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_a_missing_text_keeps_its_row(dtype):
    texts = [None, "A lovely crew", "", "An awful wait", float("nan"), "  "] * 50
    index = pd.MultiIndex.from_tuples([(row // 4, "a") for row in range(300)])
    df = pd.DataFrame({"text": pd.Series(texts, index, dtype), "n": [1, 2, None] * 100})
    with pytest.warns(sentiloom.SentiloomWarning) as caught:
        posts = sentiloom.analyze(df, text="text").posts
    assert any("skipped" in str(it.message) and it.filename == __file__ for it in caught)
    assert posts.index.equals(index)
    labels = ["objective", "positive", "objective", "negative", "objective", "objective"]
    assert list(posts["label"]) == labels * 50
    assert list(posts["reason"] == "no-text") == [it == "objective" for it in labels] * 50


def test_a_post_has_a_row_for_each_target_that_it_names():
    texts = pd.Series([None, "Elm is great but Oak is awful", "no name", "UAL rocks"], list("abcd"))
    study = sentiloom.analyze(texts, target={"Elm": [], "Oak": [], "United": ["UAL"]})
    assert study.posts.loc["c", "reason"] == "no-target"
    judged = study.verdicts.dropna(subset="target")
    assert list(judged[["row", "target", "label"]].itertuples(name=None)) == [
        ("b", 1, "Elm", "positive"),
        ("b", 1, "Oak", "negative"),
        ("d", 3, "United", "positive"),
    ]
    assert list(study.classify(["Oak is awful", "Awful"])["label"]) == ["negative"] * 2


def test_separate_texts_each_have_their_rows_index():
    df = pd.DataFrame({"liked": ["The lovely crew", None], "more": ["Awful food", "Great seats"]})
    posts = sentiloom.analyze(df, text=["liked", "more"], separate_texts=True).posts
    assert list(zip(posts.index, posts["label"])) == [
        (0, "positive"),
        (0, "negative"),
        (1, "objective"),
        (1, "positive"),
    ]


def test_odd_frames_are_read():
    df = pd.DataFrame([[7, "good \ud83d", [1], "x"], [8, "bad", {}, None]], dtype=object)
    df.columns = [0, 1, "", ""]
    assert list(sentiloom.analyze(df, text="1").posts["label"]) == ["positive", "negative"]
    assert list(sentiloom.analyze(iter(["good", "bad"])).posts["label"]) == ["positive", "negative"]


def test_paths_are_read_as_on_the_command_line(df):
    df[:500].to_csv("a.csv.gz", index=False)
    df[500:].to_json("b.jsonl", orient="records", lines=True, date_format="iso")
    for paths in (["a.csv.gz", "b.jsonl"], [Path("a.csv.gz"), Path("b.jsonl")], "."):
        posts = sentiloom.analyze(paths, target="airline").posts
        assert list(posts["target"]) == list(df["airline"])
    named = sentiloom.analyze("a.csv.gz", target="United", for_={"a.csv.gz": {"text": "text"}})
    assert (named.posts["reason"] == "no-target").sum() == 250


def test_neither_library_is_needed():
    program = """
import sentiloom, sys
assert sentiloom.analyze(["good"], frames=None).posts["label"] == ["positive"]
assert not {"pandas", "polars", "numpy"} & set(sys.modules)
"""
    environment = os.environ | {"PYTHONPATH": str(Path(sentiloom.__file__).parent.parent)}
    subprocess.run(
        [sys.executable, "-S", "-W", "ignore", "-c", program], check=True, env=environment
    )
