"""The small cookbook of the plans' tests."""

from tests.plans.conftest import fridge, home  # noqa: F401
