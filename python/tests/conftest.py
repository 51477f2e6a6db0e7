"""Invented airline posts, and the command line to hold the package against."""

import os
import random
import subprocess

import pandas as pd
import pytest
import sentiloom

PRAISE = ["wonderful", "friendly", "excellent", "lovely"]
BLAME = ["awful", "rude", "terrible", "dreadful"]
THINGS = ["crew", "seat", "food", "pilot", "lounge", "app"]
COMPANY = {True: ["we got a window", "a free upgrade"], False: ["we were on hold", "on the tarmac"]}


def invented(count):
    """United is mostly blamed, and Delta mostly praised."""
    draw, rows = random.Random(1), []
    for row in range(count):
        airline = ["United", "Delta"][row % 2]
        is_praise = (draw.random() < 0.2) == (airline == "United")
        first, second = draw.sample(THINGS, 2)
        opinions = draw.choices(PRAISE if is_praise else BLAME, k=2)
        text = f"@{airline} the {first} was {opinions[0]} and the {second} was {opinions[1]}"
        rows.append(
            {
                "tweet_id": 570306133677760513 + row,
                "created_at": pd.Timestamp("2015-02-16 08:00", tz="America/New_York")
                + pd.Timedelta(minutes=10 * row),
                "airline": airline,
                "text": f"{text}, {draw.choice(COMPANY[is_praise])}",
                "sentiment": "positive" if is_praise else "negative",
            }
        )
    return pd.DataFrame(rows, index=pd.Index([f"r{row}" for row in range(count)], name="key"))


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "error")
    config.addinivalue_line("filterwarnings", "ignore::sentiloom.SentiloomWarning")


@pytest.fixture
def df():
    return invented(1200)


@pytest.fixture
def study(df):
    return sentiloom.analyze(df, text="text", target="airline")


@pytest.fixture
def command():
    def run(*arguments):
        words = [os.environ["SENTILOOM"], *map(str, arguments)]
        return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    return run
