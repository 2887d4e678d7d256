"""The parts of the kitchen benchmark."""
