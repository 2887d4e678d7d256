"""Local shops for a browser, and the Chromium that visits them."""
