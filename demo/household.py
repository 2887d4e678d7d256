"""The sample household's shopping habits."""

import csv
from datetime import date, timedelta
import io

WEEKS = 16
# Names in English, Dutch and German, the amount, the price, and how many weeks apart it is bought.
HABITS = (
    (("milk", "melk", "Milch"), 3, "l", 3.57, 1),
    (("bread", "brood", "Brot"), 2, "count", 4.38, 1),
    (("bananas", "bananen", "Bananen"), 6, "count", 1.79, 1),
    (("yoghurt", "yoghurt", "Joghurt"), 1000, "g", 1.49, 1),
    (("apples", "appels", "Äpfel"), 1, "kg", 2.49, 2),
    (("eggs", "eieren", "Eier"), 10, "count", 3.19, 2),
    (("peanut butter", "pindakaas", "Erdnussbutter"), 350, "g", 2.79, 3),
    (("coffee", "koffie", "Kaffee"), 500, "g", 7.49, 3),
    (("rice", "rijst", "Reis"), 1, "kg", 2.29, 5),
    (("toilet paper", "toiletpapier", "Toilettenpapier"), 12, "count", 6.99, 4),
)
LANGUAGES = ("en", "nl", "de")


def sample_orders(today: date, language: str) -> str:
    """Return a CSV of weekly orders that ends a week ago."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("date", "name", "quantity", "unit", "price"))
    for weeks_ago in range(WEEKS, 0, -1):
        for index, (names, quantity, unit, price, every) in enumerate(HABITS):
            if (weeks_ago + index) % every == 0:
                writer.writerow(
                    (today - timedelta(weeks=weeks_ago), names[LANGUAGES.index(language)], quantity, unit, price)
                )
    return text.getvalue()
