"""Times reading the ledger, an order history and the rules: scripts/bench files [CSV]."""

import argparse
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import count
import os
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
import time
import tracemalloc

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.ledger.ledger import TICK, Entry, EntryItem, EntryKind, Ledger
from custom_components.grocery_agent.history.orders.csv_file import read_orders
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.rules.file.file import RulesFile

WEEKS = 520
FIRST_DAY = date(2017, 1, 7)
DEFAULT_CSV = Path(__file__).parents[2] / "shared/data/restock/household.csv"


def ten_years() -> Iterator[Entry]:
    """Yield 30,160 items: each week 28 ticks, and a receipt of 30 lines that holds those too."""
    random = Random(1)
    names = [food.names[ENGLISH][0] for food in load_vocabulary()][:400]
    for week in range(WEEKS):
        day = FIRST_DAY + timedelta(weeks=week)
        basket = random.sample(names, 30)
        for name in basket[:28]:
            yield Entry(f"tick-{week}-{name}", EntryKind.ORDER, day, TICK, (EntryItem(name),))
        items = tuple(EntryItem(name, 250 * random.randint(1, 4), "g", random.randint(50, 500)) for name in basket)
        yield Entry(f"receipt-{week}", EntryKind.RECEIPT, day + timedelta(days=1), "Corner Shop", items)


def report(label: str, job: Callable[[], object]) -> None:
    """Print the median processor time of seven runs."""
    seconds = []
    for _ in range(7):
        start = time.process_time()
        job()
        seconds.append(time.process_time() - start)
    print(f"{label:<52}{median(seconds) * 1000:9.2f} ms")


def time_ledger(path: Path) -> None:
    """Time a first reading, an unchanged file and one more tick."""
    vocabulary, ledger, ticks = load_vocabulary(), Ledger(path), count()
    ledger.append(ten_years())
    report("ledger of 30,160 items: first reading", lambda: Ledger(path).read(vocabulary, ENGLISH))

    def tick() -> None:
        day = FIRST_DAY + timedelta(weeks=WEEKS)
        ledger.append([Entry(f"new-{next(ticks)}", EntryKind.ORDER, day, TICK, (EntryItem("milk"),))])
        ledger.read(vocabulary, ENGLISH)

    report("  append a tick and read again", tick)
    os.utime(path, (0, 0))
    report("  read again, unchanged", lambda: ledger.read(vocabulary, ENGLISH))
    tracemalloc.start()
    ledger = Ledger(path)
    purchases = ledger.read(vocabulary, ENGLISH).purchases
    print(f"  holds {tracemalloc.get_traced_memory()[0] / 1e6:.1f} MB for {len(purchases):,} purchases")
    tracemalloc.stop()


def time_rules(path: Path) -> None:
    """Time the rules as set-up writes them."""
    vocabulary, rules = load_vocabulary(), RulesFile(path)
    rules.create(ENGLISH, {})
    report("rules: first reading", lambda: RulesFile(path).read(vocabulary, ENGLISH, lambda _: False))
    report("  read again, unchanged", lambda: rules.read(vocabulary, ENGLISH, lambda _: False))


def main() -> None:
    """Print every figure."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", nargs="?", type=Path, default=DEFAULT_CSV)
    orders = parser.parse_args().csv
    with TemporaryDirectory() as folder:
        time_ledger(Path(folder, "ledger.jsonl"))
        time_rules(Path(folder, "rules.yaml"))
    if orders.exists():
        report(f"{orders.name}: {len(read_orders(orders, ENGLISH)):,} rows", lambda: read_orders(orders, ENGLISH))


if __name__ == "__main__":
    main()
