"""Lua, as LuaJIT runs it. An enumeration's values are strings, and lists count from 1."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .. import tree
from ..names import snake
from ..tree import (
    Basic,
    Binary,
    Declaration,
    Enumeration,
    Expression,
    Function,
    Module,
    Notes,
    Record,
    Scalar,
    Statement,
    Variable,
)
from .expressions import Rank, Ranked, called, drops_fraction, is_whole_division
from .layout import SPACE, Doc, Group, bracketed, listed
from .writer import Arm, Writer, is_settings

BIT_FUNCTIONS = {"&": "band", "|": "bor", "^": "bxor", "<<": "lshift", ">>": "rshift", "~": "bnot"}
METAMETHODS = {"+": "__add", "-": "__sub", "*": "__mul"}


def plus(value: Expression, amount: int) -> Expression:
    """The sum, with whole numbers folded together."""
    match value:
        case tree.Literal():
            return tree.whole(int(value.text) + amount)
        case Binary(operator="+" | "-", right=tree.Literal(text=text)):
            return plus(value.left, amount + int(value.operator + text))
    sign = "+" if amount > 0 else "-"
    return Binary(value.type, sign, value, tree.whole(abs(amount))) if amount else value


class Lua(Writer):
    ENDING = ".lua"
    INDENT = "  "
    COMMENT = "--"
    DOC = "---"
    END = ""
    THIS = "self"
    NULL = "nil"
    WORDS = {"!=": "~=", "&&": "and", "||": "or", "!": "not "}
    BASICS = {
        Basic.MIN: "math.min",
        Basic.MAX: "math.max",
        Basic.ABS: "math.abs",
        Basic.SQRT: "math.sqrt",
        Basic.FLOOR: "math.floor",
        Basic.INFINITY: "math.huge",
    }
    RESERVED = frozenset("bit elseif end function in local math nil repeat self then until".split())
    OVERLOADS_OPERATORS = True

    def __init__(self, module: Module, modules: list[Module]) -> None:
        super().__init__(module, modules)
        self.main = self.main_record(module.path)
        self.defined: set[Declaration | None] = {self.main}
        self.used_early: dict[Declaration, None] = {}
        self.uses_bits = False

    def cased(self, name: str) -> str:
        return snake(name)

    def value_name(self, name: str) -> str:
        return f'"{snake(name)}"'

    def symbol(self, declaration: Declaration) -> str:
        is_local = declaration.module == self.module.path and (
            declaration.owner is None or isinstance(declaration, Record)
        )
        if is_local and declaration not in self.defined:
            self.used_early[declaration] = None
        return super().symbol(declaration)

    def local_unless_used(self, declaration: Declaration) -> str:
        """What is used above its definition is made local at the top of the file."""
        return "" if declaration in self.used_early else "local "

    # Expressions

    def enumerated(self, enumeration: Enumeration, name: str) -> str:
        return self.value_name(name)

    def literal(self, value: tree.Literal) -> str:
        return value.text.removesuffix(".0") + ("ULL" if value.type is Scalar.BITS else "")

    def local(self, variable: Variable) -> Ranked:
        name = self.local_name(variable)
        if variable.initial is None:
            return name, Rank.ATOM
        if isinstance(variable.initial, tree.Literal) and variable.initial.text == "true":
            return f"{name} ~= false", Rank.COMPARISON
        return [name, " or ", self.expression(variable.initial)], Rank.OR

    def method(self, receiver: Expression, name: str, arguments: Sequence[Doc]) -> Ranked:
        return called([self.expression(receiver, Rank.ATOM), ":", name], arguments)

    def index(self, value: Expression) -> Doc:
        return self.expression(plus(value, 1))

    def constructor_name(self, record: Record) -> str:
        return f"{self.symbol(record)}.new"

    def new_list(self, value: tree.New) -> Doc:
        return listed("{", self.each(value.arguments), "}", SPACE)

    def bits(self, operator: str, operands: list[Expression]) -> Ranked:
        self.uses_bits = True
        return called(f"bit.{BIT_FUNCTIONS[operator]}", self.each(operands))

    def unary(self, value: tree.Unary) -> Ranked:
        return self.bits("~", [value.operand]) if value.operator == "~" else super().unary(value)

    def binary(self, value: Binary) -> Ranked:
        if value.operator in ("<<", ">>") and isinstance(value.right, tree.Literal):
            return self.bits(
                value.operator, [value.left, tree.Literal(Scalar.INT, value.right.text)]
            )
        if value.operator in BIT_FUNCTIONS:
            return self.bits(value.operator, [value.left, value.right])
        if value.operator == "%" and value.type is not Scalar.BITS:
            return called("math.fmod", self.each([value.left, value.right]))
        return (
            self.truncated(self.infix(value)[0]) if is_whole_division(value) else self.infix(value)
        )

    def truncated(self, doc: Doc) -> Ranked:
        return bracketed("(math.modf(", Group(doc), "))"), Rank.ATOM

    def operator(self, word: str) -> Doc:
        return [SPACE, word, " "]

    def choice(self, value: tree.Choice) -> Ranked:
        def both(left: Expression, right: Expression) -> Binary:
            return Binary(value.type, "&&", left, right)

        if value.type is Scalar.BOOL:  # `a and b or c` would give c when b is false
            unmet = both(tree.Unary(Scalar.BOOL, "!", value.condition), value.otherwise)
            return self.infix(Binary(value.type, "||", both(value.condition, value.then), unmet))
        then = Group(self.infix(both(value.condition, value.then))[0])
        return [then, SPACE, "or ", self.expression(value.otherwise, Rank.NOT)], Rank.CHOICE

    def conversion(self, value: tree.Convert) -> Ranked:
        if value.type is Scalar.BITS:
            return ["0ULL + ", self.expression(value.value, Rank.PRODUCT)], Rank.SUM
        if value.value.type is Scalar.BITS:
            return called("tonumber", self.each([value.value]))
        if drops_fraction(value):
            return self.truncated(self.expression(value.value))
        return self.ranked(value.value)

    def builtin(self, value: tree.Builtin) -> Ranked:
        match value.basic:
            case Basic.POWER_OF_TWO:
                return ["2 ^ ", self.expression(value.arguments[0])], Rank.PREFIX
            case Basic.ROUND:
                half = Binary(
                    Scalar.REAL, "+", value.arguments[0], tree.Literal(Scalar.REAL, "0.5")
                )
                return called("math.floor", self.each([half]))
            case Basic.SIZE:
                return ["#", self.expression(value.arguments[0], Rank.ATOM)], Rank.PREFIX
            case Basic.APPEND:
                return called("table.insert", self.each(value.arguments))
        return super().builtin(value)

    # Statements

    def notes_of(self, statement: Statement) -> Notes:
        return self.field_notes(statement)

    def statement(self, statement: Statement) -> None:
        if isinstance(statement, tree.Continue):
            self.line("goto continue")
        elif isinstance(statement, tree.Return) and self.function and self.function.is_constructor:
            self.line("return self")
        else:
            super().statement(statement)

    def declared(self, variable: Variable, value: Expression) -> Doc:
        return f"local {self.local_name(variable)}"

    def assignment(self, statement: tree.Assign) -> None:
        target, value = statement.target, statement.value
        if statement.operator:
            value = Binary(target.type, statement.operator, target, value)
        self.line(self.assigned(self.expression(target), "", value))

    def condition(self, word: str, value: Expression) -> Doc:
        return bracketed(word, self.expression(value), "do" if word == "while" else "then", SPACE)

    @contextmanager
    def block(self, head: Doc) -> Iterator[None]:
        self.line(head)
        with self.indented():
            yield
        self.line("end")

    def loop(self, head: Doc, body: list[Statement]) -> None:
        with self.block(head):
            self.statements(body)
            if any(isinstance(node, tree.Continue) for node in tree.walk(body, into_loops=False)):
                self.line("::continue::")

    def branches(self, arms: list[Arm]) -> None:
        for index, (condition, body) in enumerate(arms):
            self.line(
                self.condition("elseif" if index else "if", condition) if condition else "else"
            )
            with self.indented():
                self.statements(body)
        self.line("end")

    def switch(self, statement: tree.Switch) -> None:
        arms: list[Arm] = []
        for case in statement.cases:
            test: Expression | None = None
            for label in case.labels:
                equal = Binary(Scalar.BOOL, "==", statement.value, label)
                test = Binary(Scalar.BOOL, "||", test, equal) if test else equal
            arms.append((test, case.body))
        self.branches(arms)

    def count(self, loop: tree.Count) -> Doc:
        last = plus(loop.limit, -1 if loop.step > 0 else 1)
        step = "" if loop.step == 1 else f", {loop.step}"
        name = self.local_name(loop.variable) if self.is_used(loop.variable) else "_"
        return [
            f"for {name} = ",
            self.expression(loop.start),
            ", ",
            self.expression(last),
            step,
            " do",
        ]

    def for_each(self, loop: tree.ForEach) -> Doc:
        items = called("ipairs", self.each([loop.items]))[0]
        return [f"for _, {self.local_name(loop.variable)} in ", items, " do"]

    # Declarations

    def opening(self) -> None:
        if self.uses_bits:
            self.line('local bit = require("bit")')
            self.gap()
        has_settings = any(is_settings(record) for record in self.module.records)
        if self.imports or has_settings:
            own_path = self.module.path.replace("/", "[./]")
            self.line(f'local folder = (...):match("^(.-){own_path}$")')
        for each in sorted(self.imports, key=lambda each: (each.module, each.name)):
            name, path = self.own_name(each), each.module.replace("/", ".")
            member = "" if each is self.main_record(each.module) else f".{name}"
            self.line(f'local {name} = require(folder .. "{path}"){member}')
        if has_settings:
            self.line('local fill = require(folder .. "values").fill')
        self.gap()
        for each in self.used_early:
            self.line(f"local {self.own_name(each)}")

    def contents(self) -> None:
        if self.main:
            with self.inside(self.main):
                self.declare_class(self.main)
        for declaration in self.module.declarations:
            self.defined.add(declaration)
            match declaration:
                case Variable(initial=Expression() as value):
                    with self.noted(declaration.notes):
                        self.line(self.assigned(f"local {self.own_name(declaration)}", "", value))
                case Enumeration():
                    self.enumeration(declaration)
                case Function():
                    name = self.own_name(declaration)
                    local = self.local_unless_used(declaration)
                    self.write_function(declaration, f"{local}function {name}")
                case Record():
                    self.write_record(declaration)
        self.exports()

    def exports(self) -> None:
        offered = [
            each for each in self.module.declarations if each.public and each is not self.main
        ]
        names = [self.own_name(each) for each in offered if not isinstance(each, Enumeration)]
        self.gap()
        if not self.main:
            self.line("return ", listed("{", [f"{name} = {name}" for name in names], "}", SPACE))
            return
        for name in names:
            self.line(f"{self.main.name}.{name} = {name}")
        self.gap()
        self.line(f"return {self.main.name}")

    def enumeration(self, enumeration: Enumeration) -> None:
        self.gap()
        self.doc(enumeration.notes.above)
        self.line(f"---@alias {enumeration.name}")
        for name, notes in enumeration.values.items():
            self.line(f"---| {self.value_name(name)}", f" # {notes.beside}" if notes.beside else "")
        self.gap()

    def declare_class(self, record: Record) -> None:
        table = f"setmetatable({{}}, {self.symbol(record.base)})" if record.base else "{}"
        self.line(f"{self.local_unless_used(record)}{record.name} = {table}")
        for constant in record.constants:
            assert constant.initial
            with self.noted(constant.notes):
                self.line(self.assigned(self.symbol(constant), "", constant.initial))
        if not record.constants:
            self.line(f"{record.name}.__index = {record.name}")

    def write_record(self, record: Record) -> None:
        if record is not self.main:
            with self.inside(record):
                self.declare_class(record)
        self.record = record
        if not record.constants:
            self.write_constructor(record)
        for method in record.methods:
            name = METAMETHODS.get(method.operator, self.member_name(method))
            self.write_function(
                method, f"function {record.name}{'.' if method.is_static else ':'}{name}"
            )
        if is_settings(record):
            self.from_values(record)
        self.record = None

    def signature(self, function: Function, name: str) -> Doc:
        return [name, listed("(", [self.local_name(each) for each in function.parameters], ")")]

    def write_function(self, function: Function, name: str) -> None:
        with self.inside(function), self.block(self.signature(function, name)):
            self.statements(function.body)

    def write_constructor(self, record: Record) -> None:
        """As many fields as can be go into one table, which LuaJIT then sizes once."""
        function = record.constructor or Function(name="new", where=record.where)
        entries = [(each, each.initial, each.notes) for each in record.fields if each.initial]
        body = list(function.body)
        with self.inside(function), self.block(
            self.signature(function, f"function {record.name}.new")
        ):
            while body and isinstance(body[0], tree.Assign) and (field := set_alone(body[0])):
                entries.append((field, body[0].value, self.notes_of(body.pop(0))))
            self.line(
                "local self = " if body else "return ",
                "setmetatable({",
                "" if entries else f"}}, {record.name})",
            )
            if entries:
                with self.indented():
                    for field, value, notes in entries:
                        with self.noted(notes, is_doc=False):
                            self.line(self.assigned(self.member_name(field), "", value), ",")
                self.line(f"}}, {record.name})")
            if body:
                self.statements([*body, tree.Return(None)])

    def from_values(self, record: Record) -> None:
        self.doc(
            ["From a preset's constants, by their keys. Any that is missing keeps its default."]
        )
        with self.block(f"function {record.name}.from_values(values)"):
            self.line(f"return fill({record.name}.new(), values, {{")
            with self.indented():
                for field in record.fields:
                    if isinstance(field.type, Enumeration):
                        values = [self.value_name(name) for name in field.type.values]
                        self.line(
                            f"{self.member_name(field)} = ", listed("{", values, "}", SPACE), ","
                        )
            self.line("})")


def set_alone(statement: tree.Assign) -> Variable | None:
    """The object's own field that this sets, if it needs no other field to do so."""
    target = statement.target
    is_own = isinstance(target, tree.Member) and isinstance(target.of, tree.This)
    needs_self = any(isinstance(node, tree.This) for node in tree.walk([statement.value]))
    return (
        tree.variable_of(target) if is_own and not needs_self and not statement.operator else None
    )
