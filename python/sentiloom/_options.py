"""Keyword arguments, which are the command line's options with `_` for `-`."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TypeAlias, TypedDict

File: TypeAlias = str | os.PathLike[str]
Several: TypeAlias = str | Iterable[str]
Named: TypeAlias = Several | Mapping[str, Several]
Method: TypeAlias = Literal[
    "anchored", "prior", "com-const", "com-gelex", "expansion", "lookup", "prop"
]


class ClassifyOptions(TypedDict, total=False):
    """The targets, and how the posts are read. What is left out is found by itself."""

    target: Named
    target_column: str
    whole_post: bool
    text: Several
    text_column: Several
    separate_texts: bool
    id_column: str
    source_column: str
    time_column: str
    author_column: str
    rating_column: str
    sheet: str | int
    encoding: str
    date_order: Literal["day-first", "month-first", "year-first"]
    for_: Mapping[str, Mapping[str, object]]


class AnalyzeOptions(ClassifyOptions, total=False):
    """Those of `sentiloom analyze`."""

    settings: File
    lexicon: File | Iterable[File]
    method: Method
    language: Literal["english", "korean"]
    tau: float
    sigma: float
    replace_built_in: bool
    as_seeds: bool
    name: Several
    positive: Several
    negative: Several
    remove: Several
    for_target: str
    polarity_by: str
    exclude: Several
    only: Several
    by: str
    among: Literal["positive", "negative"]
    theme: Named
    sample_size: int
    sample_seed: int
    labels: File
    second_labels: File


class ScopeOptions(TypedDict, total=False):
    """The posts that a question is about, such as `scope=["target=United", "date=2015-02"]`."""

    scope: Several
    zone: str
    reposts_once: bool


class TrendOptions(ScopeOptions, total=False):
    """Those of `sentiloom trends`."""

    show: Literal["negative", "positive", "rating", "posts"]
    lines: Literal["all", "target", "theme"]
    step: str
    all_dates: bool


class EvaluateOptions(TypedDict, total=False):
    """Those of `sentiloom evaluate`."""

    label_column: str
    label_value: Several | Mapping[object, str]
    expression_column: str
    methods: Method | Iterable[Method]
    score_column: Several
    curve: bool


def arguments(options: Mapping[str, object]) -> list[str]:
    """The same options, as the command line takes them."""
    return [word for name, value in options.items() for word in _words(name, value)]


def _words(name: str, value: object) -> Iterator[str]:
    if name == "target" and isinstance(value, str):
        name = "target_or_column"
    flag = "--" + {"text": "text_column"}.get(name, name).rstrip("_").replace("_", "-")
    if value is True:
        yield flag
    elif name == "for_" and isinstance(value, Mapping):
        for file, choices in value.items():
            for choice in arguments(choices):
                yield from (flag, str(file), choice.removeprefix("--"))
    elif isinstance(value, Mapping):
        yield from (f"{flag}={key}={','.join(_each(items))}" for key, items in value.items())
    elif value is not None and value is not False:
        yield from (f"{flag}={item}" for item in _each(value))


def _each(value: object) -> list[str]:
    items = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [os.fsdecode(item) if isinstance(item, os.PathLike) else str(item) for item in items]
