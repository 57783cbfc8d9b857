"""Lays out generated code."""

import textwrap

NOTICE = "// Made by scripts/generate-bindings from the C++ headers. Do not edit."
WIDTH = 110


def wrapped(line: str, first: str = "", rest: str = "") -> list[str]:
    return textwrap.wrap(
        line, WIDTH, initial_indent=first, subsequent_indent=rest, break_long_words=False, break_on_hyphens=False
    )


def code(line: str, indent: str = "") -> list[str]:
    """A line of code, broken after commas where it is long."""
    joined = line.replace(", ", ",\1").replace(" ", "\0").replace("\1", " ")
    return [each.replace("\0", " ") for each in wrapped(joined, indent, indent + "    ")]


def c_comment(doc: str, indent: str = "") -> list[str]:
    return wrapped(doc, indent + "/// ", indent + "/// ")


def js_comment(doc: str, indent: str = "") -> list[str]:
    if len(f"{indent}/** {doc} */") <= WIDTH:
        return [f"{indent}/** {doc} */"] if doc else []
    return [indent + "/**", *wrapped(doc, indent + " * ", indent + " * "), indent + " */"]


def fill(template: str, **parts: list[str]) -> str:
    """The template, with each `@name@` replaced by its lines."""
    for name, lines in parts.items():
        template = template.replace(f"@{name}@", "\n".join(lines).strip("\n"))
    return template.replace("@notice@", NOTICE)
