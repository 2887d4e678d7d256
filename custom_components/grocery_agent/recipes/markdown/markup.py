"""Markdown inside a line: taking it off, and keeping plain text from being read as it."""

import html
import re

_TARGET = r"\((?:[^()]|\([^()]*\))*+\)"
_HAS_MARKUP = re.compile(r"[*_`\[<&\\~]")
_MARKUP = re.compile(
    rf"""
      \\(?P<escaped>[!-/:-@\[-`{{-~])
    | (?P<entity>&\#?\w{{2,8}};)
    | !\[\[[^\[\]]*+\]\] | !\[[^\[\]]*+\](?:{_TARGET}|\[[^\[\]]*+\]) | ~~[^~]++~~
    | \[\[(?:[^\[\]|]*+\|)?(?P<wiki>[^\[\]|]*+)\]\]
    | \[(?P<link>[^\[\]]*+)\](?:{_TARGET}|\[[^\[\]]*+\])
    | <(?P<address>https?://[^\s<>]++)>
    | (?P<gap><br\ ?/?>) | </?[a-zA-Z][a-zA-Z0-9]*+(?:\s[^<>]*+)?/?>
    | (?<![\w*])\*{{1,3}}(?P<starred>[^*\s][^*]*+)\*{{1,3}}
    | (?<!\w)_{{1,3}}(?P<underlined>[^_\s][^_]*+)_{{1,3}}(?!\w)
    | `(?P<code>[^`]++)`
    """,
    re.VERBOSE,
)
_IMAGE = re.compile(
    r"""!\[\[([^\[\]|]++)|!\[[^\[\]]*+\]\((?:<([^<>]++)>|([^()"]++))|<img\s[^<>]{0,200}?src=["']([^"'<>]++)"""
)
_SPECIAL = re.compile(r"[\\*_`\[\]<>|]|~(?=~)|&(?=#?\w+;)|^[#+-]|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )|[:#]$")


def plain(text: str) -> str:
    """Return what a reader sees of some Markdown, on one line."""
    if _HAS_MARKUP.search(text):
        text = _MARKUP.sub(_content, text)
    return " ".join(text.split())


def _content(match: re.Match[str]) -> str:
    match match.lastgroup:
        case None:
            return ""
        case "gap":
            return " "
        case "entity":
            return html.unescape(match[0])
        case "link" | "starred" | "underlined" as kind:
            return _MARKUP.sub(_content, match[kind])
        case kind:
            return match[kind]


def first_image(text: str) -> str | None:
    """Return the target of the first picture."""
    match = _IMAGE.search(text) if "![" in text or "<img" in text else None
    return match[match.lastindex or 0].strip() if match else None


def escape(text: str) -> str:
    """Return text on one line that Markdown shows as it is."""
    return _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
