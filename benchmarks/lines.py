"""How many labelled ingredient lines are read right, and how fast beside ingredient-parser-nlp."""

import json
from pathlib import Path
import shutil
import statistics
import subprocess
import sys

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from tests.shared import DATA, Row, read_lines, read_rows, score

from .scoring import argument_parser, write_rows

PEER = "ingredient-parser-nlp==2.10.0"
ENVIRONMENTS = Path(__file__).parents[1] / ".venv"
PEER_ENVIRONMENT = ENVIRONMENTS / "ingredient-parser"
PEER_SECONDS = 300
PASSES = 7


class PeerError(Exception):
    """The peer could not be installed or run."""


def run(*command: str | Path, stdin: str | None = None) -> str:
    """Return what a command prints."""
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=PEER_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired) as err:
        raise PeerError(err) from err
    if done.returncode:
        raise PeerError(done.stderr[-1500:].strip())
    return done.stdout


def read_lines_with_peer(rows: list[Row]) -> tuple[list[Row], float]:
    """Return the peer's answers and processor time, from an environment of its own."""
    uv = shutil.which("uv") or ENVIRONMENTS / "tools/bin/uv"
    if not PEER_ENVIRONMENT.exists():
        run(uv, "venv", "--python", sys.executable, PEER_ENVIRONMENT)
    run(uv, "pip", "install", "--python", PEER_ENVIRONMENT, PEER)
    texts = json.dumps([row["text"] for row in rows])
    # -P keeps this folder's modules from shadowing the peer's.
    output = run(PEER_ENVIRONMENT / "bin/python", "-P", Path(__file__).with_name("lines_peer.py"), stdin=texts)
    result = json.loads(output.splitlines()[-1])
    return [{"id": row["id"], **answer} for row, answer in zip(rows, result["answers"], strict=True)], result["seconds"]


def report(parser: str, rows: list[Row], answers: list[Row], seconds: float) -> None:
    """Print one parser's speed, and its accuracy where the lines have labels."""
    scores = score("lines", rows, answers) if all("check" in row for row in rows) else None
    shares = [f"{language} {share['right']:.3f} of {share['of']}" for language, share in (scores or {}).items()]
    print(f"{parser}: {len(rows) / seconds:,.0f} lines a second", *shares, sep="; ")


def main() -> None:
    """Run the benchmark."""
    parser = argument_parser(__doc__, DATA / "lines/lines.jsonl")
    parser.add_argument("--no-peer", action="store_true", help="leave out ingredient-parser-nlp")
    arguments = parser.parse_args()
    rows = read_rows(arguments.input)
    # A pass takes a fraction of a second, which one hiccup would distort. Each has a new vocabulary, which
    # remembers no word or name yet.
    passes = [read_lines(rows, load_vocabulary.__wrapped__()) for _ in range(PASSES)]
    answers, seconds = passes[0][0], statistics.median(seconds for _, seconds in passes)
    if arguments.answers:
        write_rows(arguments.answers, answers)
    report("Grocery Agent", rows, answers, seconds)
    print(f"Lines that get a food: {sum(answer['food'] is not None for answer in answers) / len(rows):.3f}")
    if arguments.no_peer:
        return
    try:
        peer_answers, peer_seconds = read_lines_with_peer(rows)
    except PeerError as err:
        print(f"{PEER} did not run, so there is no comparison. On first use it downloads NLTK's tagger.\n{err}")
        return
    report(PEER, rows, peer_answers, peer_seconds)
    print(f"Grocery Agent is {peer_seconds / seconds:.1f} times as fast.")


if __name__ == "__main__":
    main()
