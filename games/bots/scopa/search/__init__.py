"""The compiled search behind `master`. Importing any module here loads numba."""
