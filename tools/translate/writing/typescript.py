"""TypeScript, and JavaScript as the same without types. An enumeration's values are strings."""

from .. import tree
from ..names import snake
from ..tree import (
    Basic,
    Declaration,
    Enumeration,
    Expression,
    Function,
    ListOf,
    Module,
    Notes,
    Record,
    Scalar,
    Statement,
    Type,
    Variable,
)
from .expressions import Rank, Ranked, called, drops_fraction, is_whole_division
from .layout import SPACE, WIDTH, Doc, Group, IfBroken, Indented, joined, listed, width_of
from .writer import Arm, Writer, is_settings

TYPE_NAMES = {Scalar.VOID: "void", Scalar.BOOL: "boolean", Scalar.BITS: "bigint"}
WRAPPING = ("+", "-", "*", "<<")


def unwrapped(value: Expression) -> Expression:
    """A chain of wrapping operators gives the same 64 bits if only its result wraps."""
    if isinstance(value, tree.Binary) and value.operator in WRAPPING:
        return tree.Binary(
            Scalar.LONG, value.operator, unwrapped(value.left), unwrapped(value.right)
        )
    return value


class JavaScript(Writer):
    ENDING = ".js"
    INDENT = "  "
    WORDS = {"==": "===", "!=": "!=="}
    BASICS = {
        Basic.MIN: "Math.min",
        Basic.MAX: "Math.max",
        Basic.ABS: "Math.abs",
        Basic.SQRT: "Math.sqrt",
        Basic.FLOOR: "Math.floor",
        Basic.ROUND: "Math.round",
        Basic.INFINITY: "Infinity",
        Basic.SIZE: ".length",
        Basic.APPEND: "push",
    }
    RESERVED = frozenset("arguments await eval function import in let super var with yield".split())
    VALUES_TYPE = ""

    def cased(self, name: str) -> str:
        return name

    def value_name(self, name: str) -> str:
        return f'"{snake(name)}"'

    def doc(self, paragraphs: list[str]) -> None:
        lines = self.wrapped(paragraphs, " *")
        if len(lines) == 1 and width_of(f"{self.INDENT * self.level}/*{lines[0]} */") <= WIDTH:
            self.line(f"/**{lines[0][2:]} */")
        elif lines:
            for line in ["/**", *lines, " */"]:
                self.line(line)

    # What TypeScript adds

    def typed(self, kind: Type, optional: bool = False) -> str:
        return ""

    def parameter(self, parameter: Variable) -> Doc:
        name = self.local_name(parameter)
        if parameter.initial:
            return [
                name,
                self.typed_unless_plain(parameter),
                " = ",
                self.expression(parameter.initial),
            ]
        return ("" if self.is_used(parameter) else "_") + name + self.typed(parameter.type)

    def typed_unless_plain(self, variable: Variable) -> str:
        """The type, where the first value does not tell it."""
        is_plain = isinstance(variable.type, (Scalar, Record)) and not variable.optional
        return "" if is_plain else self.typed(variable.type, variable.optional)

    def modifiers(self, member: Declaration) -> str:
        return ""

    def import_name(self, declaration: Declaration) -> str:
        return self.own_name(declaration)

    # Expressions

    def enumerated(self, enumeration: Enumeration, name: str) -> str:
        return self.value_name(name)

    def literal(self, value: tree.Literal) -> str:
        return value.text.removesuffix(".0") + ("n" if value.type is Scalar.BITS else "")

    def binary(self, value: tree.Binary) -> Ranked:
        if is_whole_division(value):
            return called("Math.trunc", [Group(self.infix(value)[0])])
        if value.type is not Scalar.BITS or value.operator not in WRAPPING:
            return self.infix(value)
        return called("BigInt.asUintN", ["64", self.hanging(unwrapped(value))])

    def conversion(self, value: tree.Convert) -> Ranked:
        if value.type is Scalar.BITS:
            return called("BigInt", self.each([value.value]))
        if value.value.type is Scalar.BITS:
            return called("Number", self.each([value.value]))
        if drops_fraction(value):
            return called("Math.trunc", self.each([value.value]))
        return self.ranked(value.value)

    def builtin(self, value: tree.Builtin) -> Ranked:
        if value.basic is Basic.POWER_OF_TWO:
            return ["2 ** ", self.expression(value.arguments[0])], Rank.PREFIX
        return super().builtin(value)

    # Statements

    def notes_of(self, statement: Statement) -> Notes:
        return self.field_notes(statement)

    def declared(self, variable: Variable, value: Expression) -> Doc:
        word = "let" if variable.reassigned else "const"
        return f"{word} {self.local_name(variable)}{self.typed_unless_plain(variable)}"

    def for_each(self, loop: tree.ForEach) -> Doc:
        return [
            f"for (const {self.local_name(loop.variable)} of ",
            self.expression(loop.items),
            ")",
        ]

    def branches(self, arms: list[Arm]) -> None:
        if len(arms) == 1 and self.on_one_line(arms[0]):
            return
        for index, (condition, body) in enumerate(arms):
            word = "} else if" if index else "if"
            self.line(self.condition(word, condition) if condition else "} else", " {")
            with self.indented():
                self.statements(body)
        self.line("}")

    def on_one_line(self, arm: Arm) -> bool:
        """Writes `if (a) b;` and is true, if that fits."""
        condition, body = arm
        if not condition or len(body) != 1 or isinstance(body[0], tree.COMPOUND):
            return False
        first = len(self.lines)
        self.line(self.condition("if", condition))
        with self.indented():
            self.statements(body)
        written, self.lines = self.lines[first:], self.lines[:first]
        line = f"{written[0]} {written[1].lstrip()}"
        fits = len(written) == 2 and width_of(line) <= WIDTH
        self.lines += [line] if fits else []
        return fits

    # Declarations

    def opening(self) -> None:
        for module in sorted({each.module for each in self.imports}, key=self.relative):
            names = sorted(self.import_name(each) for each in self.imports if each.module == module)
            path = self.relative(module)
            path = path if path.startswith(".") else f"./{path}"
            self.line(self.import_line(names), f' from "{path}.js";')
        if any(is_settings(record) for record in self.module.records):
            self.line('import { fill } from "./values.js";')

    def import_line(self, names: list[str]) -> Doc:
        return ["import ", listed("{", names, "}", SPACE)]

    def contents(self) -> None:
        for declaration in self.module.declarations:
            export = "export " if declaration.public else ""
            match declaration:
                case Variable(initial=Expression() as value):
                    with self.noted(declaration.notes):
                        name = f"{export}const {self.own_name(declaration)}"
                        self.line(self.assigned(name, "", value), ";")
                case Enumeration():
                    self.enumeration(declaration, export)
                case Function():
                    self.write_function(declaration, f"{export}function {declaration.name}")
                case Record():
                    with self.inside(declaration):
                        self.write_record(declaration, export)

    def enumeration(self, enumeration: Enumeration, export: str) -> None:
        values = " | ".join(self.value_name(name) for name in enumeration.values)
        remarks = [
            f"{self.value_name(name)}: {notes.beside}."
            for name, notes in enumeration.values.items()
            if notes.beside
        ]
        self.gap()
        self.doc(
            [
                " ".join(enumeration.notes.above + remarks),
                f"@typedef {{{values}}} {enumeration.name}",
            ]
        )
        self.gap()

    def signature(self, function: Function, name: str) -> Doc:
        parameters = listed("(", [self.parameter(each) for each in function.parameters], ")")
        result = self.typed(function.result, function.result_optional)
        return [name, parameters, "" if function.is_constructor else result]

    def write_function(self, function: Function, name: str) -> None:
        with self.inside(function), self.block(self.signature(function, name)):
            if function.is_constructor and self.record and self.calls_base(self.record):
                self.line("super();")
            self.statements(function.body)

    def calls_base(self, record: Record) -> bool:
        return record.base is not None

    def write_record(self, record: Record, export: str) -> None:
        relation = "extends" if self.calls_base(record) else "implements"
        base = f" {relation} {self.base_name(record.base)}" if record.base else ""
        with self.block(f"{export}class {record.name}{base}"):
            for field in [*record.constants, *record.fields]:
                self.field(field)
            if record.constructor:
                self.write_function(record.constructor, "constructor")
            for method in record.methods:
                static = "static " if method.is_static else ""
                self.write_function(method, self.modifiers(method) + static + method.name)
            if is_settings(record):
                self.from_values(record)

    def base_name(self, base: Record) -> str:
        return self.symbol(base)

    def field(self, field: Variable) -> None:
        value = field.initial or (tree.Null(field.type) if field.optional else None)
        if value:
            static = "static " if field.role is tree.Role.CONSTANT else ""
            name = static + self.modifiers(field) + self.own_name(field)
            with self.noted(field.notes, field.notes.is_doc):
                self.line(self.assigned(name + self.typed_unless_plain(field), "", value), ";")

    def from_values(self, record: Record) -> None:
        self.gap()
        self.doc(
            ["From a preset's constants, by their keys. Any that is missing keeps its default."]
        )
        with self.block(f"static fromValues(values{self.VALUES_TYPE}){self.typed(record)}"):
            self.line(f"return fill(new {record.name}(), values, {{")
            with self.indented():
                for field in record.fields:
                    if isinstance(field.type, Enumeration):
                        values = [self.value_name(name) for name in field.type.values]
                        self.line(f"{field.name}: ", listed("[", values, "]"), ",")
            self.line("});")


