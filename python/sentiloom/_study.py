"""A study of some posts, and the questions that it answers."""

from __future__ import annotations

import html
import json
from os.path import isfile
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from . import _engine
from ._explanation import Explanation, as_html, explanation, printable
from ._frames import Frame, Kind, Layout, given
from ._options import (
    AnalyzeOptions,
    ClassifyOptions,
    EvaluateOptions,
    File,
    ScopeOptions,
    Several,
    TrendOptions,
    arguments,
)
from ._progress import Listener, Progress
from .errors import OptionError

if TYPE_CHECKING:
    from typing_extensions import Unpack

_PROJECT = "project.sentiloom"


def analyze(
    posts: object,
    /,
    *,
    frames: Kind | None = None,
    progress: Progress = True,
    **options: Unpack[AnalyzeOptions],
) -> Study:
    """Learns a lexicon from the posts, and gives each a verdict.

    Args:
        posts: A pandas or polars frame or series, a list of texts, or one or more paths. A path
            is a file or folder in any format that Sentiloom reads, or a saved project.
        frames: The kind of frame that comes back. By default it is the kind that went in, or
            else the first of these that is installed.
        progress: Whether long work shows a line of progress, or a function to give each line to.
        **options: Those of `sentiloom analyze`, with `_` for `-`, and a list for one that is
            repeated. `text` is short for `text_column`. A single `target` is the column of that
            name if there is one, and else a name that posts mention.

    Raises:
        ReadError: No posts could be read.
        OptionError: An option is unknown, or does not suit the posts.
    """
    if isinstance(posts, list | tuple) and all(isinstance(it, str) and isfile(it) for it in posts):
        posts = [Path(name) for name in posts]
    source = given(posts, frames)
    with Listener(progress) as listener:
        engine = _engine.Study.analyze(source.source, arguments(options), listener)
    return Study(engine, source.layout, progress, listener.notes)


