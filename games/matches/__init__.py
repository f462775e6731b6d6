"""Saved matches. This is the only code that changes one."""
