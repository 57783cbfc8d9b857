"""Reads the enums, structs, classes and functions of the public C++ headers, with their comments.

It knows only the plain C++ that those headers use, and stops at a type that it does not know.
"""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path

TOKEN = re.compile(r'//.*|"[^"\n]*"|[{}();,]|(?:[^{}();,/"]|/(?!/))+')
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
    "Order": "order",
    "AddedAgent": "added",
}
TEMPLATES = {"std::optional": "optional", "std::vector": "vector", "std::span": "span", "Result": "result"}
# These have forms of their own in each language.
SPECIAL_STRUCTS = {"Vec3", "Teams", "AddedAgent"}


@dataclass
class Statement:
    text: str = ""
    doc: str = ""
    body: "list[Statement] | None" = None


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


def read_scope(tokens: Iterator[str], separator: str = ";") -> list[Statement]:
    """Splits the tokens up to the closing brace into statements."""
    statements: list[Statement] = []
    current, depth = Statement(), 0
    for token in tokens:
        ended = False
        if token.startswith("///<"):
            owner = current if current.text.strip() else statements[-1]
            owner.doc += token[4:]
        elif token.startswith("///"):
            current.doc += token[3:]
        elif token.startswith("//"):
            pass
        elif token == "}" and depth == 0:
            break
        elif token == "{" and depth == 0 and re.search(r"\b(namespace|struct|class)\b[^(]*$", current.text):
            current.body = read_scope(tokens, "," if "enum " in current.text else ";")
            ended = True
        elif token == "{" and depth == 0 and re.search(r"(\)|const|noexcept|&)\s*$", current.text):
            read_scope(tokens)  # A function's body.
            ended = True
        elif token == separator and depth == 0:
            ended = True
        else:
            depth += (token in "({") - (token in ")}")
            current.text += token
        if ended:
            statements.append(current)
            current = Statement()
    return [
        Statement(" ".join(each.text.split()), " ".join(each.doc.split()), each.body)
        for each in statements + [current]
        if each.text.strip()
    ]


def public_part(statements: list[Statement], is_public: bool) -> Iterator[Statement]:
    for statement in statements:
        if label := re.match(r"(public|private): ", statement.text):
            is_public = label[1] == "public"
            statement.text = statement.text[label.end() :]
        if is_public and not re.search(r"\b(operator|friend|template|constexpr|inline)\b|^~", statement.text):
            yield statement


class Api:
    def __init__(self, paths: list[Path]) -> None:
        self.enums: dict[str, Enum] = {}
        self.structs: dict[str, Record] = {}
        self.classes: dict[str, Record] = {}
        self.ids: dict[str, Record] = {}
        self.aliases: dict[str, str] = {}
        self.functions: list[Function] = []
        statements: list[Statement] = []
        for path in paths:
            text = re.sub(r"^#.*|\[\[nodiscard\]\]", "", path.read_text(encoding="utf-8"), flags=re.M)
            for namespace in read_scope(iter(TOKEN.findall(text))):
                statements += public_part(namespace.body or [], True)
        for statement in statements:
            self._declare(statement)
        for statement in statements:
            self._define(statement)
        self.orders = re.findall(r"\w+", self.aliases["Order"].removeprefix("std::variant"))

    def _declare(self, statement: Statement) -> None:
        if alias := re.fullmatch(r"using (\w+) = (.*)", statement.text):
            self.aliases[alias[1]] = alias[2]
        head = re.match(r"(enum class|struct|class) (\w+)", statement.text)
        if not head or statement.body is None or head[2] in SPECIAL_STRUCTS:
            return
        if head[1] == "enum class":
            self.enums[head[2]] = Enum(head[2], statement.doc)
        else:
            table = self.structs if head[1] == "struct" else self.classes
            (self.ids if head[2].endswith("Id") else table)[head[2]] = Record(head[2], statement.doc)

    def _define(self, statement: Statement) -> None:
        if statement.body is None:
            if "(" in statement.text and not statement.text.startswith("using "):
                self.functions.append(self._function(statement))
            return
        name = re.findall(r"\w+", statement.text.removeprefix("enum "))[1]
        if name in self.enums:
            self._define_enum(self.enums[name], statement.body)
        elif name in self.structs:
            self._define_struct(self.structs[name], statement.body)
        elif name in self.classes:
            self._define_class(self.classes[name], statement.body)

    def _define_enum(self, enum: Enum, body: list[Statement]) -> None:
        value = -1
        for statement in body:
            name, _, given = statement.text.partition(" = ")
            value = int(given, 0) if given else value + 1
            enum.members.append(Enumerator(name, value, statement.doc))

    def _define_struct(self, struct: Record, body: list[Statement]) -> None:
        for statement in public_part(body, True):
            if not statement.text.startswith(struct.name + "("):
                struct.members.append(self._variable(statement.text, statement.doc))

    def _define_class(self, record: Record, body: list[Statement]) -> None:
        constructor = Function("create", "", [], Type("class", record.name), record.name, "constructor")
        self.functions.append(constructor)
        for statement in public_part(body, False):
            made = re.match(rf"(?:explicit )?{record.name}\((.*?)\)", statement.text)
            if not made:
                self.functions.append(self._function(statement, record.name))
            elif made[1].startswith(record.name + "&&"):
                record.copyable = False
            elif f"{record.name}&" not in made[1]:
                constructor.doc = statement.doc
                constructor.parameters = self._parameters(made[1] and made[1] + " = {}")

    def _function(self, statement: Statement, owner: str = "") -> Function:
        parts = re.fullmatch(r"(static )?(.*?) (\w+)\((.*)\)( const)?( noexcept)?", statement.text)
        if not parts:
            raise SystemExit(f"The bindings' generator cannot read: {statement.text}")
        role = "static" if parts[1] else "query" if parts[5] else "method" if owner else "function"
        return Function(parts[3], statement.doc, self._parameters(parts[4]), self.type(parts[2]), owner, role)

    def _parameters(self, text: str) -> list[Variable]:
        return [self._variable(each.text) for each in read_scope(iter(TOKEN.findall(text)), ",")]

    def _variable(self, text: str, doc: str = "") -> Variable:
        parts = re.fullmatch(r"([^={(]*) (\w+)(?: = (.*)|(\{.*\}))?", text)
        if not parts:
            raise SystemExit(f"The bindings' generator cannot read: {text}")
        return Variable(parts[2], self.type(parts[1]), parts[3] or parts[4] or "", doc)

    def type(self, text: str) -> Type:
        text = text.strip()
        if text in KINDS:
            return Type(KINDS[text], text)
        mutable = text.endswith("&") and not text.startswith("const ")
        name = text.removeprefix("const ").removesuffix("&")
        if name in KINDS or name in NUMBERS:
            return Type(KINDS.get(name, "number"), name)
        if name in self.aliases:
            return self.type(self.aliases[name])
        if (optional := re.fullmatch(r"std::optional<(\w+)>", name)) and optional[1] in self.classes:
            return Type("class", optional[1])  # A pointer to an object can be null already.
        if (template := re.fullmatch(r"([\w:]+)<(.*)>", name)) and template[1] in TEMPLATES:
            kind = TEMPLATES[template[1]]
            writes = mutable or (kind == "span" and not template[2].startswith("const "))
            return Type(kind, name, self.type(template[2]), writes)
        tables: dict[str, Container[str]] = {
            "enum": self.enums,
            "struct": self.structs,
            "class": self.classes,
            "id": self.ids,
        }
        for kind, table in tables.items():
            if name in table:
                return Type(kind, name, mutable=mutable)
        raise SystemExit(f"The bindings' generator does not know the type {text}")
