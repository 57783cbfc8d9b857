"""Writes the JavaScript package's structs and calls, in the terms of its src/values.js and src/bind.js."""

import re

from headers import NUMBERS, Function, Record, Type, Variable
from plan import LISTS, SCALARS, STALE_WHEN, Plan, answer_of, is_output, snake
from text import code, fill

# WebAssembly has no threads here, a shot's status is explained by the error that it throws, and src/custom.js
# defines orders.
LEFT_OUT = {"hr_thread_pool", "hr_aim_status_is_invalid", "hr_world_define_order"}
# Their value is of use even when the status is `unreachable`.
VALUE_WITH_STATUS = {"hr_graph_follower_next_point", "hr_waypoint_graph_nearest_node"}
FLAGS = {"Blocks", "DebugLayer"}


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def calls(plan: Plan) -> list[Function]:
    up = Function("up", "Which axis is height.", [], Type("enum", "Up"), "Level", "query")
    up.c_name, up.short_name = "hr_level_up", "up"
    return [function for function in plan.calls + [up] if function.c_name not in LEFT_OUT]


def members(struct: Record) -> list[Variable]:
    return [member for member in struct.members if member.type.name != "ParallelFor"]


def arguments(function: Function) -> list[Variable]:
    return [parameter for parameter in function.parameters if not is_output(parameter)]


def changed_structs(plan: Plan) -> list[str]:
    """The plain values that calls update in place."""
    return list(
        dict.fromkeys(
            each.type.name
            for function in plan.calls
            for each in function.parameters
            if each.type.kind == "struct" and each.type.mutable
        )
    )


def kind(of: Type, home: str = "", filled: bool = False) -> str:
    """How a value lies in memory. `home` is the way to the structs and enums from the file being written."""
    if of.kind == "number":
        return "kinds." + ("uint16" if of.name == "std::uint16_t" else NUMBERS[of.name].removesuffix("_t"))
    if of.kind in ("struct", "enum"):
        return home + of.name
    if of.kind in LISTS:
        return f"kinds.{'buffer' if filled else 'list'}({kind(of.item, home)})"
    if of.kind == "class":
        return f"kinds.object(() => classes.{of.name}, 'hr_{snake(of.name)}_destroy')"
    if of.kind == "string":
        return "kinds.textBuffer()" if filled else "kinds.text"
    return "kinds." + {"callback": "sight"}.get(of.kind, of.kind)


def field(plan: Plan, owner: str, name: str, of: Type) -> str:
    offsets = {slot.name: slot.offset for slot in plan.layouts[owner]}
    if of.kind == "struct":
        inner = ", ".join(
            f"{camel(each.name)}: {field(plan, owner, f'{name}_{each.name}', each.type)}"
            for each in members(plan.api.structs[of.name])
        )
        return f"kinds.{'target' if of.name == 'Target' else 'group'}({{ {inner} }})"
    if of.kind == "optional":
        return f"kinds.optional({offsets['has_' + name]}, {field(plan, owner, name, of.item)})"
    if of.kind == "order":
        return f"kinds.innerOrder({offsets[name + '_type']}, {offsets[name]}, orders)"
    return f"field({offsets[name]}, {kind(of, filled=plan.is_filled(owner, of))})"


def structs(plan: Plan, template: str) -> str:
    lines: list[str] = []
    done: set[str] = set()

    def define(name: str) -> None:
        if name in done:
            return
        done.add(name)
        fields, last = members(plan.api.structs[name]), plan.layouts[name][-1]
        for each in fields:
            if each.type.kind in LISTS and each.type.item.kind == "struct":
                define(each.type.item.name)
        lines.append(f"export const {name} = kinds.struct('hr_{snake(name)}_init', {last.offset + last.size}, {{")
        for each in fields:
            lines.extend(code(f"{camel(each.name)}: {field(plan, name, each.name, each.type)},", "  "))
        lines.extend(["});", ""])

    for name in plan.layouts:
        define(name)
    enums = [
        line
        for name, enum in plan.api.enums.items()
        for line in code(
            f"export const {name} = kinds.{'flags' if name in FLAGS else 'choice'}"
            f"({{ {', '.join(f'{each.name}: {each.number}' for each in enum.members)} }});"
        )
    ]
    return fill(template, enums=enums, orders=[", ".join(plan.api.orders)], structs=lines)


