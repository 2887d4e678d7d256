"""Actions on plans, ratings and picks."""
