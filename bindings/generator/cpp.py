"""Asks libclang what the public headers declare."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

from clang import cindex  # type: ignore[import]

Cursor: TypeAlias = cindex.Cursor
Kind = cindex.CursorKind
ClangType: TypeAlias = cindex.Type


def parse(paths: list[Path]) -> list[Cursor]:
    """What the headers declare for users, header by header. Stops at their first error."""
    text = "".join(f'#include "{path}"\n' for path in paths)
    flags = ["-std=c++20", f"-I{paths[0].parent.parent}"]
    quickly = cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
    unit = cindex.Index.create().parse("all.cpp", flags, [("all.cpp", text)], quickly)
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= diagnostic.Error:
            raise SystemExit(str(diagnostic))
    spaces = [each for each in unit.cursor.get_children() if each.spelling == "harrier"]
    return [each for path in paths for space in spaces if file_of(space) == path for each in members(space)]


def file_of(cursor: Cursor) -> Path:
    return Path(cursor.location.file.name)


def members(scope: Cursor) -> Iterator[Cursor]:
    """The public declarations in a namespace, a type or an enum that have a name of their own."""
    for each in scope.get_children():
        if each.kind == Kind.NAMESPACE:
            yield from members(each) if each.spelling != "detail" else ()
        elif each.kind in (Kind.STRUCT_DECL, Kind.CLASS_DECL) and not each.is_definition():
            continue
        elif each.access_specifier != cindex.AccessSpecifier.PRIVATE and each.kind.is_declaration():
            if re.fullmatch(r"\w+", each.spelling) and each.kind != Kind.TEMPLATE_TYPE_PARAMETER:
                yield each


def comment(cursor: Cursor) -> str:
    return " ".join(re.sub(r"///<?", "", cursor.raw_comment or "").split())


def initializer(variable: Cursor) -> str:
    """The default of a field or a parameter, as it is written."""
    text = file_of(variable).read_bytes()[variable.location.offset : variable.extent.end.offset].decode()
    return " ".join(text.split()).removeprefix(variable.spelling).removeprefix(" = ")


def is_inline(function: Cursor) -> bool:
    return any(token.spelling in ("inline", "constexpr") for token in function.get_tokens())


def is_writable_reference(of: ClangType) -> bool:
    return bool(of.kind == cindex.TypeKind.LVALUEREFERENCE and not of.get_pointee().is_const_qualified())


def referred_to(of: ClangType) -> ClangType:
    return of.get_pointee() if of.kind == cindex.TypeKind.LVALUEREFERENCE else of


def spelling(of: ClangType) -> str:
    """As the headers spell it, without `const` and `&`."""
    value = referred_to(of)
    text: str = value.spelling.replace("harrier::", "").replace(" *", "*")
    return text.removeprefix("const ") if value.is_const_qualified() else text


def template_arguments(of: ClangType) -> list[ClangType]:
    return [of.get_template_argument_type(index) for index in range(of.get_num_template_arguments())]