def usual(parameter: Variable) -> str:
    default = parameter.default
    if parameter.type.kind == "enum":
        return f"'{default.split('::')[-1]}'"
    return {"{}": "0", "INT64_MAX": "Number.MAX_SAFE_INTEGER"}.get(default, default.removesuffix("f"))


def parameter_form(parameter: Variable) -> str:
    of = parameter.type
    if of.kind == "order":
        return "forms.asOrder(structs.orders)"
    inner = kind(of.item, "structs.")
    if of.kind == "class" or (of.kind in SCALARS and of.kind != "vec3"):
        return f"forms.byValue({inner}{', ' + usual(parameter) if parameter.default else ''})"
    if of.kind == "span":
        return f"forms.{'filled' if of.mutable else 'asList'}({inner})"
    if of.kind in ("optional", "callback") or parameter.default:
        return f"forms.orNull({inner})"
    return f"forms.{'updated' if of.mutable else 'byAddress'}({inner})"


def answer_form(plan: Plan, function: Function) -> str:
    answer = answer_of(function)
    if answer is None:
        return "forms.nothing"
    if function.role == "constructor":
        return f"forms.created('hr_{snake(function.owner)}_destroy')"
    if function.name == "hash":
        return "forms.one(kinds.hash)"
    if answer.kind == "added":
        return "forms.first(kinds.id, kinds.bool)"
    if answer.kind == "optional":
        return f"forms.ifFound({kind(answer.item, 'structs.')})"
    if answer.kind in LISTS and answer.item.kind == "vector":
        return "forms.outlines()"
    form = f"forms.one({kind(answer, 'structs.', filled=True)})"
    held = [each.type.name for each in plan.api.structs[answer.name].members] if answer.kind == "struct" else []
    if "AimStatus" in held:
        return f"forms.aimed({form}, structs.AimStatus)"
    if function.c_name in STALE_WHEN:
        return f"forms.evenIfStale({form})"
    if function.c_name in VALUE_WITH_STATUS:
        return f"forms.besideStatus({form})"
    return f"forms.withStatus({form})" if "Status" in held else form


def argument_name(parameter: Variable) -> str:
    return "count" if parameter.type.kind == "span" and parameter.type.mutable else camel(parameter.name)


def binding(plan: Plan, function: Function) -> str:
    name, owner = camel(function.short_name), function.owner
    parameters = [f"{argument_name(each)}: {parameter_form(each)}" for each in arguments(function)]
    if function.role == "constructor":
        parameters.insert(0, "this: () => undefined")
    elif function.role in ("method", "query"):
        changes = str(function.role == "method").lower()
        parameters.insert(0, f"'the object': forms.self(() => {owner}, {changes})")
    title = f"new {owner}" if function.role == "constructor" else f"{owner}.{name}" if owner else name
    return f"bind('{title}', '{function.c_name}', {{ {', '.join(parameters)} }}, {answer_form(plan, function)})"


def define_class(plan: Plan, record: Record) -> list[str]:
    own = [function for function in calls(plan) if function.owner == record.name]
    if record.copyable:
        copy = Function("copy", "", [], Type("class", record.name), record.name, "query")
        copy.c_name, copy.short_name = f"hr_{snake(record.name)}_copy", "copy"
        own.append(copy)
    lines = [line for each in own for line in code(f"const {camel(each.c_name[3:])} = {binding(plan, each)};")]
    lines += ["", f"export class {record.name} extends Owned {{"]
    for function in own:
        names, bound = [argument_name(each) for each in arguments(function)], camel(function.c_name[3:])
        head = f"{camel(function.short_name)}({', '.join(names)})"
        with_this = f"{bound}({', '.join(['this'] + names)})"
        lines += code(
            {
                "constructor": f"constructor({', '.join(names)}) {{ super(); {with_this}; }}",
                "static": f"static {head} {{ return {bound}({', '.join(names)}); }}",
            }.get(function.role, f"{head} {{ return {with_this}; }}"),
            "  ",
        )
    return lines + ["}", f"classes.{record.name} = {record.name};", ""]


def api(plan: Plan, template: str) -> str:
    functions = [
        line
        for function in calls(plan)
        if not function.owner
        for line in code(f"export const {camel(function.short_name)} = {binding(plan, function)};")
    ]
    functions += [
        f"export const make{name} = (options = {{}}) => forms.completed('make{name}', structs.{name}, options);"
        for name in changed_structs(plan)
    ]
    return fill(
        template,
        functions=functions,
        classes=[line for record in plan.api.classes.values() for line in define_class(plan, record)],
    )
