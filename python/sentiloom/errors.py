"""What can go wrong. Each message names the cause and the next step."""


class SentiloomError(Exception):
    """The base of the others. A file that cannot be opened raises the usual `OSError`."""


class ReadError(SentiloomError, ValueError):
    """The frame or the files hold no posts that can be read, or lack a column that was named."""


class OptionError(SentiloomError, ValueError):
    """An option is unknown, or its value does not suit it or the posts."""


class EvaluationError(SentiloomError, ValueError):
    """The posts have no labels that methods can be measured against."""


class ExportError(SentiloomError):
    """There is no such export, or it cannot hold this result."""


class SentiloomWarning(UserWarning):
    """Something to know before quoting the figures, such as rows that were skipped."""
