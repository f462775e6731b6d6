"""Plumbing that any app may use. It imports none of them."""
