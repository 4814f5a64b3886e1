"""Lists what is wrong with the table, after `swift build --build-tests`: python3 -m scripts.apple_api"""

import sys

from . import interface, references, table
from .checks import Audit

problems = Audit(table.read(), interface.declarations(interface.graphs()), references.used_by_tests()).problems()
print("\n".join(sorted(problems)) or "The table agrees with the modules and their tests.")
sys.exit(1 if problems else 0)
