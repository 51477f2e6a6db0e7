"""Writes data/english/compiled/meanings.bin: a short vector for each common English stem.

The file holds PARTS tables of 256 points, each of WIDTH signed bytes. Then comes a record for each
stem, in order: three bytes of its CRC-32, and its point in each table (product quantisation).
"""

import re
import sys
import zlib
from pathlib import Path

import numpy as np
import snowballstemmer
import torch
import wordfreq
from numpy.typing import NDArray
from scipy.cluster.vq import kmeans2, vq
from scipy.stats import ortho_group
from transformers import AutoModel, AutoTokenizer

Vectors = NDArray[np.float32]

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
# In a complaint, a word has the sense that reviews give it: alone, "plot" is near "graph".
FRAME = "the {} was bad"
PARTS, WIDTH, STEMS = 8, 6, 12_500
# Past these ranks in frequency, a word must be in WordNet, and then a noun there.
COMMON, UNCOMMON, RARE = 9_000, 12_000, 45_000
# WordNet's files for animals, groups, places, natural objects, people and plants.
SELDOM_REVIEWED = {"05", "14", "15", "17", "18", "20"}
DATA = Path("data/english")
STEMMER = snowballstemmer.stemmer("english")


def stem(word: str) -> str:
    """As `inflection::stem` has it."""
    short: str = STEMMER.stemWord(word)
    return word if word.endswith("ful") or (word.endswith("ly") and short != word) else short


def wordnet_files(folder: Path) -> dict[str, set[str]]:
    """For each word, its parts of speech and the files of its senses; none for a proper name."""
    files: dict[str, set[str]] = {}
    for part in ("noun", "verb", "adj"):
        for line in (folder / f"data.{part}").read_text().splitlines():
            if fields := None if line.startswith(" ") else line.split():
                for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                    word = word.split("(")[0]
                    kinds = files.setdefault(stem(word.lower()), set())
                    kinds.update([f"{fields[2]}{fields[1]}"] if not word.istitle() else [])
    return files


def chosen_words(wordnet: Path) -> dict[str, str]:
    """The commonest word of each stem, the commonest first."""
    files = wordnet_files(wordnet)
    lists = (DATA / "names.txt").read_text() + (DATA / "groups.txt").read_text()
    names = set(re.split(r"[,\n] ?", lists))
    words: dict[str, str] = {}
    for rank, word in enumerate(wordfreq.top_n_list("en", RARE)):
        if not re.fullmatch("[a-z]{3,}", word) or word in names or word.endswith("ly"):
            continue
        kinds = files.get(stem(word))
        if kinds is None:
            is_wanted = rank < COMMON
        else:
            is_reviewed = any(it[0] == "n" and it[1:] not in SELDOM_REVIEWED for it in kinds)
            is_wanted = is_reviewed or bool(kinds) and rank < UNCOMMON
        if is_wanted:
            words.setdefault(stem(word), word)
    return dict(list(words.items())[:STEMS])


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled


def embedded(words: list[str]) -> Vectors:
    model = AutoModel.from_pretrained(TEACHER).eval()
    pieces = AutoTokenizer.from_pretrained(TEACHER)([FRAME.format(it) for it in words])["input_ids"]
    vectors = np.zeros((len(words), model.config.hidden_size), np.float32)
    for length in set(map(len, pieces)):
        rows = [row for row, ids in enumerate(pieces) if len(ids) == length]
        for batch in np.array_split(rows, len(rows) // 256 + 1):
            with torch.no_grad():
                states = model(torch.tensor([pieces[row] for row in batch])).last_hidden_state
            vectors[batch] = states.mean(1).numpy()
    return unit(unit(vectors) - unit(vectors).mean(0))


def packed(stems: list[str], vectors: Vectors) -> bytes:
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, -PARTS * WIDTH :]
    # Turned at random, so that each part has as much to tell.
    short = unit(vectors @ axes @ ortho_group.rvs(PARTS * WIDTH, random_state=0))
    parts = np.split(short * 250, PARTS, axis=1)
    tables = [kmeans2(part, 256, iter=20, minit="points", rng=0)[0] for part in parts]
    codes = np.stack([vq(part, table)[0] for part, table in zip(parts, tables, strict=True)], 1)
    # Of two stems with one hash, the commoner is kept.
    hashes = [zlib.crc32(it.encode()).to_bytes(4, "big")[:3] for it in stems]
    records = dict(zip(hashes[::-1], codes[::-1].astype(np.uint8), strict=True))
    points: bytes = np.stack(tables).round().clip(-127, 127).astype(np.int8).tobytes()
    return points + b"".join(key + records[key].tobytes() for key in sorted(records))


if __name__ == "__main__":
    chosen = chosen_words(Path(sys.argv[1]))
    table = packed(list(chosen), embedded(list(chosen.values())))
    (DATA / "compiled/meanings.bin").write_bytes(table)
    print(f"{len(chosen)} stems in {len(table)} bytes")
