"""Each action once, shared by services, chat tools and cards."""
