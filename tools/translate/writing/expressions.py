"""Writes expressions, with the brackets that they need. The defaults are those of C's family."""

from abc import abstractmethod
from collections.abc import Sequence
from enum import IntEnum, auto

from .. import tree
from ..members import CLONE
from ..tree import (
    Basic,
    Binary,
    Builtin,
    Choice,
    Declaration,
    Enumeration,
    Expression,
    Record,
    Refusal,
    Role,
    Scalar,
    Variable,
)
from .layout import SPACE, Doc, Group, Indented, bracketed, listed
from .page import Page


class Rank(IntEnum):
    """How tightly an expression holds together."""

    CHOICE = auto()
    OR = auto()
    AND = auto()
    NOT = auto()  # where it is a word
    BITS = auto()  # languages disagree on these, so they always get brackets
    COMPARISON = auto()
    SUM = auto()
    PRODUCT = auto()
    PREFIX = auto()
    ATOM = auto()


RANKS = {
    "||": Rank.OR,
    "&&": Rank.AND,
    **dict.fromkeys(("&", "|", "^", "<<", ">>"), Rank.BITS),
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), Rank.COMPARISON),
    **dict.fromkeys(("+", "-"), Rank.SUM),
    **dict.fromkeys(("*", "/", "%"), Rank.PRODUCT),
}
Ranked = tuple[Doc, Rank]


def called(callee: Doc, arguments: Sequence[Doc]) -> Ranked:
    return [callee, listed("(", arguments, ")")], Rank.ATOM


def drops_fraction(value: tree.Convert) -> bool:
    is_floored = isinstance(value.value, Builtin) and value.value.basic is Basic.FLOOR
    return value.value.type is Scalar.REAL and not is_floored


def is_whole_division(value: Binary) -> bool:
    return value.operator == "/" and value.type in tree.WHOLE


