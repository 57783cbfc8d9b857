"""Checks that docs/reference.md has each public header, and each public name in the section of its header."""

import re
import unittest

from headers import TOKEN, read_scope
from pages import ROOT, read

TYPE = re.compile(r"(enum class|struct|class) (\w+)$|(enum class) (\w+) :")


def public(statements, is_public=True):
    """Unlike the bindings' generator, this keeps what is inline, constexpr or a template."""
    for statement in statements:
        if label := re.match(r"(public|private): ", statement.text):
            is_public = label[1] == "public"
        if is_public and not re.search(r"\b(operator|friend)\b", statement.text):
            yield statement


def name_of(statement):
    """The word before the parameters or the value, or else the last."""
    text = re.sub(r"template <.*?> (?=constexpr)", "", statement.text)
    return re.findall(r"\w+", re.split(r"[({=]", text)[0])[-1]


def declarations(header):
    """Yields each name with its kind and the names of its members."""
    text = re.sub(r"^#.*|\[\[nodiscard\]\]", "", header, flags=re.M)
    for namespace in read_scope(iter(TOKEN.findall(text))):
        for statement in public(namespace.body):
            if statement.body is None:
                yield name_of(statement), "other", []
            elif head := TYPE.search(statement.text):
                kind, name = filter(None, head.groups())
                members = map(name_of, public(statement.body, kind != "class"))
                yield name, kind, [member for member in members if member != name]


def faults(file, header, reference):
    section = next((part for part in reference.split("\n## ") if f"(../include/harrier/{file})" in part), None)
    if section is None:
        return [f"{file} is not linked"]
    found = []
    for name, kind, members in declarations(header):
        if kind == "struct" and members:
            fields = ", ".join(f"`{member}`" for member in members)
            if f"| `{name}` | {fields}" not in section:
                found.append(f"the row of {name} must begin with {fields}")
        else:
            found += [f"{word} is missing" for word in [name, *members] if f"`{word}`" not in section]
    return found


class Reference(unittest.TestCase):
    def test_has_every_public_name(self):
        for path in sorted(ROOT.glob("include/harrier/*.hpp")):
            with self.subTest(path.name):
                self.assertEqual(faults(path.name, read(path), read("docs/reference.md")), [])

    def test_new_names_are_noticed(self):
        header = """namespace harrier {
            inline constexpr float tau = 6;
            using Rope = std::function<bool(int)>;
            [[nodiscard]] inline float cross(Vec3 a, Vec3 b = {}) { return 0; }
            enum class Up : std::uint8_t { z, y, sideways };
            struct Vec3 { float y = 0; float x{}; };
            class Kite { public: Kite(); void fly(); private: int height_; };
        }"""
        reference = read("docs/reference.md")
        missing = [fault.removesuffix(" is missing") for fault in faults("vec3.hpp", header, reference)]
        row = "the row of Vec3 must begin with `y`, `x`"
        self.assertEqual(missing, ["tau", "Rope", "cross", "sideways", row, "Kite", "fly"])
        self.assertEqual(faults("kite.hpp", header, reference), ["kite.hpp is not linked"])


if __name__ == "__main__":
    unittest.main()
