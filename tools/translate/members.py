"""Spells out what C++ provides unasked: a struct's constructor and its copying."""

from dataclasses import replace
from pathlib import PurePosixPath

from .copies import functions_of
from .names import snake
from .tree import (
    Assign,
    Copy,
    Declare,
    Expression,
    Function,
    Member,
    Module,
    New,
    Node,
    Notes,
    Overwrite,
    Record,
    Return,
    Role,
    Scalar,
    Statement,
    Type,
    Variable,
    default_of,
    name_of,
    own,
    walk,
)

CLONE = "clone"
COPY_FROM = "copyFrom"


def add_members(modules: list[Module], also_cloned: str) -> None:
    """Adds only those that are used. Records named `also_cloned` can be cloned in any case."""
    records = [record for module in modules for record in module.records]
    initials = [field.initial for record in records for field in record.fields if field.initial]
    nodes: list[Node] = list(walk(initials))
    nodes += [node for function in functions_of(modules) for node in walk(function.body)]

    built = {node.type for node in nodes if isinstance(node, New) and node.arguments}
    overwritten = {node.target.type for node in nodes if isinstance(node, Overwrite)}
    cloned = {node.type for node in nodes if isinstance(node, Copy)}
    cloned |= {record for record in records if record.name == also_cloned}
    for kind in [*cloned, *overwritten]:
        cloned |= changed_parts_of(kind)

    for record in records:
        if record in built and record.is_aggregate:
            add_constructor(record)
        if record in cloned:
            add_clone(record)
        if record in overwritten:
            add_copy_from(record)


def changed_parts_of(kind: Type) -> set[Type]:
    fields = kind.fields if isinstance(kind, Record) else []
    parts = {field.type for field in fields if field.changed}
    return parts.union(*(changed_parts_of(part) for part in parts))


def new_variable(name: str, kind: Type, role: Role, record: Record) -> Variable:
    return Variable(name=name, where=record.where, type=kind, role=role)


def new_method(name: str, record: Record) -> Function:
    return Function(name=name, where=record.where, module=record.module, owner=record)


def copy_of(source: Member) -> Expression:
    return Copy(source.type, source) if source.variable.changed else source


def field_of(holder: Variable, field: Variable) -> Member:
    return Member(field.type, name_of(holder), field)


def add_constructor(record: Record) -> None:
    constructor = record.constructor = new_method(record.name, record)
    if record.base:
        base = new_variable(record.base.name.lower(), record.base, Role.PARAMETER, record)
        constructor.parameters.append(base)
        constructor.body += [Assign(own(each), field_of(base, each)) for each in record.base.fields]
    for field in record.fields:
        parameter = new_variable(field.name, field.type, Role.PARAMETER, record)
        parameter.initial, field.initial = field.initial, None
        constructor.parameters.append(parameter)
        constructor.body.append(Assign(own(field), name_of(parameter)))


def add_clone(record: Record) -> None:
    method = new_method(CLONE, record)
    method.result = record
    values = [copy_of(own(field)) for field in record.fields]
    if record.constructor:
        method.body = [Return(New(record, values))]
    else:
        copy = new_variable("copy", record, Role.LOCAL, record)
        steps: list[Statement] = [
            Assign(field_of(copy, f), v) for f, v in zip(record.fields, values)
        ]
        method.body = [Declare(copy, New(record, [])), *steps, Return(name_of(copy))]
    record.methods.append(method)


def add_copy_from(record: Record) -> None:
    method = new_method(COPY_FROM, record)
    other = new_variable("other", record, Role.PARAMETER, record)
    method.parameters = [other]
    method.body = [Assign(own(field), copy_of(field_of(other, field))) for field in record.fields]
    record.methods.append(method)


def split_interface(modules: list[Module], name: str, implementation: str, about: str) -> None:
    """Makes a class's public methods an interface in the top folder, which a game can implement."""
    module, interface = next((m, r) for m in modules for r in m.records if r.name == name)
    path = str(PurePosixPath(module.path).with_name(snake(implementation)))
    concrete = replace(interface, name=implementation, base=interface, notes=Notes(above=[about]))
    module.declarations[module.declarations.index(interface)] = concrete
    module.path = path
    for member in [*concrete.fields, *concrete.functions]:
        member.owner = concrete
    for declaration in [*module.declarations, *concrete.fields, *concrete.functions]:
        declaration.module = path

    interface.module, interface.is_interface = snake(name), True
    interface.fields, interface.constructor, interface.methods = [], None, []
    for method in sorted(concrete.methods, key=lambda each: each.declared):
        if method.public:
            nothing = default_of(method.result) if method.result is not Scalar.VOID else None
            body: list[Statement] = [Return(nothing)] if nothing else []
            notes = Notes(above=method.notes.above)
            interface.methods.append(replace(method, owner=interface, body=body, notes=notes))
            method.notes.above = []
    modules.insert(0, Module(interface.module, [], [interface]))
