"""The household's recipes folder."""
