"""The ledger, and the orders, deliveries and photos that go into it."""
