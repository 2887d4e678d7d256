"""The forms that set up and change the household, its shops and its models."""
