"""Pure decisions: the menu, what is running low, what to buy and in which packs."""
