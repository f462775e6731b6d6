"""The drawings that the card sprites and the portraits are built from. `python -m art` rebuilds them."""
