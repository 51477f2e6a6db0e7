"""Writes data/english/compiled/meanings.bin: a short vector for each common English stem.

The file holds PARTS tables of 256 points, each of WIDTH signed bytes. Then comes a record for each
stem, in order: three bytes of its CRC-32, and its point in each table (product quantisation).
"""

import re
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
import snowballstemmer
import torch
import wordfreq
from numpy.typing import NDArray
from scipy.cluster.vq import kmeans2
from scipy.stats import ortho_group
from transformers import AutoModel, AutoTokenizer

Vectors = NDArray[np.float32]

# Each encoder has quirks of its own, which their mean has not.
TEACHERS = ["sentence-transformers/all-MiniLM-L6-v2", "sentence-transformers/all-mpnet-base-v2"]
# In a complaint, a word has the sense that reviews give it: alone, "plot" is near "graph". But it
# is then near all else of its trade too, as "symptom" is to "dosage". So both count.
FRAMES = {"the {} was bad": 1.0, "{}": 0.7}
# Short vectors cannot all be at right angles, so this cosine stands for the teachers' 0.
UNRELATED = 0.3
# Words that the teachers find less alike than this need only stay so.
RELATED = 0.15
STEPS, BATCH = 700, 256
KEPT_NEAR = 1e-5
SWEEPS, TRIED, NEIGHBOURS = 5, 24, 256
PARTS, WIDTH = 12, 4
# Past these ranks in frequency, a word must be in WordNet, and then a noun there.
COMMON, UNCOMMON, RARE, RAREST = 9_000, 12_000, 22_000, 45_000
# WordNet's files for animals, groups, places, natural objects and plants.
SELDOM_REVIEWED = {"n05", "n14", "n15", "n17", "n20"}
# Those for artefacts, attributes, the body, feelings, foods and states, where rare words count too.
OFTEN_REVIEWED = {"n06", "n07", "n08", "n12", "n13", "n26"}
DATA = Path("data/english")
STEMMER = snowballstemmer.stemmer("english")


def stem(word: str) -> str:
    """As `inflection::stem` has it."""
    short: str = STEMMER.stemWord(word)
    is_derived = word.endswith("ful") or (word.endswith("ly") and len(short) < len(word))
    return word if is_derived else short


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
    for rank, word in enumerate(wordfreq.top_n_list("en", RAREST)):
        if not re.fullmatch("[a-z]{3,}", word) or word in names:
            continue
        kinds = files.get(stem(word))
        if word.endswith("ly") and not kinds:
            continue
        if kinds is None:
            is_wanted = rank < COMMON
        elif rank < UNCOMMON:
            is_wanted = bool(kinds)
        elif rank < RARE:
            is_wanted = any(it[0] == "n" for it in kinds - SELDOM_REVIEWED)
        else:
            is_wanted = bool(kinds & OFTEN_REVIEWED)
        if is_wanted:
            words.setdefault(stem(word), word)
    return words


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled


