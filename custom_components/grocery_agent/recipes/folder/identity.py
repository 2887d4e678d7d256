"""Recognises a recipe file that was moved or renamed, and a web page under another form of its address."""

from collections import Counter, defaultdict
from collections.abc import Mapping
import posixpath
import re
from zlib import crc32

from yarl import URL

from ..recipe import Recipe

_WORDS = re.compile(r"[^\W\d_]+")
_TRACKING = re.compile(r"utm_.*|fbclid|gclid|mc_[ce]id|igshid")
# The share of its ingredients that a recipe must keep, with and without its title or file name.
_ALIKE_WHEN_NAMED = 0.5
_ALIKE = 0.8


def fingerprint(recipe: Recipe) -> str:
    """Return short hashes of the title and of each ingredient's words, which new amounts leave unchanged."""
    lines = {_hash(" ".join(_WORDS.findall(ingredient.text))) for ingredient in recipe.ingredients}
    return " ".join([_hash(recipe.title), *sorted(lines)])


def _hash(text: str) -> str:
    return f"{crc32(text.casefold().encode()) >> 8:06x}"


def find_moves(known: Mapping[str, str], recipes: Mapping[str, Recipe]) -> dict[str, str]:
    """Return the new id of each known recipe that has gone and clearly turned up under another id.

    `known` should hold every recipe of the previous scan, or one that was always there may pass for a moved one.
    """
    gone = {old: known[old] for old in known if old not in recipes}
    if not gone:
        return {}
    arrived = {new: fingerprint(recipe) for new, recipe in recipes.items() if new not in known}
    # An untouched recipe is found by its whole fingerprint, so that moving a large folder stays cheap.
    holders: defaultdict[str, list[str]] = defaultdict(list)
    for new, hashes in arrived.items():
        for part in {hashes, *hashes.split()}:
            holders[part].append(new)

    scores: list[tuple[float, str, str]] = []
    for old, hashes in gone.items():
        shared = Counter(holders.get(hashes) or (new for part in hashes.split() for new in holders.get(part, ())))
        scores += [(_likeness(old, hashes, new, arrived[new]), old, new) for new, _ in shared.most_common(10)]
    return _best_pairs([score for score in scores if score[0]])


def _likeness(old: str, old_hashes: str, new: str, new_hashes: str) -> float:
    (old_title, *old_lines), (new_title, *new_lines) = old_hashes.split(), new_hashes.split()
    kept = len(set(old_lines) & set(new_lines)) / max(len(old_lines), len(new_lines), 1)
    names = (old_title == new_title) + (posixpath.basename(old) == posixpath.basename(new))
    return kept + names if kept >= (_ALIKE_WHEN_NAMED if names else _ALIKE) else 0


def _best_pairs(scores: list[tuple[float, str, str]]) -> dict[str, str]:
    moves: dict[str, str] = {}
    taken = set()
    for _, old, new in sorted(scores, key=lambda score: (-score[0], score)):
        if old not in moves and new not in taken:
            moves[old] = new
            taken.add(new)
    return moves


def page_identity(source: str | None) -> str | None:
    """Return a page's address without its scheme and tracking, or None for a source that is no address."""
    try:
        url = URL(source or "")
        host = url.host
    except ValueError:
        return None
    if not host:
        return None
    query = sorted((key, value) for key, value in url.query.items() if not _TRACKING.fullmatch(key))
    return f"{host.removeprefix('www.')}:{url.explicit_port}{url.path.rstrip('/')}?{query}"
