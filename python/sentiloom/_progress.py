"""Shows how long work goes, and warns of what the engine notes."""

from __future__ import annotations

import sys
import time
import warnings
from collections.abc import Callable
from types import FrameType
from typing import TYPE_CHECKING, TypeAlias

from .errors import SentiloomWarning

if TYPE_CHECKING:
    from typing_extensions import Self

Progress: TypeAlias = bool | Callable[[str], object]

# Work that ends sooner shows nothing.
_QUIET_SECONDS = 1.0


class Listener:
    """Hears one call of the engine. Leaving its `with` block clears the line and gives the notes."""

    def __init__(self, progress: Progress) -> None:
        self.notes: list[str] = []
        self._progress = progress
        self._start, self._shown = time.monotonic(), ""

    def show(self, line: str) -> None:
        if callable(self._progress):
            self._progress(line)
        elif self._progress and time.monotonic() - self._start > _QUIET_SECONDS and _is_watched():
            self._write(line)

    def note(self, note: str) -> None:
        self.notes.append(note)

    def _write(self, line: str) -> None:
        if line != self._shown:
            print(f"\r{line:{len(self._shown)}}\r", end="", file=sys.stderr, flush=True)
            self._shown = line

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._write("")
        for note in self.notes:
            warnings.warn(note, SentiloomWarning, stacklevel=_callers_level())


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def _callers_level() -> int:
    level = 1
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    return level
