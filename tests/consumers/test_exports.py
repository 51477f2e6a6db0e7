"""Opens each export with the program that users open it with.

`cargo xtask test` runs this, with SENTILOOM set to the command-line program.
"""

import csv
import json
import os
import random
import re
import subprocess
from pathlib import Path

import networkx
import openpyxl
import pandas
import pytest
import yaml
from openpyxl.utils.escape import unescape
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

AWKWARD = [
    "=SUM(A1) is great",
    "@inn awful wait",
    "+1 lovely",
    "-_- dreadful",
    "fine\t=1+1",
    'fine;=HYPERLINK("x")',
    "<script>alert(1)</script> ]]> &amp; awful",
    'a "quoted", two-line\npost',
    "bell \x07 escape \x1b and _x0041_ are great",
    "café 최고 😀 \u2028 great",
    "'=already guarded",
]
AWKWARD_ENTRIES = ["=)", "<3", "<b>&]]>"]
SIDES = [
    ["great", "lovely", "friendly", "spotless", "must see", "sea view", "=)", "<3"],
    ["awful", "dirty", "rude", "dreadful", "on hold", "bed bugs"],
]
THINGS = ["room", "staff", "pool", "breakfast", "lobby", "garden", "bar", "shower"]


def invented_posts():
    chance = random.Random(1)
    for _ in range(600):
        side, other = chance.sample(SIDES, 2)
        first, second = chance.sample(side, 2)
        things = chance.sample(THINGS, 2)
        tail = f" but {chance.choice(other)}" if chance.random() < 0.2 else ""
        yield f"the {things[0]} was {first} and the {things[1]} {second}{tail}"


