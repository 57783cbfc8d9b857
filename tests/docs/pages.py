#!/usr/bin/env python3
"""Prints one fenced block of the manual. Usage: pages.py PAGE KIND NUMBER, such as: README.md sh 1"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = ["README.md", "CONTRIBUTING.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^ *(?P<fence>```+|~~~+)(?P<kind>[^\n]*)\n(?P<code>.*?)^ *(?P=fence)", re.M | re.S)


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def blocks(page, kind):
    return [block["code"] for block in FENCED.finditer(read(page)) if block["kind"] == kind]


if __name__ == "__main__":
    page, kind, number = sys.argv[1:]
    print(blocks(page, kind)[int(number) - 1], end="")
