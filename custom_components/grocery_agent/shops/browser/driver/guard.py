"""What may be pressed, and where the tab may go. No site's description can widen this."""

from dataclasses import dataclass
from enum import StrEnum
import re
from typing import Final

from yarl import URL

from ..site import Site


class Press(StrEnum):
    """Everything that the agent ever presses."""

    ADD = "add"
    PLUS = "plus"
    MINUS = "minus"
    CART = "cart"
    SHARE = "share"
    CLOSE = "close"


# A stepper's sign is often one glyph of an icon font, or a drawing without text.
_TEXTS: Final = {
    Press.ADD: re.compile(r"\+? ?add(?: to cart)? ?\+?"),
    Press.PLUS: re.compile(r".?"),
    Press.MINUS: re.compile(r".?"),
    Press.CART: re.compile(r"[\d ]*(?:(?:my |view )?cart|items?)(?:items?|[₹\d., ])*"),
    Press.SHARE: re.compile(r"(?:. )?share(?: cart)?"),
    Press.CLOSE: re.compile(r"[×✕✖x]|close|dismiss|not now|no,? thanks|maybe later"),
}
_BUYING: Final = re.compile(r"\b(?:pay|payments?|proceed|check ?out|orders?|buy|confirm|slots?|subscribe)\b")
_BUYING_ADDRESS: Final = re.compile(r"\b(?:check ?out|pay|payments?|orders?)\b")
_WORD_BREAK: Final = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
# Requests whose addresses match these are held until `may_request` has passed them.
HELD_PATTERNS: Final = ("*pay*", "*Pay*", "*order*", "*Order*", "*heck*ut*")


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """What lies under the point that is about to be clicked."""

    x: float
    y: float
    text: str
    # Its aria-label or title.
    hint: str
    # The words of the buttons and links that it is a part of, short of a product's own card.
    enclosing: str
    # In a frame, or in a part of the site that is marked never to be pressed.
    fenced: bool


def may_press(press: Press, target: Target) -> bool:
    """Return whether a target is the control it is meant to be, and no part of one that buys."""
    if target.fenced or _BUYING.search(f"{target.text} {target.hint} {target.enclosing}".lower()):
        return False
    said = (target.text, target.hint) if target.hint and len(target.text) <= 1 else (target.text,)
    return any(_TEXTS[press].fullmatch(words.lower()) for words in said)


def may_request(site: Site, url: URL, *, method: str, is_page: bool) -> bool:
    """Return whether the tab may load a page or send a request. This is the second guard, behind `may_press`."""
    buys = _BUYING_ADDRESS.search(_WORD_BREAK.sub(" ", f"{url.host} {url.path}").lower())
    if is_page:
        return site.owns(url) and not buys
    return method in ("GET", "HEAD", "OPTIONS") or not buys
