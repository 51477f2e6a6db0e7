"""Learns the words and phrases that people use to praise or blame a target, with no labels.

study = sentiloom.analyze(df, text="text", target="airline")
study.posts
study.lexicon
"""

from ._engine import VERSION as __version__
from ._explanation import Explanation, Piece
from ._study import Study, analyze
from .errors import (
    EvaluationError,
    ExportError,
    OptionError,
    ReadError,
    SentiloomError,
    SentiloomWarning,
)

__all__ = [
    "EvaluationError",
    "Explanation",
    "ExportError",
    "OptionError",
    "Piece",
    "ReadError",
    "SentiloomError",
    "SentiloomWarning",
    "Study",
    "__version__",
    "analyze",
]