class Study:
    """What `analyze` learned from some posts. Each table is a new frame, yours to change.

    Attributes:
        notes: What there was to know about reading and analyzing the posts.
    """

    def __init__(
        self, engine: _engine.Study, layout: Layout, progress: Progress, notes: list[str]
    ) -> None:
        self._engine, self._layout, self._progress = engine, layout, progress
        self.notes = notes

    @property
    def posts(self) -> Frame:
        """A row for each that was given, in order and with its index: `label`, `score` and more.

        A row that has no text, or that was not judged, is `objective` and has a `reason`.
        """
        return self._table("posts")

    @property
    def verdicts(self) -> Frame:
        """A row for each target of each post. `row` is the post's place among those given."""
        return self._table("verdicts")

    @property
    def lexicon(self) -> Frame:
        """The expressions and cues that were learned, the most telling first."""
        return self._table("lexicon")

    @property
    def lexicon_by_target(self) -> Frame:
        """Each entry's polarity for each target, or for each value of `polarity_by`."""
        return self._table("lexicon_by_target")

    @property
    def edges(self) -> Frame:
        """Both networks between the lexicon's expressions, the heaviest edge first."""
        return self._table("edges")

    @property
    def opinions(self) -> Frame:
        """A row for each thing that each post praises or blames, in its own words."""
        return self._table("opinions")

    @property
    def themes(self) -> Frame:
        """What is praised and blamed. What to fix first comes first."""
        return self._table("themes")

    @property
    def shares(self) -> Frame:
        """The shares of verdicts, themes and kinds of post in each group, with 95% intervals."""
        return self._table("shares")

    @property
    def accuracy(self) -> Frame:
        """How far the verdicts agree with a labelled sample, or with the posts' own labels."""
        return self._table("accuracy")

    @property
    def settings(self) -> dict[str, Any]:
        """The settings that repeat this study, as `settings.json` has them."""
        settings: dict[str, Any] = json.loads(self._bytes("settings.json"))["settings"]
        return settings

    def table(
        self,
        name: Literal["opinions", "themes", "shares", "accuracy"],
        /,
        **scope: Unpack[ScopeOptions],
    ) -> Frame:
        """One of those tables, for only the posts in a scope such as `scope="target=United"`."""
        if name not in ("opinions", "themes", "shares", "accuracy"):
            raise OptionError(f"A scope narrows opinions, themes, shares or accuracy, not {name}.")
        return self._table(name, arguments(scope))

    def trends(self, **options: Unpack[TrendOptions]) -> Frame:
        """Shares, ratings or counts over time: a row for each period of each line."""
        with self._listener() as listener:
            return self._layout.frame(self._engine.trends(arguments(options), listener))

    def compare(
        self, these: Several, against: Several | None = None, **scope: Unpack[ScopeOptions]
    ) -> Frame:
        """How `these` posts differ from those `against`, or from the rest. Each is a scope."""
        words = arguments({"these": these, "against": against, **scope})
        with self._listener() as listener:
            return self._layout.frame(self._engine.compare(words, listener))

    def evaluate(self, **options: Unpack[EvaluateOptions]) -> Frame:
        """Measures each method against the posts' own labels, which no method sees."""
        with self._listener() as listener:
            return self._layout.frame(self._engine.evaluate(arguments(options), listener))

    def classify(self, posts: object, /, **options: Unpack[ClassifyOptions]) -> Frame:
        """Judges other posts by what was learned, and returns a frame like `posts`.

        Texts that come with no target are judged on the first of the study's that they name, or
        else as a whole. A single string is a text here, so give a file as a `pathlib.Path`.
        """
        new = given([posts] if isinstance(posts, str) else posts, None, self._layout.kind)
        with self._listener() as listener:
            table = self._engine.classify(new.source, new.are_bare, arguments(options), listener)
        return new.layout.frame(table)

    def explain(self, text: str, target: str | None = None) -> Explanation:
        """A text's verdict with its marked words, which a notebook shows in colour."""
        with self._listener() as listener:
            return explanation(self._engine.explain(text, target or "", listener))

    def update(self, **options: Unpack[AnalyzeOptions]) -> Study:
        """Changes this study as `analyze`'s options would, and returns it.

        Corrections, names and rules are added to its own; other options replace theirs.
        """
        with self._listener() as listener:
            self._engine.update(arguments(options), listener)
        self.notes += [note for note in listener.notes if note not in self.notes]
        return self

    def export(self, name: str, path: File = ".", **scope: Unpack[ScopeOptions]) -> Path:
        """Writes an export such as "posts.xlsx" to a file, or into a folder that exists."""
        file = Path(path) / name if Path(path).is_dir() else Path(path)
        content = self._bytes(name, file, arguments(scope))
        # An earlier file stays whole until the new one is.
        part = file.with_name(f".{file.name}.part")
        try:
            part.write_bytes(content)
            return part.replace(file)
        finally:
            part.unlink(missing_ok=True)

    def save(self, path: File) -> Path:
        """Writes the project file, which `analyze`, the page and the command line all open."""
        return self.export(_PROJECT, path)

    def __repr__(self) -> str:
        with self._listener() as listener:
            return printable("\n".join(self._engine.summary(listener)))

    def _repr_html_(self) -> str:
        return as_html(html.escape(repr(self)))

    def __reduce__(self) -> tuple[object, ...]:
        shows = self._progress is not False
        return _restore, (
            self._bytes(_PROJECT),
            self._engine.rows(),
            self._layout,
            shows,
            self.notes,
        )

    def _listener(self) -> Listener:
        return Listener(self._progress)

    def _table(self, name: str, scope: list[str] | None = None) -> Frame:
        with self._listener() as listener:
            return self._layout.frame(self._engine.table(name, scope or [], listener))

    def _bytes(self, name: str, file: Path | None = None, scope: list[str] | None = None) -> bytes:
        with self._listener() as listener:
            return self._engine.export(name, file, scope or [], listener)


def _restore(project: bytes, rows: str, layout: Layout, progress: bool, notes: list[str]) -> Study:
    with Listener(progress) as listener:
        return Study(_engine.Study.restore(project, rows, listener), layout, progress, list(notes))
