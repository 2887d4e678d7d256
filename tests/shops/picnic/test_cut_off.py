"""Cut a fill off at each request in turn. One more call must leave exactly the right cart."""

from collections import Counter
from copy import deepcopy
from itertools import count

import pytest

from demo.stand_ins.picnic.account import PESTO_PASTA, Account
from demo.stand_ins.picnic.server import Fault

THEIRS = {"Courgette": 1, "Filterkoffie": 2, "Cherrytomaten": 1}
LOOSE = {"Courgette": 2, "Filterkoffie": 2, "Cherrytomaten": 1, "Spaghetti": 1, "Feta": 1}
# The onions are at home, the tomatoes in the cart already, and the pesto is swapped by a rule.
RECIPE = {"Penne": 1, "Verse pesto": 1, "Courgette": 2}


class Rehearsal:
    """Plays the same fill over and over from the same start."""

    def __init__(self, shopper, disk):
        self.shopper, self.picnic, self.disk = shopper, shopper.picnic, disk

    async def prepare(self):
        self.shopper.rules("always_at_home: [onion, oil]\nsubstitutions: {pesto: fresh pesto}")
        await self.shopper.set_up()
        await self.shopper.cook(f"picnic:{PESTO_PASTA}", "pasta")
        self.start = deepcopy(self.disk)
        # The searches are part of what is cut off.
        self.start.pop("grocery_agent.offers.picnic", None)

    async def boot_from(self, disk):
        """Start again from what was on the disk, as after a power cut."""
        hass, entry = self.shopper.home.hass, self.shopper.home.entry
        self.picnic.on_request = lambda path: None
        await hass.config_entries.async_unload(entry.entry_id)
        self.disk.clear()
        self.disk.update(deepcopy(disk))
        await hass.config_entries.async_setup(entry.entry_id)
        await self.shopper.settle()

    async def fill_until(self, cut, fault):
        """Confirm with everything failing from a request on. Return the disk as it was then, if that request came."""
        Account.__init__(self.picnic)
        for name, packs in THEIRS.items():
            self.picnic.put(name, packs)
        await self.boot_from(self.start)
        requests, at_cut = count(1), []

        def on_request(path):
            if (number := next(requests)) == cut:
                at_cut.append(deepcopy(self.disk))
                return fault
            return Fault.REFUSE if number > cut else None

        self.picnic.on_request = on_request
        await self.shopper.act("confirm_plan")
        self.picnic.on_request = lambda path: None
        return at_cut[0] if at_cut else None


@pytest.mark.parametrize(
    ("fault", "crash", "checkout", "honours_selection"),
    [
        (Fault.BLOCK, False, False, True),
        (Fault.APPLY_THEN_FAIL, False, False, False),
        (Fault.APPLY_THEN_FAIL, True, False, True),
        (Fault.APPLY_THEN_FAIL, True, True, True),
    ],
    ids=["block", "lost answer", "crash", "crash and checkout"],
)
async def test_one_more_call_finishes_the_fill(
    new_shopper, picnic, hass_storage, fault, crash, checkout, honours_selection
):
    picnic.honours_selection = honours_selection
    picnic.second_assign_doubles = honours_selection
    rehearsal = Rehearsal(new_shopper, hass_storage)
    await rehearsal.prepare()
    for cut in count(1):
        if (disk := await rehearsal.fill_until(cut, fault)) is None:
            break
        ordered = Counter()
        if checkout:
            ordered = picnic.names() + picnic.names(PESTO_PASTA)
            new_shopper.check_out()
        if crash:
            await rehearsal.boot_from(disk)
        elif fault is Fault.BLOCK:
            await new_shopper.pass_days(1 / 96)

        assert (await new_shopper.act("confirm_plan"))["status"] == "filled", cut
        if checkout:
            # A recipe that was ordered before its swap keeps its own pesto.
            total = ordered + picnic.names() + picnic.names(PESTO_PASTA)
            total["Verse pesto"] += total.pop("Groene pesto", 0)
            assert total == Counter(LOOSE) + Counter(RECIPE), cut
        else:
            assert (picnic.names(), picnic.names(PESTO_PASTA)) == (LOOSE, RECIPE), cut
        await new_shopper.act("cancel_plan")
        assert (picnic.names(), picnic.names(PESTO_PASTA)) == ({} if checkout else THEIRS, {}), cut
    assert cut > 15
