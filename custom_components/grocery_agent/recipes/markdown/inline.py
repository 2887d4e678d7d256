"""Markdown inside a line: its plain text, its links and its pictures."""

from collections.abc import Iterator, Mapping
from functools import cache
import posixpath
import re
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from ..recipe import Link

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

# Link definitions such as `[1]: sauce.md`, in the shape that markdown-it looks them up in.
type References = Mapping[str, Mapping[str, str]]

_HAS_MARKUP = re.compile(r"[*_`\[<&\\~]")
# Wiki links, and links whose target may hold a space or a backslash, which CommonMark does not allow.
_LOOSE_LINK = re.compile(
    r"""(?P<embed>!)?(?: \[\[(?P<wiki>[^\[\]|]++)(?:\|(?P<alias>[^\[\]]*+))?\]\]
                       | \[(?P<label>[^\[\]]*+)\]\((?P<target>(?:[^()]|\([^()]*+\))*+)\) )""",
    re.VERBOSE,
)
# Hugo's `{{< ref "sauce.md" >}}`, a path in angle brackets, or a path with an optional title after it.
_PATH = re.compile(r"""\{\{[^"]*+"([^"]++)"|<([^<>]++)>|([^"]*+)""")
# What people mean as emphasis and CommonMark does not: `**Sauce:**3 tbsp`, `*50 g *rice`.
_LOOSE_EMPHASIS = re.compile(r"(?<![\w*])\*{1,3}([^*\s][^*]*+)\*{1,3}")
# As in `2*400 g`.
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")
_ADDRESS = re.compile(r"[a-z][a-z+]++:(?!\s)|//", re.IGNORECASE)
_RECIPE_ENDING = re.compile(r"\.(?:md(?:\.txt)?|markdown|cook|txt|json)$", re.IGNORECASE)
_OTHER_ENDING = re.compile(r"\.(?!html?$)[a-z]\w{1,3}$", re.IGNORECASE)
_SPECIAL = re.compile(r"[\\*_`\[\]<>|]|~(?=~)|@(?=[^@{]*+\{)|&(?=#?\w+;)|^[#+-]|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )|[:#]$")


class Inline(NamedTuple):
    """What a reader sees of some Markdown, on one line, and what it points to."""

    text: str
    # The label and the target of each.
    links: tuple[tuple[str, str], ...] = ()
    pictures: tuple[str, ...] = ()

    def recipe_links(self, *, in_steps: bool) -> Iterator[Link]:
        """Yield the links that may lead to a recipe, and so not to the web or to a picture."""
        for label, target in self.links:
            path = unquote(re.split("[#?^]", target, maxsplit=1)[0]).replace("\\", "/").strip()
            name = _RECIPE_ENDING.sub("", path)
            if path and not _ADDRESS.match(target) and not _OTHER_ENDING.search(name):
                stem = posixpath.splitext(name)[0] if name.endswith((".htm", ".html")) else name
                yield Link(stem, label or stem, self.text, in_steps, is_file=name != path)


@cache
def _parser() -> MarkdownIt:
    # Imported on first use, which is in the executor.
    from markdown_it import MarkdownIt  # noqa: PLC0415

    rules = ("escape", "entity", "backticks", "emphasis", "strikethrough", "link", "image", "autolink", "html_inline")
    parser = MarkdownIt("zero", {"html": True}).enable(rules)
    parser.inline.ruler.before("link", "loose_link", _loose_link)
    # The first parse builds the tables of rules, which no other thread may see half done.
    parser.parse("a")
    return parser


def _loose_link(state: StateInline, silent: bool) -> bool:
    """Parse a loose link or picture, as a rule of markdown-it."""
    if not (match := _LOOSE_LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        target = match["wiki"] or link_path(match["target"])
        if match["embed"]:
            state.push("image", "img", 0).attrs = {"src": target}
        # Obsidian embeds a note as it does a picture.
        if match["wiki"] or not match["embed"]:
            state.push("link_open", "a", 1).attrs = {"href": target}
            label = "" if match["embed"] else match["alias"] or match["wiki"] or match["label"]
            state.push("text_special", "", 0).content = plain(label)
            state.push("link_close", "a", -1)
    state.pos = match.end()
    return True


def plain(markdown: str) -> str:
    """Return what a reader sees of some Markdown, on one line."""
    return parse_inline(markdown).text


def parse_inline(markdown: str, references: References | None = None) -> Inline:
    """Return the text, links and pictures of some Markdown, wiki links included. Struck-out text is left out."""
    if not _HAS_MARKUP.search(markdown):
        return Inline(" ".join(markdown.split()))
    parser, env = _parser(), {"references": references} if references else {}
    text, links, pictures = "", [], []
    # Where the open link and the struck-out text start, and that link's target.
    link_at, struck_at, target = 0, 0, ""
    for token in parser.inline.parse(_TIMES.sub(r"\\*", markdown), parser, env, []):
        match token.type:
            case "text":
                text += _LOOSE_EMPHASIS.sub(r"\1", token.content)
            case "text_special" | "code_inline":
                text += token.content
            case "s_open":
                struck_at = len(text)
            case "s_close":
                text = text[:struck_at]
            case "image" | "html_inline" if source := token.attrs.get("src") or _attribute(token.content, "src"):
                pictures.append(str(source))
            case "link_open" | "html_inline" if href := token.attrs.get("href") or _attribute(token.content, "href"):
                link_at, target = len(text), str(href)
            case "html_inline" if token.content.startswith("<br"):
                text += " "
            case "link_close" | "html_inline" if target and token.content in ("", "</a>"):
                links.append((" ".join(text[link_at:].split()), target))
                target = ""
    return Inline(" ".join(text.split()), tuple(links), tuple(pictures))


def _attribute(tag: str, name: str) -> str | None:
    match = re.search(rf"""\s{name}=["']([^"'<>]++)""", tag)
    return match[1] if match else None


def link_path(target: str) -> str:
    """Return the path or address in a link's target, without a title or brackets around it."""
    match = _PATH.match(target.strip())
    return match[match.lastindex or 0].strip() if match else ""


def escape(text: str) -> str:
    """Return text on one line that Markdown shows as it is."""
    return _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
