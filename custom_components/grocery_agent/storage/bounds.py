"""Limits on the household's files."""

from typing import Final

MAX_LEDGER_LINES: Final = 500_000
MAX_CSV_ROWS: Final = 200_000
MAX_RULE_VALUES: Final = 10_000
MAX_CANDIDATES: Final = 30
MAX_QUANTITY: Final = 1_000_000
