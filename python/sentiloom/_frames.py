"""Frames, lists and paths in; frames of the same kind out. Neither library is imported unasked."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_args

from .errors import OptionError

if TYPE_CHECKING:
    from ._engine import _Column, _Source, _Table

Kind: TypeAlias = Literal["pandas", "polars", "dict"]
# A pandas or polars frame, or a dict of lists.
Frame: TypeAlias = Any


@dataclass(frozen=True)
class Layout:
    """The kind of frame to make, and the index of the pandas frame that the posts came in."""

    kind: Kind
    index: Any = None

    def frame(self, table: _Table) -> Frame:
        columns, places = table
        if self.kind == "dict":
            return {column[0]: _as_list(column) for column in columns}
        if self.kind == "polars":
            import polars as pl

            return pl.DataFrame([_as_polars(column) for column in columns])
        import pandas as pd

        frame = pd.DataFrame({column[0]: _as_pandas(column) for column in columns}, copy=False)
        if self.index is not None and places is not None:
            is_whole = places == list(range(len(self.index)))
            frame.index = self.index if is_whole else self.index.take(places)
        return frame


@dataclass(frozen=True)
class Given:
    """Posts as the engine takes them. Bare ones are texts with no other column."""

    source: _Source
    layout: Layout
    are_bare: bool = False


def given(posts: Any, kind: Kind | None, otherwise: Kind | None = None) -> Given:
    """Frames come back as `kind`, else as the kind of `posts`, else as `otherwise`."""
    if kind is not None and kind not in get_args(Kind):
        raise OptionError(f"frames must be 'pandas', 'polars' or 'dict', not {kind!r}.")
    columns: list[tuple[str, Iterable[object]]]
    if _is(posts, "pandas", "DataFrame", "Series"):
        layout, are_bare = Layout(kind or "pandas", posts.index), posts.ndim == 1
        items = [("text", posts)] if are_bare else posts.items()
        columns = [(str(name), it.to_numpy(object, na_value=None).tolist()) for name, it in items]
    elif _is(posts, "polars", "DataFrame", "Series", "LazyFrame"):
        layout, are_bare = Layout(kind or "polars"), _is(posts, "polars", "Series")
        frame = posts.to_frame("text") if are_bare else posts.lazy().collect()
        columns = [(column.name, column.to_list()) for column in frame.iter_columns()]
    else:
        return _plain(posts, Layout(kind or otherwise or _installed()))
    return Given(("data frame", columns), layout, are_bare)


def _plain(posts: object, layout: Layout) -> Given:
    if isinstance(posts, str | os.PathLike):
        return Given([Path(posts)], layout)
    if isinstance(posts, Iterable) and not isinstance(posts, Mapping | bytes):
        items = list(posts)
        if items and all(isinstance(item, os.PathLike) for item in items):
            return Given([Path(item) for item in items], layout)
        if all(item is None or isinstance(item, str | float) for item in items):
            return Given(("texts", [("text", items)]), layout, are_bare=True)
    raise TypeError(
        "Give a pandas or polars frame, a list of texts, a path, or a list of pathlib.Path; "
        f"this {type(posts).__name__} is none of them."
    )


def _is(value: object, module: str, *classes: str) -> bool:
    library = sys.modules.get(module)
    return library is not None and isinstance(value, tuple(getattr(library, it) for it in classes))


def _installed() -> Kind:
    return "pandas" if find_spec("pandas") else "polars" if find_spec("polars") else "dict"


def _as_list(column: _Column) -> list[Any]:
    _, kind, values, names = column
    if kind == "category":
        return [None if place is None else names[place] for place in values]
    if kind == "time":
        return [None if it is None else datetime.fromtimestamp(it, timezone.utc) for it in values]
    return values


def _as_pandas(column: _Column) -> Any:
    import numpy as np
    import pandas as pd

    _, kind, values, names = column
    if kind == "category":
        places = np.array([-1 if place is None else place for place in values], "int32")
        return pd.Categorical.from_codes(places, pd.Index(names))
    if kind == "time":
        return pd.DatetimeIndex(np.array(values, "datetime64[s]"), tz="UTC").tz_convert(names[0])
    if kind == "count":
        return pd.array(values, "Int64") if None in values else np.array(values, "int64")
    return np.array(values, "float64") if kind == "number" else pd.array(values, "string")


def _as_polars(column: _Column) -> Any:
    import polars as pl

    name, kind, values, names = column
    if kind == "category":
        return pl.Series(name, names, pl.Enum(names)).gather(pl.Series(values, dtype=pl.UInt32))
    if kind == "time":
        times = (pl.Series(name, values, pl.Int64) * 1000).cast(pl.Datetime("ms", "UTC"))
        return times.dt.convert_time_zone(names[0])
    return pl.Series(name, values, {"count": pl.Int64, "number": pl.Float64}.get(kind, pl.String))
