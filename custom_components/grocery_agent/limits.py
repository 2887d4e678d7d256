"""Limits on input. Each sits well above real use, and docs/limits.md states it."""

from typing import Final

KIB: Final = 1024
MIB: Final = 1024 * KIB

MAX_RULES_BYTES: Final = 256 * KIB
MAX_RECIPE_BYTES: Final = 256 * KIB
MAX_LEDGER_BYTES: Final = 64 * MIB
MAX_CSV_BYTES: Final = 16 * MIB
MAX_PAGE_BYTES: Final = 8 * MIB
MAX_PHOTO_BYTES: Final = 32 * MIB
MAX_PDF_BYTES: Final = 8 * MIB
# Once unpacked: all of an export, and one file in it.
MAX_EXPORT_BYTES: Final = 2048 * MIB
MAX_EXPORT_MEMBER_BYTES: Final = 64 * MIB
MAX_PHOTO_PIXELS: Final = 120_000_000
# A JPEG is shrunk as it is read. Any other format is decoded whole, at four bytes a pixel.
MAX_DECODED_PIXELS: Final = 52_000_000

MAX_LEDGER_LINES: Final = 500_000
MAX_CSV_ROWS: Final = 200_000
MAX_RULE_VALUES: Final = 10_000
MAX_RECIPES: Final = 25_000
MAX_EXPORT_FILES: Final = 100_000
MAX_EXPORT_DEPTH: Final = 3
MAX_INGREDIENTS: Final = 300
MAX_RECEIPT_LINES: Final = 300
MAX_NESTING: Final = 20
MAX_LINE_CHARS: Final = 1_000
MAX_TEXT_CHARS: Final = 5_000

MAX_PLAN_DAYS: Final = 31
MAX_CANDIDATES: Final = 30
MAX_QUANTITY: Final = 1_000_000
MAX_ITEMS: Final = 200
MAX_SERVINGS: Final = 100
MAX_PAGE_SECONDS: Final = 30
