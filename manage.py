#!/usr/bin/env python
"""Run a Spellroom command from a checkout."""

from config.cli import main

if __name__ == "__main__":
    main()
