"""What is kept of a shop's failures."""

import logging

from custom_components.grocery_agent.cart.failures import FAILURES_KEPT, FailureLog, shape_of
from custom_components.grocery_agent.errors import ShopUnavailableError


def test_an_error_is_kept_without_its_message(caplog):
    caplog.set_level(logging.DEBUG)
    log, error = FailureLog("shop"), ShopUnavailableError("browser_unreachable", address="attic.local")
    error.__cause__ = OSError("attic.local")
    log.record("connect", error, {"street": "Dorpsstraat"}, status=502)
    [failure] = log.as_diagnostics()
    assert failure["errors"] == ["ShopUnavailableError browser_unreachable", "OSError"]
    assert (failure["status"], failure["answer"]) == (502, {"$": "dict", "$.street": "str"})
    assert "browser_unreachable" in caplog.text
    assert "attic" not in caplog.text
    assert "Dorpsstraat" not in caplog.text


def test_a_repeat_pushes_out_no_other_failure():
    log = FailureLog("shop")
    for request in [*map(str, range(FAILURES_KEPT)), *["search"] * 36]:
        log.record(request, ValueError())
    assert [(each["request"], each["times"]) for each in log.as_diagnostics()] == [
        *((str(number), 1) for number in range(1, FAILURES_KEPT)),
        ("search", 36),
    ]


def test_a_shape_hides_keys_that_are_data():
    answer = {"rows": [{"price": 1}, {"price": None}], "by_id": {"s1010": 1, "sam@example.com": 2, "Utrecht": 3}}
    assert shape_of(answer) == {
        "$": "dict",
        "$.rows": "list",
        "$.rows[]": "dict",
        "rows[].price": "NoneType | int",
        "$.by_id": "dict",
        "by_id.*": "int",
    }


def test_a_deep_page_has_a_short_shape():
    page = {"name": "Feta"}
    for _ in range(2000):
        page = {"child": page}
    assert shape_of(page) == {"$": "dict", "$.child": "dict", "child.child": "dict", "child.name": "str"}
