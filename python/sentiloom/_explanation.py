"""A text with its marked words, and how users' text is shown."""

import html
import json
from dataclasses import dataclass
from typing import Literal

_STYLES = {
    "positive": "background:#2a7ab033;border-bottom:2px solid #2a7ab0",
    "negative": "background:#d9622b33;border-bottom:2px dashed #d9622b",
}


@dataclass(frozen=True)
class Piece:
    """A run of the text. Where it matched an entry of the lexicon, the other fields are set."""

    text: str
    entry: str | None = None
    kind: Literal["expression", "cue"] | None = None
    polarity: Literal["positive", "negative"] | None = None
    contribution: float = 0.0


@dataclass(frozen=True, repr=False)
class Explanation:
    """A text's verdict, and the words behind it. `background` is what unlisted words add."""

    label: Literal["positive", "negative", "neutral", "objective"]
    score: float
    target: str | None
    reason: str | None
    background: float
    pieces: tuple[Piece, ...]

    def __repr__(self) -> str:
        marked = (
            f"[{piece.text} {piece.contribution:+.2f}]" if piece.polarity else piece.text
            for piece in self.pieces
        )
        return printable(f"{self._verdict()}: {''.join(marked)}")

    def _repr_html_(self) -> str:
        words = "".join(map(_marked, self.pieces))
        return as_html(f"<b>{html.escape(self._verdict())}</b>\n{words}")

    def _verdict(self) -> str:
        if self.reason:
            return f"not judged ({self.reason})"
        return f"{self.label} ({self.score:+.2f})" + (f" on {self.target}" if self.target else "")


def explanation(row_as_json: str) -> Explanation:
    row = json.loads(row_as_json)
    pieces = (
        Piece(it["text"], mark["normal_form"], mark["kind"], mark["polarity"], mark["contribution"])
        if (mark := it["mark"])
        else Piece(it["text"])
        for it in row["pieces"]
        if it["text"]
    )
    figures = (row[name] for name in ("label", "score", "target", "reason", "background"))
    label, score, target, reason, background = figures
    return Explanation(label, score, target, reason, background, tuple(pieces))


def _marked(piece: Piece) -> str:
    text = html.escape(piece.text)
    if not piece.polarity:
        return text
    title = html.escape(f"{piece.entry}: {piece.polarity} {piece.kind}, {piece.contribution:+.2f}")
    return f'<mark style="color:inherit;{_STYLES[piece.polarity]}" title="{title}">{text}</mark>'


def as_html(escaped: str) -> str:
    """In a `pre`, a notebook does not read what lies between two dollar signs as a formula."""
    return f'<pre style="white-space:pre-wrap">{escaped}</pre>'


def printable(text: str) -> str:
    """Without what a terminal would obey."""
    return "".join(
        " " if it != "\n" and (it < " " or "\x7f" <= it <= "\x9f") else it for it in text
    )
