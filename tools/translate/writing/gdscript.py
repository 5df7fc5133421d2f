"""Typed GDScript for Godot 4.2 and later. Scripts find each other by relative paths alone."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager

from .. import tree
from ..names import pascal, shouted, snake
from ..tree import (
    Basic,
    Binary,
    Declaration,
    Enumeration,
    Expression,
    Function,
    ListOf,
    Module,
    Record,
    Role,
    Scalar,
    Statement,
    Type,
    Variable,
)
from .expressions import Rank, Ranked, called, is_whole_division
from .layout import SPACE, Doc, joined, listed
from .writer import Arm, Writer, is_settings

TYPE_NAMES = {Scalar.VOID: "void", Scalar.BOOL: "bool", Scalar.REAL: "float"}
SCRIPT_NAMES = {"Input": "Inputs"}  # Godot has its own


class GDScript(Writer):
    ENDING = ".gd"
    INDENT = "\t"
    COMMENT = "#"
    DOC = "##"
    END = ""
    THIS = "self"
    WORDS = {"&&": "and", "||": "or"}
    BASICS = {
        Basic.SQRT: "sqrt",
        Basic.FLOOR: "floorf",
        Basic.ROUND: "roundi",
        Basic.INFINITY: "INF",
        Basic.SIZE: ".size()",
        Basic.APPEND: "append",
    }
    RESERVED = frozenset(
        "abs as ceil clamp ease exp floor func hash in is len lerp load log match max min pass pow "
        "range round seed sign signal str var wrap".split()
    )

    def __init__(self, module: Module, modules: list[Module]) -> None:
        super().__init__(module, modules)
        self.main = self.main_record(module.path)
        self.preloads: dict[str, str] = {}

    # Names

    def cased(self, name: str) -> str:
        return snake(name)

    def member_name(self, member: Declaration) -> str:
        return ("" if member.public else "_") + snake(member.name)

    def value_name(self, name: str) -> str:
        return shouted(name)

    def local_name(self, variable: Variable) -> str:
        """Godot warns of a local that hides a member, or that is not used."""
        name = super().local_name(variable)
        members: list[Declaration] = [] if self.in_inner_class() else list(self.module.declarations)
        for record in (self.record or self.main, self.record and self.record.base):
            members += [*record.fields, *record.methods] if record else []
        is_parameter = variable.role is Role.PARAMETER
        if is_parameter and not self.is_used(variable):
            return f"_{name}"
        if name in [self.own_name(member) for member in members]:
            return f"p_{name}" if is_parameter else f"{name}_"
        return name

    def in_inner_class(self) -> bool:
        return self.record not in (None, self.main)

    def preloaded(self, module: str) -> str:
        return f'preload("{self.path_of(self.relative(module))}")'

    def script(self, module: str) -> str:
        name = pascal(posixpath.basename(module))
        name = SCRIPT_NAMES.get(name, name)
        if name in [each.name for each in self.modules[module].records] and not self.main_record(
            module
        ):
            name += "Script"
        self.preloads[name] = self.preloaded(module)
        return name

    def symbol(self, declaration: Declaration) -> str:
        name, is_here = self.own_name(declaration), declaration.module == self.module.path
        if not is_here:
            self.imports[declaration] = None
        if declaration is self.main_record(declaration.module):
            return self.script(declaration.module)
        if isinstance(declaration, (Record, Enumeration)):
            if not is_here:
                self.preloads[name] = f"{self.preloaded(declaration.module)}.{name}"
            return name
        if declaration.owner:
            is_own = declaration.owner is self.record
            return name if is_own else f"{self.symbol(declaration.owner)}.{name}"
        # An inner class sees its script's constants, but not its functions.
        is_in_sight = is_here and (isinstance(declaration, Variable) or not self.in_inner_class())
        return name if is_in_sight else f"{self.script(declaration.module)}.{name}"

    def type_name(self, kind: Type) -> str:
        if isinstance(kind, Scalar):
            return TYPE_NAMES.get(kind, "int")
        return (
            f"Array[{self.type_name(kind.item)}]" if isinstance(kind, ListOf) else self.symbol(kind)
        )

    def typed(self, name: str, variable: Variable) -> str:
        return f"{name}: {self.type_name(variable.type)}"

    # Expressions

    def access(self, holder: Expression, name: str) -> Doc:
        return name if isinstance(holder, tree.This) else super().access(holder, name)

    def constructor_name(self, record: Record) -> str:
        return f"{self.symbol(record)}.new"

    def unary(self, value: tree.Unary) -> Ranked:
        if value.operator == "!":
            return ["not ", self.expression(value.operand, Rank.PREFIX)], Rank.NOT
        return super().unary(value)

    def binary(self, value: Binary) -> Ranked:
        if is_whole_division(value):  # which Godot warns of
            real = tree.Convert(Scalar.REAL, value.right)
            return called("int", self.each([Binary(Scalar.REAL, "/", value.left, real)]))
        return self.infix(value)

    def operator(self, word: str) -> Doc:
        return [SPACE, word, " "]

    def choice(self, value: tree.Choice) -> Ranked:
        condition, then, otherwise = (
            self.expression(part, Rank.OR)
            for part in (value.condition, value.then, value.otherwise)
        )
        return [then, SPACE, "if ", condition, SPACE, "else ", otherwise], Rank.CHOICE

    def conversion(self, value: tree.Convert) -> Ranked:
        if isinstance(value.value, tree.Literal):
            return self.literal(tree.Literal(value.type, value.value.text)), Rank.ATOM
        if self.type_name(value.type) == self.type_name(value.value.type):
            return self.ranked(value.value)
        return called(self.type_name(value.type), self.each([value.value]))

    def builtin(self, value: tree.Builtin) -> Ranked:
        if value.basic is Basic.POWER_OF_TWO:
            return ["2.0 ** ", self.expression(value.arguments[0])], Rank.PREFIX
        if value.basic in (Basic.MIN, Basic.MAX, Basic.ABS):
            name = value.basic.name.lower() + ("f" if value.type is Scalar.REAL else "i")
            return called(name, self.each(value.arguments))
        return super().builtin(value)

    # Statements

    def statement(self, statement: Statement) -> None:
        if isinstance(statement, tree.Evaluate) and statement.value.type is not Scalar.VOID:
            self.line('@warning_ignore("return_value_discarded")')
        super().statement(statement)

    def declared(self, variable: Variable, value: Expression) -> Doc:
        return "var " + self.typed(self.local_name(variable), variable)

    def assigned(self, target: Doc, operator: str, value: Expression) -> Doc:
        return [target, f" {operator}= ", self.bracketed_if_long(value)]

    def condition(self, word: str, value: Expression) -> Doc:
        return [word, " ", self.bracketed_if_long(value)]

    @contextmanager
    def block(self, head: Doc) -> Iterator[None]:
        self.line(head, ":")
        with self.indented():
            yield
            if self.at_start:
                self.line("pass")

    def branches(self, arms: list[Arm]) -> None:
        for index, (condition, body) in enumerate(arms):
            word = "elif" if index else "if"
            self.loop(self.condition(word, condition) if condition else "else", body)

    def switch(self, statement: tree.Switch) -> None:
        with self.block(self.condition("match", statement.value)):
            for case in statement.cases:
                self.loop(joined(", ", self.each(case.labels)) or "_", case.body)

    def count(self, loop: tree.Count) -> Doc:
        bounds = [loop.start, loop.limit, tree.whole(loop.step)]
        if loop.step == 1:
            from_zero = isinstance(loop.start, tree.Literal) and loop.start.text == "0"
            bounds = bounds[from_zero:2]
        counter = self.typed(self.local_name(loop.variable), loop.variable)
        return [f"for {counter} in ", called("range", self.each(bounds))[0]]

    def for_each(self, loop: tree.ForEach) -> Doc:
        item = self.typed(self.local_name(loop.variable), loop.variable)
        return [f"for {item} in ", self.expression(loop.items)]

    # Declarations

    def opening(self) -> None:
        base = self.main and self.main.base
        inherited: dict[str, str] = {}
        if base:
            member = "" if base is self.main_record(base.module) else f".{base.name}"
            self.line(f'extends "{self.path_of(self.relative(base.module))}"{member}')
            if not member:
                parent = GDScript(self.modules[base.module], list(self.modules.values()))
                parent.write()
                inherited = parent.preloads
        else:
            self.line("extends RefCounted")
        self.doc(self.main.notes.above if self.main else [])
        self.gap()
        for name, value in sorted(self.preloads.items()):
            if name not in inherited:
                self.line(f"const {name} = {value}")

    def contents(self) -> None:
        """In the order of Godot's style guide: constants, enums, variables, functions, classes."""
        declarations = self.module.declarations
        for each in declarations:
            if isinstance(each, Variable):
                self.variable(each)
        for each in declarations:
            if isinstance(each, Enumeration):
                self.enumeration(each)
        if self.main:
            self.record = self.main
            self.members(self.main)
            self.record = None
        for each in declarations:
            if isinstance(each, Function):
                self.write_function(each)
        for each in self.module.records:
            if each is not self.main:
                base = f" extends {self.symbol(each.base)}" if each.base else ""
                with self.inside(each, gap=2), self.block(f"class {each.name}{base}"):
                    self.members(each)

    def enumeration(self, enumeration: Enumeration) -> None:
        self.gap()
        self.doc(enumeration.notes.above)
        self.line(f"enum {enumeration.name} {{")
        with self.indented():
            for name, notes in enumeration.values.items():
                with self.noted(notes):
                    self.line(self.value_name(name), ",")
        self.line("}")
        self.gap()

    def variable(self, variable: Variable) -> None:
        word = "const" if variable.role is Role.CONSTANT else "var"
        declared = f"{word} {self.typed(self.own_name(variable), variable)}"
        with self.noted(variable.notes, variable.notes.is_doc):
            self.line(
                self.assigned(declared, "", variable.initial) if variable.initial else declared
            )

    def members(self, record: Record) -> None:
        self.gap()
        for field in [*record.constants, *record.fields]:
            self.variable(field)
        for function in record.functions:
            self.write_function(function)
        if is_settings(record):
            self.from_values(record)

    def parameter(self, parameter: Variable) -> Doc:
        declared = self.typed(self.local_name(parameter), parameter)
        return (
            [declared, " = ", self.expression(parameter.initial)] if parameter.initial else declared
        )

    def write_function(self, function: Function) -> None:
        static = "static " if function.is_static or not function.owner else ""
        name = "_init" if function.is_constructor else self.member_name(function)
        with self.inside(function, gap=1 if self.level else 2):
            parameters = listed("(", [self.parameter(each) for each in function.parameters], ")")
            result = f" -> {self.type_name(function.result)}"
            self.loop([f"{static}func {name}", parameters, result], function.body)

    def from_values(self, record: Record) -> None:
        name = self.symbol(record)
        self.preloads["Values"] = self.preloaded("values")
        self.gap(2)
        self.doc(
            [
                "From a preset's constants, as the keys of a Dictionary or the properties of an "
                "Object. Any that is missing keeps its default."
            ]
        )
        with self.block(f"static func from_values(values: Variant) -> {name}"):
            self.line(f"var params: {name} = {name}.new()")
            self.line("Values.fill(params, values, {")
            with self.indented():
                for field in record.fields:
                    if isinstance(field.type, Enumeration):
                        self.line(f'"{self.member_name(field)}": {self.symbol(field.type)},')
            self.line("})")
            self.line("return params")
