"""From a need to a product and packs; prices."""
