"""How many of the pack sizes that shops state are read."""

import random

from custom_components.grocery_agent.food.amounts.sizes import parse_size
from tests.shared import DATA, Row, catalogues

from .scoring import argument_parser, write_rows


def answer(row: Row) -> Row:
    """Return what a product's size is read as."""
    size = parse_size(row["size"])
    reading = {"quantity": size.amount.quantity, "unit": size.amount.unit, "pieces": size.pieces} if size else {}
    return {"id": row["id"], "size": row["size"], **reading}


def main() -> None:
    """Run the benchmark."""
    parser = argument_parser(__doc__, DATA / "catalogue")
    parser.add_argument("--sample", type=int, default=0, help="print this many different sizes, to check by eye")
    arguments = parser.parse_args()
    everything: list[Row] = []
    for shop, rows in catalogues(arguments.input):
        answers = [answer(row) for row in rows]
        everything += answers
        print(f"{shop}: {sum('unit' in read for read in answers) / len(rows):.4f} of {len(rows):,} read")
    print(f"all: {sum('unit' in read for read in everything) / len(everything):.4f} of {len(everything):,} read")
    different = list({read["size"].partition(" (1 ")[0]: read for read in everything}.values())
    for read in random.Random(0).sample(different, min(arguments.sample, len(different))):
        print(read["size"], "->", read.get("quantity"), read.get("unit"), read.get("pieces") or "")
    if arguments.answers:
        write_rows(arguments.answers, everything)


if __name__ == "__main__":
    main()
