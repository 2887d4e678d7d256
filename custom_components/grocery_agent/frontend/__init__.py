"""The cards, and the websocket commands that feed them."""
