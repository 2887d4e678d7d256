"""Importing photos of receipts and meals."""