class ExpressionWriter(Page):
    THIS = "this"
    NULL = "null"
    WORDS: dict[str, str] = {}  # for the operators that differ from C++'s
    BASICS: dict[Basic, str] = {}  # those that are a plain call, or a constant
    OVERLOADS_OPERATORS = False

    def expression(self, value: Expression, least: Rank = Rank.CHOICE) -> Doc:
        doc, rank = self.ranked(value)
        if rank < least:
            return bracketed("(", Group(doc), ")")
        return Group(doc)

    def each(self, values: Sequence[Expression]) -> list[Doc]:
        return [self.hanging(value) for value in values]

    def hanging(self, value: Expression) -> Doc:
        """One of a list, whose later lines are set in."""
        doc, rank = self.ranked(value)
        return Group(doc if rank >= Rank.PREFIX else Indented(doc))

    def ranked(self, value: Expression) -> Ranked:
        match value:
            case tree.Literal(type=Enumeration() as enumeration):
                return self.enumerated(enumeration, value.text), Rank.ATOM
            case tree.Literal():
                return self.literal(value), Rank.ATOM
            case tree.Null():
                return self.NULL, Rank.ATOM
            case tree.This():
                return self.THIS, Rank.ATOM
            case tree.Name(variable=Variable(role=Role.CONSTANT)):
                return self.symbol(value.variable), Rank.ATOM
            case tree.Name():
                return self.local(value.variable)
            case tree.Member():
                return self.access(value.of, self.member_name(value.variable)), Rank.ATOM
            case tree.Item():
                index = bracketed("[", self.index(value.index), "]")
                return [self.expression(value.of, Rank.ATOM), index], Rank.ATOM
            case tree.Call():
                return self.call(value)
            case tree.New(type=Record() as record):
                return called(self.constructor_name(record), self.each(value.arguments))
            case tree.New():
                return self.new_list(value), Rank.ATOM
            case tree.Unary():
                return self.unary(value)
            case Binary():
                return self.binary(value)
            case Choice():
                return self.choice(value)
            case tree.Convert():
                return self.conversion(value)
            case tree.Copy():
                return self.copy(value.value)
            case Builtin(basic=Basic.MOVED | Basic.PRESENT) if value.basic not in self.BASICS:
                return self.ranked(value.arguments[0])
            case Builtin():
                return self.builtin(value)
        raise NotImplementedError(value)

    def enumerated(self, enumeration: Enumeration, name: str) -> str:
        return f"{self.symbol(enumeration)}.{self.value_name(name)}"

    def literal(self, value: tree.Literal) -> str:
        if value.type is Scalar.BITS:
            raise Refusal(self.where, f"64-bit arithmetic into {self.ENDING}")
        return value.text + (".0" if value.type is Scalar.REAL and value.text.isdigit() else "")

    def local(self, variable: Variable) -> Ranked:
        return self.local_name(variable), Rank.ATOM

    def access(self, holder: Expression, name: str) -> Doc:
        return [self.expression(holder, Rank.ATOM), ".", name]

    def method(self, receiver: Expression, name: str, arguments: Sequence[Doc]) -> Ranked:
        return called(self.access(receiver, name), arguments)

    def index(self, value: Expression) -> Doc:
        return self.expression(value)

    def call(self, value: tree.Call) -> Ranked:
        function = value.function
        if value.receiver is None:
            return called(self.symbol(function), self.arguments(value))
        if function.operator and self.OVERLOADS_OPERATORS:
            return self.infix(
                Binary(value.type, function.operator, value.receiver, *value.arguments)
            )
        return self.method(value.receiver, self.member_name(function), self.arguments(value))

    def arguments(self, call: tree.Call) -> list[Doc]:
        return self.each(call.arguments)

    def constructor_name(self, record: Record) -> str:
        return f"new {self.symbol(record)}"

    def new_list(self, value: tree.New) -> Doc:
        return listed("[", self.each(value.arguments), "]")

    def copy(self, value: Expression) -> Ranked:
        return self.method(value, self.member_name(Declaration(name=CLONE, where=self.where)), [])

    def unary(self, value: tree.Unary) -> Ranked:
        word = self.WORDS.get(value.operator, value.operator)
        return [word, self.expression(value.operand, Rank.ATOM)], Rank.PREFIX

    def binary(self, value: Binary) -> Ranked:
        return self.infix(value)

    def infix(self, value: Binary) -> Ranked:
        rank = RANKS[value.operator]
        # Reals round, so only a chain that leans left may lose its brackets.
        tighter = {Rank.OR: Rank.NOT, Rank.BITS: Rank.PREFIX}.get(rank, Rank(rank + 1))
        left, left_rank = self.ranked(value.left)
        same = isinstance(value.left, Binary) and value.left.operator == value.operator
        if left_rank != rank or not (same or rank >= Rank.SUM) or rank == Rank.COMPARISON:
            left = self.expression(value.left, tighter)
        word = self.WORDS.get(value.operator, value.operator)
        return [left, self.operator(word), self.expression(value.right, tighter)], rank

    def operator(self, word: str) -> Doc:
        return [" ", word, SPACE]

    def choice(self, value: Choice) -> Ranked:
        condition, then, otherwise = (
            self.expression(part, Rank.OR)
            for part in (value.condition, value.then, value.otherwise)
        )
        return [condition, Indented([SPACE, "? ", then, SPACE, ": ", otherwise])], Rank.CHOICE

    @abstractmethod
    def conversion(self, value: tree.Convert) -> Ranked:
        ...

    def builtin(self, value: Builtin) -> Ranked:
        word = self.BASICS[value.basic]
        if value.basic is Basic.APPEND:
            return self.method(value.arguments[0], word, self.each(value.arguments[1:]))
        if value.basic in (Basic.SIZE, Basic.PRESENT):
            return [self.expression(value.arguments[0], Rank.ATOM), word], Rank.ATOM
        return called(word, self.each(value.arguments)) if value.arguments else (word, Rank.ATOM)
