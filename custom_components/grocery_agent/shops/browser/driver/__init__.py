"""Driving a page in the browser."""
