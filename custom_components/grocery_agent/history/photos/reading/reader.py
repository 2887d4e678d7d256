"""Have a photo read in at most two calls: the fast model's, and the main model's if the checks fail."""

from typing import Final

from ....errors import InputError, ModelError
from ....models.model import PDF, Attachment, Model, ModelUnavailableError, Tier
from ..photo import PhotoKind
from .prompt import Reading, Setting, question_about, reading_of

# Tills round a cash total to five cents, and do not always print that.
_ROUNDING_CENTS: Final = 2
# Within this share of the total, a price was misread and the goods are right all the same.
_NEAR: Final = 0.05


class PdfNotTakenError(InputError):
    """The household's model reads images only."""


async def async_read(model: Model, attachments: tuple[Attachment, ...], setting: Setting) -> Reading:
    """Return the better reading, which may still not add up. Raise ModelError when there is none."""
    if not model.takes_pdf and any(attachment.media_type == PDF for attachment in attachments):
        raise PdfNotTakenError("pdf_not_taken")

    async def async_ask(tier: Tier, hint: str = "") -> Reading:
        return reading_of(await model.async_ask(question_about(attachments, setting, hint), tier), setting.today)

    try:
        first = await async_ask(Tier.FAST)
    except ModelUnavailableError:
        raise
    except ModelError:
        return await async_ask(Tier.MAIN)
    if first.kind is not PhotoKind.RECEIPT or (adds_up(first) and first.day):
        return first
    try:
        second = await async_ask(Tier.MAIN, _retry_hint(first))
    except ModelError as err:
        if isinstance(err, ModelUnavailableError) and not nearly_adds_up(first):
            raise
        return first
    return min(second, first, key=_gap)


def adds_up(receipt: Reading) -> bool:
    """Return whether a receipt's lines come to its total."""
    return _gap(receipt) <= _ROUNDING_CENTS


def nearly_adds_up(receipt: Reading) -> bool:
    """Return whether a receipt is read well enough to count without a person's check."""
    return adds_up(receipt) or _gap(receipt) <= _NEAR * abs(receipt.total_cents or 0)


def _gap(receipt: Reading) -> float:
    if receipt.total_cents is None or not receipt.lines:
        return float("inf")
    return abs(receipt.sum_cents - receipt.total_cents)


def _retry_hint(receipt: Reading) -> str:
    if adds_up(receipt):
        return "An earlier reading found no date up to today. Look for it, minding the order of day and month."
    return (
        "In an earlier reading the lines did not add up to the total. Look for a line that was missed, read twice or"
        " given the wrong sign. Do not make up a line or change a price to make it fit."
    )
