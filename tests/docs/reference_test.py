"""Checks that docs/reference.md has each public header, and each public name in the section of its header."""

import tempfile
import unittest
from pathlib import Path

import cpp
from pages import ROOT, read

TYPES = (cpp.Kind.STRUCT_DECL, cpp.Kind.CLASS_TEMPLATE, cpp.Kind.CLASS_DECL, cpp.Kind.ENUM_DECL)
STRUCTS = TYPES[:2]


def faults(file, declarations, reference):
    section = next((part for part in reference.split("\n## ") if f"(../include/harrier/{file})" in part), None)
    if section is None:
        return [f"{file} is not linked"]
    found = []
    for declaration in declarations:
        name = declaration.spelling
        inside = cpp.members(declaration) if declaration.kind in TYPES else []
        members = [each.spelling for each in inside if each.spelling != name]
        if declaration.kind in STRUCTS and members:
            fields = ", ".join(f"`{member}`" for member in members)
            if f"| `{name}` | {fields}" not in section:
                found.append(f"the row of {name} must begin with {fields}")
        else:
            found += [f"{word} is missing" for word in [name, *members] if f"`{word}`" not in section]
    return found


class Reference(unittest.TestCase):
    def test_has_every_public_name(self):
        paths = sorted(ROOT.glob("include/harrier/*.hpp"))
        declarations = cpp.parse(paths)
        for path in paths:
            own = [each for each in declarations if cpp.file_of(each) == path]
            with self.subTest(path.name):
                self.assertEqual(faults(path.name, own, read("docs/reference.md")), [])

    def test_new_names_are_noticed(self):
        text = """namespace harrier {
            inline constexpr float tau = 6;
            using Rope = bool (*)(int);
            [[nodiscard]] inline float cross(float a, float b = {}) { return 0; }
            enum class Up : char { z, y, sideways };
            struct Vec3 { float y = 0; float x{}; };
            class Kite { public: Kite(); void fly(); private: int height_; };
        }"""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "vec3.hpp"
            path.write_text(text)
            header = cpp.parse([path])
        reference = read("docs/reference.md")
        missing = [fault.removesuffix(" is missing") for fault in faults("vec3.hpp", header, reference)]
        row = "the row of Vec3 must begin with `y`, `x`"
        self.assertEqual(missing, ["tau", "Rope", "cross", "sideways", row, "Kite", "fly"])
        self.assertEqual(faults("kite.hpp", header, reference), ["kite.hpp is not linked"])


if __name__ == "__main__":
    unittest.main()