ROWS = [
    {
        "id": str(1500000000000000001 + number),
        "inn": ["=North", "<South>"][number % 2],
        "label": "mine",
        "stars": str(number % 5 - 1),
        "text": text,
    }
    for number, text in enumerate([*AWKWARD, *invented_posts()])
]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    with open(folder / "posts.csv", "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(ROWS[0]))
        writer.writeheader()
        writer.writerows(ROWS)
    command = [
        os.environ["SENTILOOM"],
        "analyze",
        "posts.csv",
        "--out",
        "out",
        "--export",
        "all",
    ]
    command += ["--target-column", "inn", "--theme", "Beds=room,bed"]
    command += [f"--positive={entry}" for entry in AWKWARD_ENTRIES]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "out"


@pytest.fixture(scope="module")
def entries(out):
    return json.loads((out / "lexicon.json").read_text(encoding="utf-8"))["entries"]


@pytest.fixture(scope="module")
def posts(out):
    return pandas.read_json(out / "posts.jsonl", lines=True, dtype={"id": str})


def read_csv(path: Path):
    return pandas.read_csv(path, dtype=str, keep_default_na=False)


def unguard(cell):
    return re.sub(r"^'(?='*\s*[=+@-])", "", cell)


def sheet_rows(path: Path, name):
    header, *rows = openpyxl.load_workbook(path)[name].iter_rows()
    assert all(cell.data_type != "f" for row in rows for cell in row)
    return [{key.value: cell.value for key, cell in zip(header, row, strict=True)} for row in rows]


def test_json_lines_keep_ids_texts_and_columns(posts):
    assert list(posts["id"]) == [row["id"] for row in ROWS]
    assert list(posts["text"]) == [row["text"] for row in ROWS]
    assert posts["columns"][0] == {"inn": "=North", "label": "mine", "stars": "-1"}
    assert {"positive", "negative"} <= set(posts["label"])


def test_csv_keeps_the_users_columns_beside_the_verdicts(out, posts):
    table = read_csv(out / "posts.csv")
    assert table[list(ROWS[0])].map(unguard).to_dict("records") == ROWS
    assert list(table["sentiloom_label"]) == list(posts["label"])
    assert list(table["score"].astype(float)) == pytest.approx(list(posts["score"]))


@pytest.mark.parametrize("name", ["posts", "lexicon", "findings", "sample"])
def test_no_csv_cell_starts_a_formula(out, name):
    path = out / f"{name}.csv"
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    for cell in read_csv(path).to_numpy().ravel():
        assert not re.match(r"\s*[=+@-]", cell) or re.fullmatch(r"-[\d.e-]+", cell)


def test_the_workbook_has_exact_ids_and_texts(out, posts):
    rows = sheet_rows(out / "posts.xlsx", "Posts")
    assert [row["id"] for row in rows] == [row["id"] for row in ROWS]
    assert [row["stars"] for row in rows] == [int(row["stars"]) for row in ROWS]
    assert [row["sentiloom_label"] for row in rows] == list(posts["label"])
    for row, given in zip(rows, ROWS, strict=True):
        # openpyxl leaves it to its caller to undo the format's escapes of control characters.
        assert unescape(row["text"]) == unescape(given["text"])


def test_the_lexicon_is_the_same_in_each_form(out, entries):
    expressions = [entry["expression"] for entry in entries]
    assert {"great", "awful", "=)", "<3"} <= set(expressions)
    assert list(read_csv(out / "lexicon.csv")["expression"].map(unguard)) == expressions
    workbook = pandas.read_excel(out / "lexicon.xlsx", keep_default_na=False)
    assert list(workbook["expression"]) == expressions
    assert list(workbook["probability"]) == pytest.approx(
        [entry["probability"] for entry in entries], abs=1e-6
    )


def test_a_reader_that_keeps_the_byte_order_mark_finds_the_lexicons_columns(out):
    with open(out / "lexicon.csv", encoding="utf-8", newline="") as file:
        header = csv.DictReader(file).fieldnames
    assert {"expression", "polarity", "probability", "kind", "posts"} <= set(header)


def test_vader_scores_with_our_lexicon(out):
    vader = SentimentIntensityAnalyzer(lexicon_file=str(out / "vader.txt"))
    assert vader.polarity_scores("spotless")["compound"] > 0.3
    assert vader.polarity_scores("dreadful")["compound"] < -0.3
    assert vader.polarity_scores("magnificent")["compound"] == 0
    assert all(" " not in word and abs(value) <= 4 for word, value in vader.lexicon.items())


def test_orange_lists_hold_a_word_a_line(out):
    positive, negative = (
        set((out / f"orange-{side}.txt").read_text(encoding="utf-8").splitlines())
        for side in ("positive", "negative")
    )
    assert "lovely" in positive
    assert "rude" in negative
    assert not positive & negative
    assert all(" " not in word for word in positive | negative)


def test_the_quanteda_dictionary_is_yaml_with_phrases(out):
    dictionary = yaml.safe_load((out / "quanteda.yml").read_text(encoding="utf-8"))
    assert list(dictionary) == ["positive", "negative"]
    assert {"must see", "=)"} <= set(dictionary["positive"])
    assert "awful" in dictionary["negative"]


def test_both_network_formats_hold_the_same_graph(out, entries):
    graphs = [
        networkx.read_gexf(out / "networks.gexf"),
        networkx.read_graphml(out / "networks.graphml"),
    ]
    for graph in graphs:
        nodes = [(node["label"], node["polarity"], node["posts"]) for node in graph.nodes.values()]
        assert nodes == [(it["expression"], it["polarity"], it["posts"]) for it in entries]
    first, second = (
        sorted((a, b, edge["relation"], edge["weight"]) for a, b, edge in graph.edges(data=True))
        for graph in graphs
    )
    assert first == second
    assert {relation for _, _, relation, _ in first} == {"consistent", "inconsistent"}
    assert all(weight > 0 for *_, weight in first)
    # Gephi keeps parallel edges apart by this attribute.
    text = (out / "networks.graphml").read_text(encoding="utf-8")
    for relation in ("consistent", "inconsistent"):
        assert text.count(f'label="{relation}"') == sum(edge[2] == relation for edge in first)


def test_the_findings_count_what_the_posts_say(out):
    table = read_csv(out / "posts.csv")
    south = table[table["inn"] == "<South>"]
    shares = {
        row["value"]: row
        for row in sheet_rows(out / "findings.xlsx", "Shares")
        if row["group"] == "<South>"
    }
    assert shares["negative"]["posts"] == (south["sentiloom_label"] == "negative").sum()
    assert shares["negative"]["out_of"] == (south["reason"] == "").sum()
    assert shares["Beds"]["posts"] == south["text"].str.contains(r"\b(?:room|bed)\b").sum()
    assert all(row["low_95"] <= row["share"] <= row["high_95"] for row in shares.values())
