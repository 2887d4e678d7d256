"""Find things in Picnic's pages: trees of widgets whose layout changes every few months."""

from collections.abc import Iterator
import re
from typing import Any, Final

type Node = dict[str, Any]

_MARKUP: Final = re.compile(r"#\([#\w]+\)|\*\*")


def nodes(tree: object, *, shown_only: bool = False) -> Iterator[Node]:
    """Yield every object in a tree in reading order, or only those that are not hidden."""
    stack = [tree]
    while stack:
        node = stack.pop()
        if isinstance(node, dict):
            # It may also be a condition, which only the app can work out.
            if shown_only and node.get("isHidden"):
                continue
            yield node
            stack.extend(reversed(node.values()))
        elif isinstance(node, list):
            stack.extend(reversed(node))


def body_of(page: Node) -> Node:
    """Return the widgets of a page, bare or wrapped. Raises KeyError for what is no page."""
    body: Node = page.get("layout", page)["body"]
    return body


def find(tree: object, *ids: str, shown_only: bool = False) -> Node:
    """Return the first node with one of these ids, or an empty one."""
    return next((node for node in nodes(tree, shown_only=shown_only) if node.get("id") in ids), {})


def texts(tree: object, style: str | None = None) -> list[str]:
    """Return the texts that a person would see, or only those in one style."""
    found = (
        " ".join(_MARKUP.sub("", node["markdown"]).split())
        for node in nodes(tree, shown_only=True)
        if isinstance(node.get("markdown"), str) and style in (None, node.get("textType"))
    )
    # A lone ">" is an arrow in Picnic's symbol font.
    return [text for text in found if text not in ("", ">")]


def context(node: Node, kind: str) -> Node | None:
    """Return what a node's analytics say of one kind of thing, such as a promotion."""
    for entry in (node.get("analytics") or {}).get("contexts") or ():
        if f"/{kind}/" in entry.get("schema", ""):
            return entry.get("data") or {}
    return None
