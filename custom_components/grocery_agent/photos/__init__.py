"""Photos in and a picture out: receipts and meals read by a model, and the shopping list drawn by code."""
