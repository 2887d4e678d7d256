"""The formats that recipes come in, each mapped onto one model."""
