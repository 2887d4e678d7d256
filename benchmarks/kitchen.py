"""How many lines a shopper corrects over half a year, beside a true kitchen that the agent cannot see."""

import argparse
import os
from pathlib import Path
import pickle
import subprocess
import sys
from tempfile import TemporaryDirectory

from tests.shared import DATA

from .kitchen_sim.cookbook import load_recipes
from .kitchen_sim.homes import HOMES, Life, deal
from .kitchen_sim.plain_sum import live_with_plain_sum
from .kitchen_sim.report import Outcomes, print_figures, print_weeks

ROOT = Path(__file__).parents[1]
WEEKS = 26


def live_with_agent(checkout: Path, lives: dict[str, Life]) -> Outcomes:
    """Return the outcomes with a checkout's integration. All else, the true kitchen included, is this checkout's."""
    with TemporaryDirectory() as folder:
        (Path(folder) / "custom_components").symlink_to(checkout.resolve() / "custom_components")
        worker = subprocess.run(
            [sys.executable, "-P", "-m", "benchmarks.kitchen_sim.worker"],
            input=pickle.dumps((lives, DATA / "catalogue")),
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{ROOT}", "PYTHONHASHSEED": "0"},
            check=False,
        )
    if worker.returncode:
        raise SystemExit(f"The run with {checkout} failed.")
    return pickle.loads(worker.stdout)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--home", choices=HOMES, action="append", help="only this home; may be repeated")
    parser.add_argument("--weeks", type=int, default=WEEKS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkout", type=Path, default=ROOT, help="run the integration of another checkout")
    parser.add_argument("--show", action="store_true", help="print each week's lines with their verdicts")
    arguments = parser.parse_args()
    if arguments.weeks < 1:
        parser.error("--weeks must be 1 or more")
    if not (arguments.checkout / "custom_components/grocery_agent").is_dir():
        parser.error(f"{arguments.checkout} holds no integration")
    return arguments


def main() -> None:
    """Run the benchmark."""
    arguments = _arguments()
    lives = {
        name: deal(setting, load_recipes(setting.language), arguments.seed, arguments.weeks)
        for name, setting in HOMES.items()
        if name in (arguments.home or HOMES)
    }
    outcomes = live_with_agent(arguments.checkout, lives)
    for name, life in lives.items() if arguments.show else ():
        print_weeks(name, life, outcomes[name])
    print_figures(f"Grocery Agent, seed {arguments.seed}", outcomes)
    # A country's homes eat the same dinners, and a plain sum knows no shop.
    by_country = {life.setting.country.lower(): life for life in lives.values()}
    print_figures("A plain sum of the recipes", {name: live_with_plain_sum(life) for name, life in by_country.items()})


if __name__ == "__main__":
    main()