def embedded(teacher: str, texts: list[str]) -> Vectors:
    model = AutoModel.from_pretrained(teacher).eval().bfloat16()
    pieces = AutoTokenizer.from_pretrained(teacher)(texts)["input_ids"]
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float32)
    for length in set(map(len, pieces)):
        rows = [row for row, ids in enumerate(pieces) if len(ids) == length]
        for batch in np.array_split(rows, len(rows) // 256 + 1):
            with torch.no_grad():
                states = model(torch.tensor([pieces[row] for row in batch])).last_hidden_state
            vectors[batch] = states.float().mean(1).numpy()
    return unit(unit(vectors) - unit(vectors).mean(0))


def taught(words: list[str]) -> Vectors:
    views = [
        weight * embedded(teacher, [frame.format(it) for it in words])
        for teacher in TEACHERS
        for frame, weight in FRAMES.items()
    ]
    return unit(np.hstack(views))


def importance(count: int) -> torch.Tensor:
    """Common words matter most."""
    return (torch.arange(count) + 1500.0) ** -0.7


def misses(cosines: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    """How wrong each cosine of short vectors is. Pairs that either side finds alike count most."""
    found = (cosines - UNRELATED) / (1 - UNRELATED)
    miss = torch.where(wanted > RELATED, found - wanted, (found - RELATED).relu())
    return miss.square() * (0.02 + torch.maximum(wanted, found.detach()).square())


def misfit(short: torch.Tensor, cosines: torch.Tensor) -> torch.Tensor:
    """How far the short vectors are from giving some words the teachers' neighbours."""
    weights = importance(len(short))
    rows, short = torch.multinomial(weights, BATCH), torch.nn.functional.normalize(short)
    return (misses(short[rows] @ short.T, cosines[rows].float()) @ weights).sum()


def refine(points: torch.Tensor, codes: torch.Tensor, cosines: torch.Tensor) -> None:
    """Lets each word try nearby points for each of its parts, and keep the best."""
    weights, nearby = importance(len(codes)), torch.cdist(points, points).argsort()[..., :TRIED]
    for _ in range(SWEEPS):
        for rows in torch.randperm(len(codes)).split(BATCH):
            parts = points[torch.arange(PARTS), codes]
            own, whole = parts[rows], torch.nn.functional.normalize(parts.flatten(1))
            wanted = cosines[rows].float()
            near = torch.maximum(wanted, whole[rows] @ whole.T - UNRELATED / 2)
            others = near.scatter(1, rows[:, None], -1).topk(NEIGHBOURS).indices
            wanted, theirs = wanted.gather(1, others)[:, None], whole[others].mT
            for part in range(PARTS):
                choices = nearby[part, codes[rows, part]]
                tried = own[:, None].repeat(1, TRIED, 1, 1)
                tried[:, :, part] = points[part, choices]
                found = torch.nn.functional.normalize(tried.flatten(2), dim=2) @ theirs
                best = (misses(found, wanted) @ weights[others, None]).argmin(1)
                codes[rows, part] = choices.gather(1, best)[:, 0]
                own[:, part] = points[part, codes[rows, part]]


def descend(values: list[torch.Tensor], loss: Callable[[], torch.Tensor], rate: float) -> None:
    optimiser = torch.optim.Adam([it.requires_grad_() for it in values], lr=rate)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, STEPS)
    for _ in range(STEPS):
        optimiser.zero_grad()
        torch.autograd.backward(loss())
        optimiser.step()
        schedule.step()


def shortened(long: Vectors) -> tuple[Vectors, NDArray[np.int64]]:
    """Each part's points, and each word's choice of them, fitted so that it keeps its neighbours.

    Principal axes alone would merge all the words of a trade.
    """
    torch.manual_seed(0)
    cosines = torch.tensor(long).bfloat16() @ torch.tensor(long).bfloat16().T
    axes = np.linalg.eigh(long.T @ long)[1][:, -PARTS * WIDTH :]
    # Turned at random, so that each part has as much to tell.
    short = torch.tensor(unit(long @ axes @ ortho_group.rvs(PARTS * WIDTH, random_state=0))).float()
    descend([short], lambda: misfit(short, cosines), 0.01)

    parts = torch.tensor(np.stack(np.split(unit(short.detach().numpy()), PARTS, axis=1)))
    means = [kmeans2(part, 256, iter=20, minit="points", rng=0)[0] for part in parts.numpy()]
    points = torch.tensor(np.stack(means))

    def codes() -> torch.Tensor:
        return torch.cdist(parts.detach(), points.detach()).argmin(2)

    def misfit_as_stored() -> torch.Tensor:
        chosen = points[torch.arange(PARTS)[:, None], codes()]
        # A choice has no gradient, so each part takes that of its point, and is kept near it.
        stored = (chosen + parts - parts.detach()).transpose(0, 1).flatten(1)
        return misfit(stored, cosines) + KEPT_NEAR * (parts - chosen).square().sum()

    descend([parts, points], misfit_as_stored, 0.003)
    chosen = codes().T
    refine(points.detach(), chosen, cosines)
    return points.detach().numpy(), chosen.numpy()


def packed(stems: list[str], points: Vectors, codes: NDArray[np.int64]) -> bytes:
    # Of two stems with one hash, the commoner is kept.
    hashes = [zlib.crc32(it.encode()).to_bytes(4, "big")[:3] for it in stems]
    records = dict(zip(hashes[::-1], codes[::-1].astype(np.uint8), strict=True))
    tables: bytes = (points * 127 / abs(points).max()).round().astype(np.int8).tobytes()
    return tables + b"".join(key + records[key].tobytes() for key in sorted(records))


if __name__ == "__main__":
    chosen = chosen_words(Path(sys.argv[1]))
    table = packed(list(chosen), *shortened(taught(list(chosen.values()))))
    (DATA / "compiled/meanings.bin").write_bytes(table)
    print(f"{len(chosen)} stems in {len(table)} bytes")
