"""Checks the table after `swift build --build-tests`, or writes its page: python3 -m scripts.apple_api [page]"""

import argparse
import sys

from . import checks, page, table

parser = argparse.ArgumentParser(prog="python3 -m scripts.apple_api", description="Keeps the table of Apple's API.")
parser.add_argument("job", nargs="?", choices=("check", "page"), default="check")
if parser.parse_args().job == "page":
    page.FILE.write_text(page.text(table.read()))
    sys.exit(0)
problems = checks.problems_of_the_build()
print("\n".join(problems) or "The table agrees with the modules and their tests.")
sys.exit(1 if problems else 0)
