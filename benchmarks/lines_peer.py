"""Times ingredient-parser-nlp. Runs in that package's own environment: lines in as JSON, answers out as JSON."""

import json
import sys
import time
from typing import Any

from ingredient_parser import parse_ingredient  # type: ignore[import-not-found]


def answer(text: str) -> dict[str, Any]:
    """Return the peer's first amount and its names."""
    parsed = parse_ingredient(text, separate_names=False, string_units=True)
    amount = parsed.amount[0] if parsed.amount else None
    amount = getattr(amount, "amounts", [amount])[0]
    return {
        "quantity": None if amount is None or isinstance(amount.quantity, str) else float(amount.quantity),
        "unit": amount and str(amount.unit),
        "name": " ".join(name.text for name in parsed.name),
    }


def main() -> None:
    """Parse every line once, after a first call that loads the model."""
    texts = json.load(sys.stdin)
    answer("1 onion")
    start = time.process_time()
    answers = [answer(text) for text in texts]
    print(json.dumps({"seconds": time.process_time() - start, "answers": answers}))


if __name__ == "__main__":
    main()
