"""These tests share the plans' small cookbook."""

from tests.plans.conftest import fridge, home  # noqa: F401
