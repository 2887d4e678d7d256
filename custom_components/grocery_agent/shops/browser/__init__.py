"""Shops that are driven through their websites, in a browser that the household runs."""
