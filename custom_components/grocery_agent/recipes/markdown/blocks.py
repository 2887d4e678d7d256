"""Splits Markdown into headings, list items and paragraphs.

This is laxer than CommonMark on purpose: people type lists with `•`, without a space, or without bullets.
"""

from dataclasses import dataclass
from enum import Enum, auto
import re


class Kind(Enum):
    """What a block is."""

    HEADING = auto()
    RULE = auto()
    BULLET = auto()
    NUMBERED = auto()
    ROW = auto()
    TABLE_HEAD = auto()
    # One line of a paragraph.
    TEXT = auto()


@dataclass(slots=True)
class Block:
    """A piece of a document, with its inline markup still on."""

    kind: Kind
    # An item keeps the line break before a line that may be an entry of its own.
    text: str
    # A heading's level, or another block's indent.
    depth: int = 0
    after_gap: bool = True

    @property
    def is_item(self) -> bool:
        """Return whether this is an entry of a list or table."""
        return self.kind in _ITEMS


_ITEMS = (Kind.BULLET, Kind.NUMBERED, Kind.ROW)
_MARKER = re.compile(
    r"""
      (?P<RULE>(?:(?:-\ *+){3,}+|(?:\*\ *+){3,}+|(?:_\ *+){3,}+|={3,}+|—-*+)$)
    | (?P<BULLET>(?:[-*+–—](?:\s++|$)|[•·◦▪●▢☐]\s*+|-(?=[\w½¼¾]))(?:\[[ xX]\]\s++)?)
    | (?P<NUMBERED>\d{1,3}[.)](?:\s++|$))
    | (?P<HEADING>\#{2,6}+\s*+|\#(?:\s++|$)|\#(?=[A-Z][^#]*+$))
    | (?P<ROW>\|)
    | (?P<skipped>```|~~~|\[[^\[\]]++\]:\s)
    """,
    re.VERBOSE,
)
_COMMENT = re.compile(r"<(?<!\\<)!--.*?(?:-->|\Z)", re.DOTALL)
# A bar in a link such as [[sauce|the sauce]] ends no cell.
_CELL_EDGE = re.compile(r"\|(?![^\[\]|]{0,200}+\]\])")
_TABLE_RULE = re.compile(r"[|:\s-]+")
_LABEL_ENDS = (":", "**", "__")
# Editors wrap no line that is shorter.
_WRAPPED_FROM = 60


def split_blocks(markdown: str) -> list[Block]:
    """Return a document's blocks in order."""
    blocks: list[Block] = []
    after_gap = True
    for line in _COMMENT.sub("", markdown).expandtabs(4).split("\n"):
        unindented = line.lstrip().removeprefix(">").lstrip()
        text = unindented.rstrip()
        if not text:
            after_gap = True
            continue
        indent = len(line) - len(unindented)
        marker = _MARKER.match(text)
        if marker is None:
            _add_text(blocks, Block(Kind.TEXT, text, indent, after_gap))
        elif marker.lastgroup != "skipped":
            block = Block(Kind[marker.lastgroup or ""], text[marker.end() :], indent, after_gap)
            _add_marked(blocks, block, marker[0])
        after_gap = False
    return blocks


def _add_text(blocks: list[Block], block: Block) -> None:
    if blocks and blocks[-1].is_item and _continues(blocks[-1], block):
        blocks[-1].text += f"{' ' if _is_wrapped(blocks[-1], block) else '\n'}{block.text}"
    else:
        blocks.append(block)


def _is_wrapped(item: Block, line: Block) -> bool:
    """Return whether a line surely goes on where the item broke off."""
    last_line = item.text[-_WRAPPED_FROM:]
    is_full = len(last_line) == _WRAPPED_FROM and "\n" not in last_line
    is_open = any(last_line.count(opening) > last_line.count(closing) for opening, closing in ("()", "[]"))
    return line.depth > item.depth or is_full or is_open or last_line.endswith(",")


def _continues(item: Block, line: Block) -> bool:
    if line.depth > item.depth + line.after_gap:
        return True
    if line.after_gap or line.text.endswith(_LABEL_ENDS):
        return False
    # Under a bullet, a line that starts with a number is an ingredient that lacks its own.
    return item.kind is Kind.NUMBERED or not line.text[0].isnumeric()


def _add_marked(blocks: list[Block], block: Block, marker: str) -> None:
    above = blocks[-1] if blocks and not block.after_gap else None
    if block.kind is Kind.HEADING:
        block.depth = marker.count("#")
        if (unclosed := block.text.rstrip("#")).endswith(" "):
            block.text = unclosed.rstrip()
    elif block.kind is Kind.RULE and above and marker[0] in "=-" and _can_be_underlined(above):
        above.kind, above.depth = Kind.HEADING, 1 if marker[0] == "=" else 2
        return
    elif block.kind is Kind.ROW:
        if _TABLE_RULE.fullmatch(block.text):
            if above and above.kind is Kind.ROW:
                above.kind = Kind.TABLE_HEAD
            return
        block.text = _CELL_EDGE.sub(" ", block.text.replace("\\|", "|"))
    blocks.append(block)


def _can_be_underlined(block: Block) -> bool:
    return block.kind is Kind.TEXT and block.after_gap and block.text[0].isalnum() and not block.text.endswith(".")
