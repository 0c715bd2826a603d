"""Prints the tables of docs/performance.md: all of them, or those that the arguments name."""

import sys

from checking import bugs, check
from commands import commands, library
from searching import search
from solving import headline, shapes

PARTS = [check, bugs, headline, shapes, search, commands, library]
TABLES = {part.__name__: part for part in PARTS}

if not set(sys.argv[1:]) <= set(TABLES):
    sys.exit("Choose among: " + " ".join(TABLES))
for name in sys.argv[1:] or TABLES:
    TABLES[name]()
