"""Reads the enums, structs, classes and functions of the public C++ headers, with their comments.

It stops at a type that the bindings have no form for.
"""

from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path

import cpp
from cpp import ClangType, Cursor, Kind

NUMBERS = {
    "float": "float",
    "double": "double",
    "int": "int32_t",
    "std::int32_t": "int32_t",
    "std::int64_t": "int64_t",
    "std::uint8_t": "uint8_t",
    "std::uint16_t": "uint32_t",
    "std::uint32_t": "uint32_t",
    "std::uint64_t": "uint64_t",
}
KINDS = {
    "void": "void",
    "bool": "bool",
    "Vec3": "vec3",
    "std::string": "string",
    "const char*": "text",
    "Sight": "callback",
    "ParallelFor": "callback",
    "OrderFunction": "callback",
    "Order": "order",
    "AddedAgent": "added",
}
TEMPLATES = {"std::optional": "optional", "std::vector": "vector", "std::span": "span", "Result": "result"}
# These have forms of their own in each language.
SPECIAL_STRUCTS = {"Vec3", "Teams", "AddedAgent"}


@dataclass
class Type:
    kind: str
    name: str  # As C++ spells it, without `const` and `&`.
    inner: "Type | None" = None
    mutable: bool = False  # A reference or a span through which the call writes.

    @property
    def item(self) -> "Type":
        """What a list, an optional or a result holds. Any other type is its own item."""
        return self.inner or self


@dataclass
class Variable:
    """A field or a parameter."""

    name: str
    type: Type
    default: str = ""
    doc: str = ""


@dataclass
class Enumerator:
    name: str
    number: int
    doc: str = ""


@dataclass
class Enum:
    name: str
    doc: str
    members: list[Enumerator] = field(default_factory=list)


@dataclass
class Record:
    """A struct, a class or a handle."""

    name: str
    doc: str
    members: list[Variable] = field(default_factory=list)
    copyable: bool = True


@dataclass
class Function:
    name: str
    doc: str
    parameters: list[Variable]
    returns: Type
    owner: str = ""
    role: str = "function"  # Or "constructor", "static", "method" or "query", which is a const method.
    c_name: str = ""  # The plan chooses these two.
    short_name: str = ""


def public_headers(root: Path) -> list[Path]:
    """Those of the runtime. The level readers have bindings of their own."""
    return sorted(path for path in root.glob("include/harrier/*.hpp") if path.name != "io.hpp")


class Api:
    def __init__(self, paths: list[Path]) -> None:
        self.enums: dict[str, Enum] = {}
        self.structs: dict[str, Record] = {}
        self.classes: dict[str, Record] = {}
        self.ids: dict[str, Record] = {}
        self.aliases: dict[str, ClangType] = {}
        self.functions: list[Function] = []
        declarations = [each for each in cpp.parse(paths) if each.spelling not in SPECIAL_STRUCTS]
        for declaration in declarations:
            self._declare(declaration)
        for declaration in declarations:
            self._define(declaration)
        self.orders = [cpp.spelling(each) for each in cpp.template_arguments(self.aliases["Order"])]

    def _declare(self, cursor: Cursor) -> None:
        name = cursor.spelling
        if cursor.kind == Kind.TYPE_ALIAS_DECL:
            self.aliases[name] = cursor.underlying_typedef_type
        elif cursor.kind == Kind.ENUM_DECL:
            members = [Enumerator(each.spelling, each.enum_value, cpp.comment(each)) for each in cpp.members(cursor)]
            self.enums[name] = Enum(name, cpp.comment(cursor), members)
        elif cursor.kind == Kind.CLASS_DECL:
            self.classes[name] = Record(name, cpp.comment(cursor))
        elif cursor.kind == Kind.STRUCT_DECL:
            (self.ids if name.endswith("Id") else self.structs)[name] = Record(name, cpp.comment(cursor))

    def _define(self, cursor: Cursor) -> None:
        if cursor.kind == Kind.FUNCTION_DECL and not cpp.is_inline(cursor):
            self.functions.append(self._function(cursor))
        elif cursor.kind == Kind.CLASS_DECL:
            self._define_class(self.classes[cursor.spelling], cursor)
        elif cursor.spelling in self.structs:
            fields = [each for each in cpp.members(cursor) if each.kind == Kind.FIELD_DECL]
            self.structs[cursor.spelling].members = [self._variable(each) for each in fields]

    def _define_class(self, record: Record, cursor: Cursor) -> None:
        constructor = Function("create", "", [], Type("class", record.name), record.name, "constructor")
        self.functions.append(constructor)
        for member in cpp.members(cursor):
            if member.kind == Kind.CXX_METHOD:
                self.functions.append(self._function(member, record.name))
            elif member.is_move_constructor():
                record.copyable = False
            elif member.kind == Kind.CONSTRUCTOR and not member.is_copy_constructor():
                # One constructor stands for both: the default one, and the one that takes a definition.
                constructor.doc = cpp.comment(member)
                constructor.parameters = [self._variable(each) for each in member.get_arguments()]
                for parameter in constructor.parameters:
                    parameter.default = "{}"

    def _function(self, cursor: Cursor, owner: str = "") -> Function:
        role = "static" if cursor.is_static_method() else "query" if cursor.is_const_method() else "method"
        parameters = [self._variable(each) for each in cursor.get_arguments()]
        returns = self._type(cursor.result_type)
        return Function(cursor.spelling, cpp.comment(cursor), parameters, returns, owner, role if owner else "function")

    def _variable(self, cursor: Cursor) -> Variable:
        return Variable(cursor.spelling, self._type(cursor.type), cpp.initializer(cursor), cpp.comment(cursor))

    def _type(self, of: ClangType) -> Type:
        name, mutable = cpp.spelling(of), cpp.is_writable_reference(of)
        if name in KINDS or name in NUMBERS:
            return Type(KINDS.get(name, "number"), name)
        if name in self.aliases:
            return self._type(self.aliases[name])
        if kind := TEMPLATES.get(name.partition("<")[0]):
            argument = cpp.template_arguments(cpp.referred_to(of))[0]
            inner = self._type(argument)
            if kind == "optional" and inner.kind == "class":
                return inner  # A pointer to an object can be null already.
            return Type(kind, name, inner, mutable or (kind == "span" and not argument.is_const_qualified()))
        tables: dict[str, Container[str]] = {
            "enum": self.enums,
            "struct": self.structs,
            "class": self.classes,
            "id": self.ids,
        }
        for kind, table in tables.items():
            if name in table:
                return Type(kind, name, mutable=mutable)
        raise SystemExit(f"The bindings' generator does not know the type {name}")