class TypeScript(JavaScript):
    ENDING = ".ts"
    BASICS = {**JavaScript.BASICS, Basic.PRESENT: "!"}
    VALUES_TYPE = ": object"

    def __init__(self, module: Module, modules: list[Module]) -> None:
        super().__init__(module, modules)
        self.values: set[Declaration] = set()  # the imports that are more than a type

    def symbol(self, declaration: Declaration) -> str:
        self.values.add(declaration)
        return super().symbol(declaration)

    def type_name(self, kind: Type) -> str:
        if isinstance(kind, Scalar):
            return TYPE_NAMES.get(kind, "number")
        return (
            f"{self.type_name(kind.item)}[]" if isinstance(kind, ListOf) else super().symbol(kind)
        )

    def typed(self, kind: Type, optional: bool = False) -> str:
        return f": {self.type_name(kind)}" + (" | null" if optional else "")

    def base_name(self, base: Record) -> str:
        return self.type_name(base) if base.is_interface else self.symbol(base)

    def calls_base(self, record: Record) -> bool:
        return record.base is not None and not record.base.is_interface

    def modifiers(self, member: Declaration) -> str:
        # A game may write to a plain struct's fields, even if the rules do not.
        is_struct = member.owner is not None and member.owner.is_aggregate and member.owner.fields
        is_fixed = isinstance(member, Variable) and not member.reassigned and not is_struct
        if isinstance(member, Variable) and member.role is tree.Role.FIELD:
            is_fixed &= not isinstance(member.initial, tree.Literal)  # its type would be that value
        return ("" if member.public else "private ") + ("readonly " if is_fixed else "")

    def import_name(self, declaration: Declaration) -> str:
        return ("" if declaration in self.values else "type ") + self.own_name(declaration)

    def import_line(self, names: list[str]) -> Doc:
        if all(name.startswith("type ") for name in names):
            return ["import type ", listed("{", [name.split()[1] for name in names], "}", SPACE)]
        return super().import_line(names)

    def builtin(self, value: tree.Builtin) -> Ranked:
        if value.basic is Basic.PRESENT and isinstance(value.arguments[0], tree.Name):
            return self.ranked(value.arguments[0])  # the checker follows a local variable
        return super().builtin(value)

    def notes_of(self, statement: Statement) -> Notes:
        return statement.notes

    def enumeration(self, enumeration: Enumeration, export: str) -> None:
        self.gap()
        self.doc(enumeration.notes.above)
        head = f"{export}type {enumeration.name} ="
        if any(notes.beside for notes in enumeration.values.values()):
            self.line(head)
            with self.indented():
                for index, (name, notes) in enumerate(enumeration.values.items(), 1):
                    with self.noted(notes):
                        self.line(
                            "| ", self.value_name(name), ";" * (index == len(enumeration.values))
                        )
        else:
            values = joined([SPACE, "| "], [self.value_name(name) for name in enumeration.values])
            self.line(head, Group(Indented([SPACE, IfBroken("| "), values])), ";")
        self.gap()

    def write_record(self, record: Record, export: str) -> None:
        if not record.is_interface:
            super().write_record(record, export)
            return
        with self.block(f"{export}interface {record.name}"):
            for method in record.methods:
                with self.inside(method):
                    self.line(self.signature(method, method.name), ";")

    def is_used(self, parameter: Variable) -> bool:
        return bool(self.record and self.record.is_interface) or super().is_used(parameter)

    def field(self, field: Variable) -> None:
        if field.initial or field.optional:
            super().field(field)
            return
        with self.noted(field.notes, field.notes.is_doc):
            self.line(self.modifiers(field), field.name, self.typed(field.type), ";")
