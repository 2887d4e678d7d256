"""Price history, bargains and comparing shops."""
