"""Splits Markdown into headings, list items and lines of text, with markdown-it.

People type lists with `•`, without a space, at any indent or without bullets. CommonMark would read those as one
paragraph or as code, so the parser is given repaired lines with no indent, and a block's depth is its line's indent.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from itertools import zip_longest
import re
from typing import TYPE_CHECKING

from ...food.amounts.numerals import FRACTION_SIGNS
from ...limits import MAX_NESTING
from ..recipe import BrokenRecipeError
from .inline import Inline, References, link_path, parse_inline
from .tables import Columns, columns_of, row_texts

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class BlockType(Enum):
    """The Markdown element that a block is."""

    HEADING = auto()
    RULE = auto()
    BULLET = auto()
    NUMBERED = auto()
    ROW = auto()
    TABLE_HEAD = auto()
    # One line of a paragraph.
    TEXT = auto()


@dataclass
class Block:
    """A heading, a rule, an entry of a list or table, or a line of text."""

    type: BlockType
    # With its inline markup. An item keeps the line break before a line that may be an entry of its own.
    source: str
    # A heading's level, or another block's indent.
    depth: int = 0
    after_gap: bool = True
    references: References = field(default_factory=dict)

    @property
    def is_item(self) -> bool:
        """Return whether this is an entry of a list or table."""
        return self.type in _ITEMS

    @cached_property
    def inline(self) -> Inline:
        """Return the block's text, links and pictures."""
        return parse_inline(self.source, self.references)

    @property
    def text(self) -> str:
        """Return the block's text without markup."""
        return self.inline.text

    def lines(self) -> list[str]:
        """Return the text of each of an item's lines."""
        if "\n" not in self.source:
            return [self.text]
        return [text for line in self.source.split("\n") if (text := parse_inline(line, self.references).text)]


_ITEMS = (BlockType.BULLET, BlockType.NUMBERED, BlockType.ROW)
_IN_TABLE = (BlockType.ROW, BlockType.TABLE_HEAD)
_COMMENT = re.compile(r"<(?<!\\<)!--.*?(?:-->|\Z)", re.DOTALL)
_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]\n]++)\]:[ \t]++(\S.*)", re.MULTILINE)
_INDENT = re.compile(r"^(?:[^\S\n]|>)++", re.MULTILINE)
_REPAIRS = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        # What stands between fences is read like the rest.
        (r"\n(?:```|~~~).*", "\n"),
        # AsciiDoc's table borders and settings, its headings and its steps.
        (r"\n(?:\|={3,}+|\[(?:cols|options|%).*\]|:[\w-]++:(?: .*)?) *+$", "\n"),
        (r"\n(?:=(=)?=*+ ++(?=\w)|(\.)(?=[A-Z]\w++:? *+$))", lambda match: "\n## " if match.lastindex else "\n# "),
        (r"\n\. (?=\w)", "\n1. "),
        # A table needs no bars at its edges.
        (
            r"\n[^|\n]++\|.*+\n:?-++[-: ]*+\|[-:| ]*+$(?:\n[^|\n]*+\|.*+)*+",
            lambda match: match[0].replace("\n", "\n|"),
        ),
        # Plain text is underlined with box-drawing characters too.
        (r"\n(?:([━═]{3,}+)|─{3,}+) *+$", lambda match: "\n===" if match[1] else "\n---"),
        # An empty item gets a space for its text, or its dash would underline the line above.
        (r"\n-?([-*+]|\d{1,3}[.)]) *+$", r"\n\1 &#32;"),
        (r"\n(?:—-*+|(?<=\n\n)={3,}+) *+$", "\n---"),
        (r"\n(?!\* \* \*)(?:[-*+–—][^\S\n]++|[•·◦▪●▢☐] *+|-(?=[\w½¼¾]))(?:\[[ xX]\] ++)?", "\n- "),
        # Only a list that starts at 1 may interrupt a paragraph.
        (r"\n\d{1,3}[.)][^\S\n]", "\n1. "),
        (r"\n(#{2,6}+|#(?=[A-Z][^#\n]*+$))", r"\n\1 "),
    )
]
_HEADING_ID = re.compile(r" *+\{[#:][^{}]*+\}$")
_TABLE_RULE = re.compile(r"[|:\s-]+")
_LABEL_ENDS = (":", "**", "__")
# Editors wrap no line that is shorter.
_WRAPPED_FROM = 60
_MAX_NAME_WORDS = 5
_AMOUNT_FIRST = re.compile(rf"[*_]{{0,2}}[\d{FRACTION_SIGNS}]")


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt  # noqa: PLC0415

    # Not `table`, which drops the cells that the head has no column for.
    parser = MarkdownIt("zero", {"maxNesting": MAX_NESTING}).enable(["list", "heading", "lheading", "hr"])
    parser.disable(["inline", "text_join"])
    # The first parse builds the tables of rules, which no other thread may see half done.
    parser.parse("a")
    return parser


def starts_with_amount(text: str) -> bool:
    """Return whether a line opens with a number."""
    return _AMOUNT_FIRST.match(text) is not None


