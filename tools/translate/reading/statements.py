"""Reads a function's body. Whatever has no case here is refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clang.cindex import Cursor, CursorKind, StorageClass

from .expressions import Expressions, combined, is_optional, widened
from .source import is_friend, location_of, parts_of, refusal
from ..tree import (
    WHOLE,
    Assign,
    Basic,
    Binary,
    Binding,
    Break,
    Builtin,
    Call,
    Case,
    Continue,
    Count,
    Declare,
    Evaluate,
    Expression,
    ForEach,
    Function,
    If,
    Item,
    Literal,
    Member,
    Return,
    Role,
    Scalar,
    Statement,
    Switch,
    Variable,
    While,
    name_of,
    own,
    variable_of,
    walk,
    whole,
)

if TYPE_CHECKING:
    from .declarations import Reader

COMPOUND = (
    CursorKind.IF_STMT,
    CursorKind.SWITCH_STMT,
    CursorKind.WHILE_STMT,
    CursorKind.FOR_STMT,
    CursorKind.CXX_FOR_RANGE_STMT,
)


class Statements(Expressions):
    def __init__(self, reader: Reader, function: Function) -> None:
        super().__init__(reader, function.owner)
        self.function = function

    def read_body(self, cursor: Cursor) -> None:
        values: list[Expression] = [name_of(each) for each in self.function.parameters]
        if is_friend(cursor):
            values.insert(0, self.receiver([]))
        for argument, value in zip(cursor.get_arguments(), values):
            self.locals[argument.hash] = value

        # A constructor's list of initialisers alternates between a field and its value.
        *parts, body = [part for part in parts_of(cursor) if not part.kind.is_attribute()]
        for member, initial in zip(parts, parts[1:]):
            if member.kind == CursorKind.MEMBER_REF:
                field = self.field(member)
                value = self.read_as(field.type, initial)
                self.function.body.append(Assign(own(field), value, where=location_of(member)))
        statements = self.block(body)
        if statements and self.function.body:
            statements[0].notes.spaced = True
        self.function.body += statements

    def block(self, cursor: Cursor) -> list[Statement]:
        if cursor.kind == CursorKind.UNEXPOSED_STMT and self.source.spelling(cursor)[:2] == "[[":
            return self.block(parts_of(cursor)[0])
        return self.statements(
            parts_of(cursor) if cursor.kind == CursorKind.COMPOUND_STMT else [cursor]
        )

    def statements(self, cursors: list[Cursor]) -> list[Statement]:
        statements = []
        spaced = False  # a blank line outlives the statement below it that is left out
        for cursor in cursors:
            notes = self.source.notes_of(cursor)
            notes.spaced = spaced = notes.spaced or spaced
            if cursor.kind in COMPOUND:
                notes.beside = ""  # it belongs to the last statement inside
            elif self.source.is_left_out(cursor):
                continue
            if statement := self.statement(cursor):
                statement.where, statement.notes, spaced = location_of(cursor), notes, False
                statements.append(statement)
        return statements

    def statement(self, cursor: Cursor) -> Statement | None:
        parts = parts_of(cursor)
        match cursor.kind:
            case CursorKind.DECL_STMT:
                return self.declaration(cursor)
            case CursorKind.RETURN_STMT:
                return self.returned(cursor, parts)
            case CursorKind.IF_STMT if self.has_plain_condition(cursor):
                otherwise = self.block(parts[2]) if len(parts) == 3 else []
                return If(self.read(parts[0]), self.block(parts[1]), otherwise)
            case CursorKind.SWITCH_STMT if self.has_plain_condition(cursor):
                return self.switch(parts[0], parts[1])
            case CursorKind.WHILE_STMT if self.has_plain_condition(cursor):
                return While(self.read(parts[0]), self.block(parts[1]))
            case CursorKind.FOR_STMT:
                return self.count(cursor, parts)
            case CursorKind.CXX_FOR_RANGE_STMT:
                items = self.read(parts[1])
                return ForEach(self.local(parts[0]), items, self.block(parts[2]))
            case CursorKind.BREAK_STMT:
                return Break()
            case CursorKind.CONTINUE_STMT:
                return Continue()
        if not cursor.kind.is_expression():
            raise refusal(cursor, f"this kind of statement ({cursor.kind.name.lower()})")
        return self.effect(cursor)

    def has_plain_condition(self, cursor: Cursor) -> bool:
        first, second = parts_of(cursor)[:2]
        return bool(first.kind.is_expression()) and ";" not in self.source.between(first, second)

    def local(self, cursor: Cursor) -> Variable:
        variable = self.reader.variable(cursor, Role.LOCAL)
        self.locals[cursor.hash] = name_of(variable)
        return variable

    def declaration(self, cursor: Cursor) -> Declare | None:
        declared, *others = parts_of(cursor)
        if others or declared.kind != CursorKind.VAR_DECL:
            raise refusal(cursor, "a declaration of anything but one variable")
        if declared.storage_class == StorageClass.STATIC:
            if not declared.type.is_const_qualified():
                raise refusal(cursor, "a static variable")
            return None  # a constant, which is read where it is used
        if not parts_of(declared):
            raise refusal(cursor, f"{declared.spelling}, which has no first value")
        value = self.read(parts_of(declared)[-1])
        variable = self.local(declared)
        variable.optional = is_optional(value)
        return Declare(variable, widened(value, variable.type))

    def returned(self, cursor: Cursor, parts: list[Cursor]) -> Return:
        if parts and self.function.result is Scalar.VOID:
            raise refusal(cursor, "returning a call that has no result")
        return Return(self.read_as(self.function.result, parts[0]) if parts else None)

    def effect(self, cursor: Cursor) -> Statement:
        while cursor.kind == CursorKind.UNEXPOSED_EXPR and len(parts_of(cursor)) == 1:
            cursor = parts_of(cursor)[0]
        parts, text = parts_of(cursor), self.source.spelling(cursor)
        for sign in "+-":
            if cursor.kind == CursorKind.UNARY_OPERATOR and sign * 2 in (text[:2], text[-2:]):
                return self.assignment(cursor, parts[0], sign, whole(1))
        if cursor.kind in (CursorKind.BINARY_OPERATOR, CursorKind.COMPOUND_ASSIGNMENT_OPERATOR):
            operator = self.source.between(*parts)
            if operator in ("=", "+=", "-=", "*=", "/="):
                return self.assignment(cursor, parts[0], operator[:-1], self.read(parts[1]))
        if cursor.kind == CursorKind.CALL_EXPR and cursor.spelling == "operator=":
            target, value = cursor.get_arguments()
            return self.assignment(cursor, target, "", self.read(value))
        call = self.read(cursor)
        if not isinstance(call, Call) and call.type is not Scalar.VOID:
            raise refusal(cursor, "a statement that does nothing")
        return Evaluate(call)

    def assignment(self, cursor: Cursor, place: Cursor, operator: str, value: Expression) -> Assign:
        target = self.read(place)
        variable = variable_of(target)
        if not variable and not isinstance(target, Item):
            raise refusal(cursor, "an assignment to anything but a variable, a field or an item")
        if is_optional(value) and not (variable and variable.optional):
            raise refusal(cursor, "null in a pointer that did not start as null")
        if target.type in WHOLE and value.type is Scalar.REAL:
            raise refusal(cursor, "an unwritten conversion that loses digits")
        if operator and (target.type is Scalar.BITS or (operator == "/" and target.type in WHOLE)):
            return Assign(target, combined(operator, target, value))
        return Assign(target, widened(value, target.type), operator)

    def count(self, cursor: Cursor, parts: list[Cursor]) -> Count:
        wrong = refusal(
            cursor, "a for loop, except one that counts by a fixed step to a fixed limit"
        )
        if len(parts) != 4 or parts[0].kind != CursorKind.DECL_STMT:
            raise wrong
        first, test, stride = self.declaration(parts[0]), self.read(parts[1]), self.effect(parts[2])
        if not (first and isinstance(test, Binary) and isinstance(stride, Assign)):
            raise wrong
        counter = first.variable
        counter.reassigned = True
        counts = variable_of(test.left) is counter and variable_of(stride.target) is counter
        heads_for_limit = (test.operator, stride.operator) in (("<", "+"), (">", "-"))
        if not (counts and heads_for_limit and counter.type in WHOLE):
            raise wrong
        body = self.block(parts[3])
        if not isinstance(stride.value, Literal) or may_move(counter, test.right, body):
            raise wrong
        return Count(
            counter, first.value, test.right, int(stride.operator + stride.value.text), body
        )

    def switch(self, value: Cursor, block: Cursor) -> Switch:
        groups: list[tuple[list[Expression], list[Cursor]]] = []
        for cursor in parts_of(block):
            if cursor.kind in (CursorKind.CASE_STMT, CursorKind.DEFAULT_STMT):
                groups.append(([], []))
            while cursor.kind == CursorKind.CASE_STMT:
                label, cursor = parts_of(cursor)
                groups[-1][0].append(self.read(label))
            if cursor.kind == CursorKind.DEFAULT_STMT:
                groups[-1][0].clear()
                cursor = parts_of(cursor)[0]
            groups[-1][1].append(cursor)

        cases = []
        for labels, cursors in groups:
            body = self.statements(cursors)
            if not isinstance(body[-1], (Break, Return)):
                raise refusal(cursors[-1], "a case that falls through")
            if isinstance(body[-1], Break):
                body.pop()
            if any(isinstance(node, Break) for node in walk(body, into_loops=False)):
                raise refusal(cursors[0], "a break before the end of a case")
            cases.append(Case(labels, body))
        subject = self.read(value)
        if not variable_of(subject) or not all(case.labels for case in cases[:-1]):
            raise refusal(value, "a switch, except on a variable and with its default last")
        return Switch(subject, cases)


def may_move(counter: Variable, limit: Expression, body: list[Statement]) -> bool:
    """Lua and GDScript read a loop's limit once, and ignore a change to its counter."""
    parts = [part for part in walk([limit]) if isinstance(part, Expression)]
    fixed = {counter, *(variable_of(part) for part in parts)} - {None}
    is_within_reach = any(
        isinstance(part, Member) or not isinstance(part.type, Scalar) for part in parts
    )
    for node in walk(body):
        if isinstance(node, Assign) and variable_of(node.target) in fixed:
            return True
        if isinstance(node, Builtin) and node.basic is Basic.APPEND:
            if variable_of(node.arguments[0]) in fixed:
                return True
        if isinstance(node, Call) and is_within_reach:
            lends = any(each.binding is Binding.MUTABLE for each in node.function.parameters)
            if lends or (node.receiver and not node.function.is_const):
                return True
    return any(isinstance(part, Call) for part in parts)
