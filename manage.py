#!/usr/bin/env python3
"""The `circolo` command, for a checkout."""

from config.cli import main

if __name__ == "__main__":
    main()
