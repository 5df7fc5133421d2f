"""Writes statements. The defaults are those of a language with braces and semicolons."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from .. import tree
from ..members import COPY_FROM
from ..tree import Binary, Declaration, Expression, Notes, Record, Scalar, Statement, Variable
from .expressions import ExpressionWriter, Rank
from .layout import SPACE, Doc, Group, IfBroken, Indented, bracketed

Arm = tuple[Expression | None, list[Statement]]  # no condition for the last "else"


def arms_of(statement: tree.If) -> Iterator[Arm]:
    yield statement.condition, statement.then
    match statement.otherwise:
        case [tree.If(notes=Notes(above=[])) as only]:
            yield from arms_of(only)
        case [_, *_]:
            yield None, statement.otherwise


def is_settings(record: Record) -> bool:
    """True if it holds a preset's constants, and so can be filled from their keys."""
    return record.name.endswith("Params")


class Writer(ExpressionWriter):
    """Writes one module. A language adds the declarations, and overrides what it says otherwise."""

    END = ";"

    def bracketed_if_long(self, value: Expression) -> Doc:
        doc, rank = self.ranked(value)
        if rank >= Rank.PREFIX:
            return Group(doc)
        return bracketed(IfBroken("("), Group(doc), IfBroken(")"))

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

    def field_notes(self, statement: Statement) -> Notes:
        """Where fields are not declared, their comments go to the constructor's assignments."""
        if self.function and self.function.is_constructor and isinstance(statement, tree.Assign):
            field = tree.variable_of(statement.target)
            if field and field.owner is self.record and not field.initial:
                above, beside = field.notes.above, field.notes.beside
                own = statement.notes
                return replace(own, above=own.above + above, beside=own.beside or beside)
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
    def branches(self, arms: list[Arm]) -> None:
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

    def is_used(self, parameter: Variable) -> bool:
        body = self.function.body if self.function else []
        return any(tree.variable_of(node) is parameter for node in tree.walk(body))
