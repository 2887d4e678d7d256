"""Finds the links in a recipe file that may lead to another recipe."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
import posixpath
import re
from urllib.parse import unquote

from ..recipe import Link
from .markup import plain

_LINK = re.compile(
    r"""
      \[\[(?P<wiki>[^\[\]|]++)(?:\|(?P<alias>[^\[\]]*+))?\]\]
    | (?<!!)\[(?P<label>[^\[\]]*+)\](?:\((?P<target>(?:[^()]|\([^()]*+\))*+)\)|\[(?P<reference>[^\[\]]*+)\])?
    | <a\s[^<>]{0,200}?href=["'](?P<href>[^"'<>]++)["'][^<>]*+>(?P<anchor>[^<>]*+)
    """,
    re.VERBOSE,
)
_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]\n]++)\]:[ \t]++(\S.*)", re.MULTILINE)
# Hugo's `{{< ref "sauce.md" >}}`, a path in angle brackets, or a path with an optional title after it.
_PATH = re.compile(r"""\{\{[^"]*+"([^"]++)"|<([^<>]++)>|([^"]++)""")
_ADDRESS = re.compile(r"[a-z][a-z+]++:(?!\s)|//", re.IGNORECASE)
_RECIPE_ENDING = re.compile(r"\.(?:md(?:\.txt)?|markdown)$", re.IGNORECASE)
_OTHER_ENDING = re.compile(r"\.(?!html?$)[a-z]\w{1,3}$", re.IGNORECASE)


def find_links(texts: Iterable[str], document: str, *, in_steps: bool) -> Iterator[Link]:
    """Yield the links in pieces of Markdown, apart from those to the web or to a picture."""
    for text in texts:
        if "[" not in text and "<a" not in text:
            continue
        shown = plain(text)
        for match in _LINK.finditer(text):
            label = match["alias"] or match["wiki"] or match["label"] or match["anchor"] or ""
            target = (
                match["wiki"] or match["target"] or match["href"] or _defined(match["reference"] or label, document)
            )
            if (path := _path(target)) and not _OTHER_ENDING.search(name := _RECIPE_ENDING.sub("", path)):
                stem = posixpath.splitext(name)[0] if name.endswith((".htm", ".html")) else name
                yield Link(stem, plain(label), shown, in_steps, is_file=name != path)


def _defined(reference: str, document: str) -> str:
    """Return the target that a line such as `[1]: sauce.md` gives a reference."""
    return _definitions(document).get(reference.casefold(), "")


@lru_cache(maxsize=1)
def _definitions(document: str) -> dict[str, str]:
    return {name.casefold(): target for name, target in _DEFINITION.findall(document)}


def _path(target: str) -> str | None:
    if not (match := _PATH.match(target.strip())) or _ADDRESS.match(path := match[match.lastindex or 0].strip()):
        return None
    return unquote(re.split("[#?^]", path, maxsplit=1)[0]).replace("\\", "/").strip()