# An import reads each text twice in a row, the second time with more front matter.
@lru_cache(maxsize=1)
def split_blocks(markdown: str) -> tuple[Block, ...]:
    """Return a document's blocks in order."""
    # The line break in front lets the first line be repaired like any other.
    markdown = "\n" + _COMMENT.sub("", markdown).expandtabs(4)
    definitions = _DEFINITION.findall(markdown)
    references = {name.upper(): {"href": link_path(target), "title": ""} for name, target in definitions}
    lines = _DEFINITION.sub("", markdown).split("\n")
    repaired = _INDENT.sub("", "\n".join(lines))
    indents = [len(line) - len(bare) for line, bare in zip(lines, repaired.split("\n"), strict=True)]
    gaps = [True, *(len(line) == indent for line, indent in zip(lines, indents, strict=True))]
    for pattern, replacement in _REPAIRS:
        repaired = pattern.sub(replacement, repaired)

    blocks: list[Block] = []
    for block_type, source, line, level in _elements(repaired, gaps):
        _add(blocks, Block(block_type, source.strip(), level or indents[line], gaps[line], references))
    return tuple(_with_tables_read(blocks))


def _with_tables_read(blocks: list[Block]) -> Iterator[Block]:
    """Yield the blocks, with each row as lines of text, by the columns that its table's first row names."""
    columns: Columns | None = None
    for block, following in zip_longest(blocks, blocks[1:]):
        if block.type not in _IN_TABLE:
            columns = None
            yield block
            continue
        if (columns is None or block.after_gap) and (columns := columns_of(block.source)):
            yield replace(block, type=BlockType.TABLE_HEAD, source=row_texts(block.source, ())[0])
            continue
        below = following.source if following and following.type is BlockType.ROW else ""
        yield from (replace(block, source=text) for text in row_texts(block.source, columns, below))


def _elements(markdown: str, gaps: list[bool]) -> Iterator[tuple[BlockType, str, int, int]]:
    """Yield the type, the text and the line number of each element, and the level of a heading."""
    item = BlockType.BULLET
    tokens = _parser().parse(markdown)
    for index, token in enumerate(tokens):
        if token.map is None:
            continue
        line = token.map[0]
        if token.type == "list_item_open":
            # The parser would drop the rest of the file.
            if token.level + 1 >= MAX_NESTING:
                raise BrokenRecipeError("too_deep", limit=MAX_NESTING)
            item = BlockType.NUMBERED if token.info else BlockType.BULLET
        elif token.type == "hr":
            yield BlockType.RULE, "", line, 0
        elif token.type in ("heading_open", "paragraph_open"):
            first, *rest = tokens[index + 1].content.split("\n")
            is_underlined = token.markup in ("-", "=")
            # Under anything but a short name, dashes are meant as a rule.
            is_name = gaps[line] and not rest and _is_name(first, is_title=index == 0)
            if token.markup and not token.level and (is_name or not is_underlined):
                yield BlockType.HEADING, _HEADING_ID.sub("", first), line, int(token.tag[1])
                continue
            yield item if token.level else BlockType.TEXT, first, line, 0
            yield from ((BlockType.TEXT, text, number, 0) for number, text in enumerate(rest, line + 1))
            if is_underlined:
                yield BlockType.RULE, "", token.map[1] - 1, 0


def _is_name(text: str, *, is_title: bool) -> bool:
    """Return whether a line could be a heading, and is no step or ingredient."""
    if not text[:1].isalnum() or text.endswith("."):
        return False
    return is_title or (len(text.split()) <= _MAX_NAME_WORDS and not starts_with_amount(text))


def _add(blocks: list[Block], block: Block) -> None:
    """Add a block, or join a line of text to the item that it continues."""
    above = blocks[-1] if blocks else None
    if block.type is not BlockType.TEXT:
        blocks.append(block)
    elif block.source.startswith("|"):
        if not _TABLE_RULE.fullmatch(block.source):
            blocks.append(replace(block, type=BlockType.ROW))
        elif above and above.type is BlockType.ROW and not block.after_gap:
            above.type = BlockType.TABLE_HEAD
    elif above and above.is_item and _continues(above, block):
        above.source += f"{' ' if _is_wrapped(above, block) else '\n'}{block.source}"
    elif block.source:
        blocks.append(block)


def _continues(item: Block, line: Block) -> bool:
    if line.depth > item.depth + line.after_gap:
        return True
    if line.after_gap or line.source.endswith(_LABEL_ENDS):
        return False
    # Under a bullet, a line that starts with a number is an ingredient that lacks its own.
    return item.type is BlockType.NUMBERED or not line.source[:1].isnumeric()


def _is_wrapped(item: Block, line: Block) -> bool:
    """Return whether a line surely goes on where the item broke off."""
    last_line = item.source[-_WRAPPED_FROM:]
    is_full = len(last_line) == _WRAPPED_FROM and "\n" not in last_line
    is_open = any(last_line.count(opening) > last_line.count(closing) for opening, closing in ("()", "[]"))
    return line.depth > item.depth or is_full or is_open or last_line.endswith(",")
