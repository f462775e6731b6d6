"""The drawings that the card sprites are built from. `python -m art` rebuilds them."""
