"""A site's description: all that the shared loop needs to know of one shop."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
import tomllib
from typing import Any, Final
from urllib.parse import quote

from yarl import URL

from ...errors import ShopUnavailableError
from ...files.text import UnreadableFileError, read_text
from ...limits import MAX_RULES_BYTES
from ...locale import Language
from ...locale.phrases import say

SHOP_NAMES: Final = {"blinkit": "Blinkit", "zepto": "Zepto"}
# Under the household's folder.
REPAIRS_FOLDER: Final = "sites"

_SHIPPED: Final = Path(__file__).parent / "sites"
_LONGEST_WAIT: Final = 120

type _Tables = dict[str, dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Site:
    """The tables of sites/common.toml, for one shop."""

    name: str
    urls: Mapping[str, str]
    replies: Mapping[str, str]
    selectors: Mapping[str, str]
    words: Mapping[str, Sequence[str]]
    seconds: Mapping[str, float]

    def url(self, page: str, **values: str) -> URL:
        """Return the address of one of the site's pages."""
        path = self.urls[page]
        for name, value in values.items():
            path = path.replace(f"{{{name}}}", quote(value, safe=""))
        return URL(self.urls["origin"].rstrip("/") + path)

    def owns(self, url: URL) -> bool:
        """Return whether an address is on the site, with or without www."""
        return _server(url) == _server(URL(self.urls["origin"]))

    def runs(self, url: URL) -> bool:
        """Return whether an address is on the site's domain, as those of its own services are."""
        return f".{url.host}".endswith(f".{_server(URL(self.urls['origin']))[1]}")

    def says(self, topic: str, lines: Iterable[str]) -> str | None:
        """Return the first line that begins with one of a topic's phrases."""
        return line_beginning(self.words[topic], lines)


def line_beginning(phrases: Iterable[str], lines: Iterable[str]) -> str | None:
    """Return the first line that begins with one of some phrases."""
    beginnings = tuple(phrase.lower() for phrase in phrases)
    return next((line for line in lines if line.lower().startswith(beginnings)), None)


def load_site(shop_id: str, household_folder: Path, language: Language) -> Site:
    """Return a shop's description, with the household's repairs. Blocks."""
    tables: _Tables = tomllib.loads((_SHIPPED / "common.toml").read_text(encoding="utf-8"))
    _merge(tables, (_SHIPPED / f"{shop_id}.toml").read_text(encoding="utf-8"), language)
    repairs = household_folder / REPAIRS_FOLDER / f"{shop_id}.toml"
    try:
        if repairs.exists():
            _merge(tables, read_text(repairs, MAX_RULES_BYTES, language), language)
    except (UnreadableFileError, ValueError, RecursionError) as err:
        cause = err.cause if isinstance(err, UnreadableFileError) else err
        raise ShopUnavailableError("invalid_site", file=f"{REPAIRS_FOLDER}/{repairs.name}", cause=cause) from err
    return Site(name=SHOP_NAMES[shop_id], **tables)


def _merge(tables: _Tables, text: str, language: Language) -> None:
    for table, values in tomllib.loads(text).items():
        if table not in tables or not isinstance(values, dict):
            raise ValueError(say(language, "shops.unknown_key", key=table))
        for key, value in values.items():
            if key not in tables[table]:
                raise ValueError(say(language, "shops.unknown_key", key=f"{table}.{key}"))
            if expected := _expected(table, key, value):
                raise ValueError(say(language, f"shops.expected_{expected}", key=f"{table}.{key}"))
            tables[table][key] = value


def _expected(table: str, key: str, value: object) -> str | None:
    """Return what a value should have been, if it is not."""
    match table, key, value:
        case "seconds", _, int() | float() as seconds if 0 < seconds <= _LONGEST_WAIT:
            return None
        case "seconds", _, _:
            return "seconds"
        case "words", _, _:
            is_list = isinstance(value, list) and all(isinstance(each, str) and each for each in value)
            return None if is_list else "words"
        case "urls", "origin", str(origin):
            return None if URL(origin).scheme in ("http", "https") and URL(origin).host else "origin"
        case "urls", "search" | "cart", str(path):
            return None if path.startswith("/") else "path"
    return None if isinstance(value, str) else "text"


def _server(url: URL) -> tuple[str, str, int | None]:
    return url.scheme, (url.host or "").removeprefix("www."), url.port
