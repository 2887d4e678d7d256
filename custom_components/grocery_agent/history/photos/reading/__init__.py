"""Having a model read a photo."""
