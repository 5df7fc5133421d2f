"""What the languages' writers share: the walk, brackets, comments and imports.

The defaults are those of a language with braces and semicolons.
"""

import posixpath
import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from enum import IntEnum, auto

from . import tree
from .layout import NOTHING, SPACE, WIDTH, Doc, Group, IfBroken, Indented
from .layout import bracketed, listed, render, width_of
from .members import CLONE, COPY_FROM
from .names import pascal, shouted
from .tree import (
    Basic,
    Binary,
    Builtin,
    Choice,
    Declaration,
    Enumeration,
    Expression,
    Function,
    Location,
    Module,
    Notes,
    Record,
    Refusal,
    Role,
    Scalar,
    Statement,
    Variable,
)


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


def is_settings(record: Record) -> bool:
    """True if it holds a preset's constants, and so can be filled from their keys."""
    return record.name.endswith("Params")


def drops_fraction(value: tree.Convert) -> bool:
    is_floored = isinstance(value.value, Builtin) and value.value.basic is Basic.FLOOR
    return value.value.type is Scalar.REAL and not is_floored


def is_whole_division(value: Binary) -> bool:
    return value.operator == "/" and value.type in tree.WHOLE


class Writer(ABC):
    """Writes one module."""

    ENDING: str
    INDENT: str
    COMMENT = "//"
    DOC = "///"
    END = ";"
    THIS = "this"
    NULL = "null"
    WORDS: dict[str, str] = {}  # for the operators that differ from C++'s
    BASICS: dict[Basic, str] = {}  # those that are a plain call, or a constant
    RESERVED: frozenset[str] = frozenset()
    OVERLOADS_OPERATORS = False

    def __init__(self, module: Module, modules: list[Module]) -> None:
        self.module = module
        self.modules = {each.path: each for each in modules}
        self.lines: list[str] = []
        self.level = 0
        self.at_start = True  # of a block, where a blank line is not wanted
        self.first_gap = 1  # the blank lines that the first declaration wants above it
        self.imports: dict[Declaration, None] = {}  # in order of first use
        self.record: Record | None = None
        self.function: Function | None = None
        self.where = Location("", 0)

    @classmethod
    def path_of(cls, module: str) -> str:
        return module + cls.ENDING

    def write(self) -> str:
        """The imports come first, but only the rest can tell what they are."""
        self.contents()
        contents, self.lines, self.at_start = self.lines, [], True
        self.comment(self.module.about)
        self.gap()
        self.opening()
        self.gap(self.first_gap)
        return "\n".join(self.lines + contents).strip() + "\n"

    @abstractmethod
    def opening(self) -> None:
        ...

    @abstractmethod
    def contents(self) -> None:
        ...

    # Names

    @abstractmethod
    def cased(self, name: str) -> str:
        """A local variable's name."""

    def member_name(self, member: Declaration) -> str:
        return self.cased(member.name)

    def local_name(self, variable: Variable) -> str:
        name = self.cased(variable.name)
        return name + "_" if name in self.RESERVED else name

    def own_name(self, declaration: Declaration) -> str:
        if isinstance(declaration, (Record, Enumeration)):
            return declaration.name
        if isinstance(declaration, Variable) and declaration.role is Role.CONSTANT:
            return shouted(declaration.name)
        return self.member_name(declaration)

    def symbol(self, declaration: Declaration) -> str:
        """Refers to a type, a constant or a static function, from anywhere."""
        if declaration.owner and not isinstance(declaration, (Record, Enumeration)):
            return f"{self.symbol(declaration.owner)}.{self.own_name(declaration)}"
        if declaration.module != self.module.path:
            self.imports[declaration] = None
        return self.own_name(declaration)

    def relative(self, module: str) -> str:
        return posixpath.relpath(module, posixpath.dirname(self.module.path) or ".")

    def main_record(self, path: str) -> Record | None:
        """The class that a module is named after, if that is all it offers."""
        offered = [each for each in self.modules[path].records if each.public and not each.owner]
        name = pascal(posixpath.basename(path))
        return offered[0] if [each.name for each in offered] == [name] else None

    # Lines and comments

    def line(self, *docs: Doc) -> None:
        self.lines += render(docs, self.INDENT, self.level)
        self.at_start = False

    def gap(self, count: int = 1) -> None:
        if not self.lines:
            self.first_gap = max(self.first_gap, count)
        while not self.at_start and self.lines[-count:] != [""] * count:
            self.lines.append("")

    @contextmanager
    def indented(self) -> Iterator[None]:
        self.level, self.at_start = self.level + 1, True
        yield
        while self.lines and not self.lines[-1]:
            self.lines.pop()
        self.level, self.at_start = self.level - 1, False

    def in_own_words(self, text: str) -> str:
        """Respells the names that a comment quotes."""

        def respelled(quoted: re.Match[str]) -> str:
            name = quoted[2]
            declarations = [each for m in self.modules.values() for each in m.declarations]
            for each in declarations:
                is_meant = quoted[1] in (None, each.name)
                if isinstance(each, Enumeration) and is_meant and name in each.values:
                    return f"`{self.value_name(name)}`"
            parameters = self.function.parameters if self.function else []
            if not name[0].islower() or name in [each.name for each in parameters]:
                return f"`{self.cased(name) if name[0].islower() else name}`"
            members = [*self.record.fields, *self.record.methods] if self.record else []
            unknown = Declaration(name=name, where=self.where)
            return f"`{self.member_name(next((m for m in members if m.name == name), unknown))}`"

        return re.sub(r"`(?:(\w+)::)?([A-Za-z]+)`", respelled, text)

    def wrapped(self, paragraphs: list[str], mark: str) -> list[str]:
        room = WIDTH - width_of(self.INDENT * self.level + mark + " ")
        lines: list[str] = []
        for paragraph in paragraphs:
            words = textwrap.wrap(self.in_own_words(paragraph), room, break_on_hyphens=False)
            lines += [mark] * bool(lines) + [f"{mark} {line}" for line in words]
        return lines

    def comment(self, paragraphs: list[str], mark: str = "") -> None:
        for line in self.wrapped(paragraphs, mark or self.COMMENT):
            self.line(line)

    def doc(self, paragraphs: list[str]) -> None:
        self.comment(paragraphs, self.DOC)

    @contextmanager
    def noted(self, notes: Notes, is_doc: bool = True) -> Iterator[None]:
        """Puts the comments round what is written inside."""
        if notes.spaced or notes.heading:
            self.gap()
        if notes.heading:
            self.comment(notes.heading)
            self.gap()
        if is_doc:
            self.doc(notes.above)
        else:
            self.comment(notes.above)
        first = len(self.lines)
        yield
        if notes.beside:
            beside = f"{self.lines[-1]} {self.COMMENT} {self.in_own_words(notes.beside)}"
            if width_of(beside) <= WIDTH:
                self.lines[-1] = beside
            else:
                above = self.wrapped([notes.beside], self.COMMENT)
                self.lines[first:first] = [self.INDENT * self.level + line for line in above]

    def field_notes(self, statement: Statement) -> Notes:
        """Where fields are not declared, their comments go to the constructor's assignments."""
        if self.function and self.function.is_constructor and isinstance(statement, tree.Assign):
            field = tree.variable_of(statement.target)
            if field and field.owner is self.record and not field.initial:
                above, beside = field.notes.above, field.notes.beside
                own = statement.notes
                return replace(own, above=own.above + above, beside=own.beside or beside)
        return statement.notes

    # Expressions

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

    @abstractmethod
    def value_name(self, name: str) -> str:
        """One of an enumeration's values."""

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
        word = self.WORDS.get(value.operator, value.operator) if value.operator == "!" else None
        return [word or value.operator, self.expression(value.operand, Rank.ATOM)], Rank.PREFIX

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

    # Statements

    def bracketed_if_long(self, value: Expression) -> Doc:
        doc, rank = self.ranked(value)
        if rank >= Rank.PREFIX:
            return Group(doc)
        return bracketed(IfBroken("("), Group(doc), IfBroken(")"), NOTHING)

    def assigned(self, target: Doc, operator: str, value: Expression) -> Doc:
        doc, rank = self.ranked(value)
        if rank >= Rank.PREFIX:
            return [target, f" {operator}= ", Group(doc)]
        return [target, f" {operator}=", Group(Indented([SPACE, Group(doc)]))]

    def condition(self, word: str, value: Expression) -> Doc:
        return bracketed(f"{word} (", self.expression(value), ")")

    def statements(self, body: list[Statement]) -> None:
        for statement in body:
            self.where = statement.where if statement.where.line else self.where
            with self.noted(self.notes_of(statement), is_doc=False):
                self.statement(statement)

    def notes_of(self, statement: Statement) -> Notes:
        return statement.notes

    def statement(self, statement: Statement) -> None:
        match statement:
            case tree.Declare():
                declared = self.declared(statement.variable, statement.value)
                self.line(self.assigned(declared, "", statement.value), self.END)
            case tree.Assign():
                self.assignment(statement)
            case tree.Overwrite():
                self.overwrite(statement)
            case tree.Evaluate():
                self.line(self.expression(statement.value), self.END)
            case tree.Return(value=Expression() as value):
                self.line("return ", self.bracketed_if_long(value), self.END)
            case tree.Return():
                self.line("return", self.END)
            case tree.Break():
                self.line("break", self.END)
            case tree.Continue():
                self.line("continue", self.END)
            case tree.If():
                self.branches(list(arms_of(statement)))
            case tree.Switch():
                self.switch(statement)
            case tree.While():
                self.loop(self.condition("while", statement.condition), statement.body)
            case tree.Count():
                self.loop(self.count(statement), statement.body)
            case tree.ForEach():
                self.loop(self.for_each(statement), statement.body)

    @abstractmethod
    def declared(self, variable: Variable, value: Expression) -> Doc:
        """What stands before the "=" of a new local variable."""

    def assignment(self, statement: tree.Assign) -> None:
        target = self.expression(statement.target)
        self.line(self.assigned(target, statement.operator, statement.value), self.END)

    def overwrite(self, statement: tree.Overwrite) -> None:
        value = statement.value.value if isinstance(statement.value, tree.Copy) else statement.value
        name = self.member_name(Declaration(name=COPY_FROM, where=self.where))
        self.line(self.method(statement.target, name, self.each([value]))[0], self.END)

    @contextmanager
    def block(self, head: Doc) -> Iterator[None]:
        self.line(head, " {")
        with self.indented():
            yield
        self.line("}")

    def loop(self, head: Doc, body: list[Statement]) -> None:
        with self.block(head):
            self.statements(body)

    @abstractmethod
    def branches(self, arms: list["Arm"]) -> None:
        ...

    def switch(self, statement: tree.Switch) -> None:
        with self.block(self.condition("switch", statement.value)):
            for case in statement.cases:
                for label in case.labels:
                    self.line("case ", self.expression(label), ":")
                if not case.labels:
                    self.line("default:")
                returns = bool(case.body) and isinstance(case.body[-1], tree.Return)
                with self.indented():
                    self.statements(case.body if returns else [*case.body, tree.Break()])

    def count(self, loop: tree.Count) -> Doc:
        counter = tree.name_of(loop.variable)
        name, sign = self.local_name(loop.variable), "+" if loop.step > 0 else "-"
        test = Binary(Scalar.BOOL, "<" if loop.step > 0 else ">", counter, loop.limit)
        stride = name + (sign * 2 if abs(loop.step) == 1 else f" {sign}= {abs(loop.step)}")
        first = [self.declared(loop.variable, loop.start), " = ", self.expression(loop.start)]
        return bracketed(
            "for (", [first, ";", SPACE, self.expression(test), ";", SPACE, stride], ")"
        )

    @abstractmethod
    def for_each(self, loop: tree.ForEach) -> Doc:
        ...

    # Declarations

    @contextmanager
    def inside(self, declaration: Record | Function, gap: int = 1) -> Iterator[None]:
        """Sets a class or a function apart, under its comments."""
        outer = self.record, self.function
        if isinstance(declaration, Record):
            self.record = declaration
        else:
            self.function = declaration
        self.where = declaration.where
        self.gap(gap)
        with self.noted(Notes(False, declaration.notes.heading, declaration.notes.above)):
            yield
        self.record, self.function = outer
        self.gap(gap)

    def is_used(self, parameter: Variable) -> bool:
        body = self.function.body if self.function else []
        return any(tree.variable_of(node) is parameter for node in tree.walk(body))


Arm = tuple[Expression | None, list[Statement]]  # no condition for the last "else"


def arms_of(statement: tree.If) -> Iterator[Arm]:
    yield statement.condition, statement.then
    match statement.otherwise:
        case [tree.If(notes=Notes(above=[])) as only]:
            yield from arms_of(only)
        case [_, *_]:
            yield None, statement.otherwise
