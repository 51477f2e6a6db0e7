"""Writes a vector for each built-in English word, from which `leanings` learns its weights.

usage: word_vectors.py OUT

Each line of OUT is a word, a tab and its numbers. A word that is close to the name of a group of
people gets no line, and so no weight.
"""

import sys
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
ROOT = Path(__file__).resolve().parents[1]
LISTS = ("data/english/compiled/vocabulary.tsv", "examples/prior/ratings.tsv")
# The cosine from which two words are close.
CLOSE = 0.62
BATCH = 512


def items(file: str, separator: str) -> list[str]:
    lines = (ROOT / file).read_text(encoding="utf-8").splitlines()
    cells = (line.split("\t")[-1] for line in lines if not line.startswith("#"))
    return [item.strip() for cell in cells for item in cell.split(separator)]


def vectors(words: list[str]) -> torch.Tensor:
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)
    parts = []
    for start in range(0, len(words), BATCH):
        batch = tokenizer(words[start : start + BATCH], padding=True, return_tensors="pt")
        with torch.no_grad():
            states = model(**batch).last_hidden_state * batch["attention_mask"][..., None]
        parts.append(states.sum(1))
    return torch.nn.functional.normalize(torch.cat(parts), dim=1)


def main() -> None:
    listed = {word for file in LISTS for word in items(file, " ")}
    words = sorted(listed, key=lambda word: (len(word), word))
    own = vectors(words)
    groups = vectors(items("data/english/groups.txt", ","))
    is_close = (own @ groups.T).max(dim=1).values >= CLOSE
    centred = own - own.mean(0)
    scaled = centred / centred.square().sum(1).mean().sqrt()
    with open(sys.argv[1], "w", encoding="utf-8") as out:
        for word, vector, close in zip(words, scaled.tolist(), is_close.tolist(), strict=True):
            if not close:
                print(word, " ".join(f"{number:.4f}" for number in vector), sep="\t", file=out)


if __name__ == "__main__":
    main()
