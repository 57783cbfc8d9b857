"""Writes the JavaScript package's TypeScript declarations."""

import re

from headers import Enum, Function, Record, Type
from js_api import FLAGS, VALUE_WITH_STATUS, argument_name, arguments, calls, camel, changed_structs, members
from plan import LISTS, Plan, answer_of, snake, with_default
from text import code, fill, js_comment

# These are declared in the template.
BY_HAND = {"hr_world_configure"}
# A call that fails throws, so these clauses about its value do not hold.
AFTER_FAILURE = r", and (then )?the value is [^.]*|, and then sees nothing| After a failure the value is [^.]*\."
# These calls differ from C++'s.
COMMENTS = {
    "hr_world_read_states": "The states of all agents, in a stable order. For many, `readArrays` is faster.",
    "hr_sample_arc": "Points on the flight of a shot aimed with `def`, at even times from the muzzle to `shot.time`.",
}


class Writer:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.enumerators = {each.name for enum in plan.api.enums.values() for each in enum.members}

    def comment(self, doc: str, indent: str = "") -> list[str]:
        def respell(match: re.Match[str]) -> str:
            if match[1] in self.enumerators or match[1].endswith("_"):
                return match[0]
            return f"`{camel(match[1]).replace('::', '.')}`"

        doc = re.sub(AFTER_FAILURE, "", doc).replace("Combine them with `|`", "Combine them in a list")
        return js_comment(re.sub(r"`([^`]*)`", respell, doc), indent)

    def struct_name(self, name: str, given: bool) -> str:
        """A struct that goes both ways has a loose form to give, and a full form that comes back."""
        if name not in self.plan.inputs & self.plan.outputs:
            return name
        if name.endswith("Def"):
            return name if given else "Full" + name
        return name + "Init" if given else name

    def type(self, of: Type, given: bool) -> str:
        if of.kind == "struct":
            return "AgentId | Target" if of.name == "Target" else self.struct_name(of.name, given)
        if of.kind == "optional":
            return self.type(of.item, given)
        if of.kind in LISTS and of.item.name == "std::uint8_t":
            return "Bytes" if given else "Uint8Array"
        if of.kind in LISTS:
            item = self.type(of.item, given)
            return f"ReadonlyArray<{item}>" if given else f"{item}[]"
        if of.name in FLAGS and given:
            return f"{of.name} | readonly {of.name}[]"
        if of.kind == "callback":
            return "Sight" if given else "WalkingSight"
        return {
            "number": "number",
            "bool": "boolean",
            "string": "string",
            "text": "string",
            "added": "AgentId",
            "vec3": "Vector" if given else "Vec3",
        }.get(of.kind, of.name)

    def interface(self, struct: Record, given: bool) -> list[str]:
        lines = self.comment(struct.doc) + [f"export interface {self.struct_name(struct.name, given)} {{"]
        if struct.name in self.plan.api.orders:
            lines.append(f"  type: '{snake(struct.name)}';")
        for member in members(struct):
            is_wide = member.name == "seed" or (member.type.name == "std::uint64_t" and member.name == "clock")
            type_name = "number | bigint" if is_wide else self.type(member.type, given)
            mark = "?" if given or member.type.kind == "optional" else ""
            lines += self.comment(with_default(member) if given else member.doc, "  ")
            lines.append(f"  {camel(member.name)}{mark}: {type_name};")
        return lines + ["}", ""]

    def returned(self, function: Function) -> str:
        answer = answer_of(function)
        for each in function.parameters:
            if each.type.kind == "span" and each.type.mutable:
                return self.type(each.type, False)
        if answer is None or function.name == "hash":
            return "string" if answer else "void"
        value = self.type(answer, False)
        if function.c_name in VALUE_WITH_STATUS:
            return f"{{ status: 'ok' | 'unreachable'; value: {value} }}"
        return f"{value} | undefined" if answer.kind == "optional" else value

    def signature(self, function: Function, indent: str = "") -> list[str]:
        parameters = []
        for each in arguments(function):
            name = argument_name(each)
            type_name = "number" if name == "count" else self.type(each.type, not each.type.mutable)
            parameters.append(f"{name}{'?' if each.default else ''}: {type_name}")
        tail = f"({', '.join(parameters)})"
        start = {"function": "export function ", "static": "static "}.get(function.role, "")
        line = (
            f"constructor{tail};"
            if function.role == "constructor"
            else f"{start}{camel(function.short_name)}{tail}: {self.returned(function)};"
        )
        return self.comment(COMMENTS.get(function.c_name, function.doc), indent) + code(line, indent)

    def enum(self, enum: Enum) -> list[str]:
        lines = self.comment(enum.doc) + [f"export type {enum.name} ="]
        for member in enum.members:
            lines += self.comment(member.doc, "  ") + [f"  | '{member.name}'"]
        return lines[:-1] + [lines[-1] + ";", ""]

    def declare_class(self, record: Record) -> list[str]:
        lines = self.comment(record.doc) + [f"export class {record.name} extends Owned {{"]
        for function in calls(self.plan):
            if function.owner == record.name and function.c_name not in BY_HAND:
                lines += self.signature(function, "  ")
        return lines + ([f"  copy(): {record.name};"] if record.copyable else []) + ["}", ""]


def declarations(plan: Plan, template: str) -> str:
    writer, api = Writer(plan), plan.api
    types = [
        line
        for record in api.ids.values()
        for line in writer.comment(record.doc) + [f"export type {record.name} = number;", ""]
    ]
    types += [line for name, enum in api.enums.items() if name != "OrderType" for line in writer.enum(enum)]
    for name, struct in api.structs.items():
        types += writer.interface(struct, True) if name in plan.inputs else []
        types += writer.interface(struct, False) if name in plan.outputs else []
    types += [f"export type Order = {' | '.join(api.orders)};"]
    functions = [line for each in calls(plan) if not each.owner for line in writer.signature(each) + [""]]
    for name in changed_structs(plan):
        functions += [
            f"/** A plain {name} with every field set, for the calls that change one. */",
            f"export function make{name}(options?: {name}Init): {name};",
            "",
        ]
    queries = [f"'{camel(each.short_name)}'" for each in plan.calls if each.owner == "World" and each.role == "query"]
    return fill(
        template,
        types=types,
        functions=functions,
        queries=[f"  | {each}" for each in queries],
        classes=[line for record in api.classes.values() for line in writer.declare_class(record)],
    )
