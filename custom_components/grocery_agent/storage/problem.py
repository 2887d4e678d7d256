"""Something wrong in one of the household's files, which was skipped and kept."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Problem:
    """Where it is, and its cause in the household's language."""

    file: str
    message: str
    line: int | None = None
