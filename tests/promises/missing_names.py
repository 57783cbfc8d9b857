#!/usr/bin/env python3
"""Fails if a public type, field, constant or function is spelled in none of the frozen programs."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "bindings/generator"))

from headers import Api


def words(pattern):
    text = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob(pattern))
    text = re.sub(r"//.*", "", text)
    started = re.findall(r"(?:START|STRUCT)\((\w+)", text)
    return set(re.findall(r"\w+", text)) | {f"{name}_init" for name in started}


api = Api(sorted(path for path in ROOT.glob("include/harrier/*.hpp") if path.name != "io.hpp"))
cpp = {function.name for function in api.functions if function.role != "constructor"}
for record in (api.enums | api.structs | api.classes | api.ids).values():
    cpp |= {record.name} | {member.name for member in record.members}
c = {word for word in words("include/harrier/harrier.h") if word.startswith(("hr_", "HR_"))}

missing = (cpp - words("tests/promises/programs/*.cpp")) | (c - words("tests/promises/programs/*.c"))
if missing:
    sys.exit("No program in tests/promises/programs uses: " + " ".join(sorted(missing)))
