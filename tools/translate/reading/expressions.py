"""Reads expressions. Whatever has no case here is refused."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from clang.cindex import Cursor, CursorKind, TypeKind

from .source import is_friend, parts_of, qualified_name, refusal
from ..tree import (
    WHOLE,
    Basic,
    Binary,
    Builtin,
    Call,
    Choice,
    Convert,
    Enumeration,
    Expression,
    Item,
    ListOf,
    Literal,
    Member,
    New,
    Null,
    Record,
    Scalar,
    This,
    Type,
    Unary,
    Variable,
    default_of,
    name_of,
    variable_of,
    whole,
)

if TYPE_CHECKING:
    from .declarations import Reader

BITWISE = ("&", "|", "^", "<<", ">>")
ARITHMETIC = ("+", "-", "*", "/", "%", *BITWISE)
ORDERINGS = ("<", "<=", ">", ">=")
TESTS = ("==", "!=", "&&", "||", *ORDERINGS)
BASICS = {
    "smaller": Basic.MIN,
    "larger": Basic.MAX,
    "std::min": Basic.MIN,
    "std::max": Basic.MAX,
    "std::abs": Basic.ABS,
    "std::sqrt": Basic.SQRT,
    "std::floor": Basic.FLOOR,
    "std::llround": Basic.ROUND,
    "std::numeric_limits::infinity": Basic.INFINITY,
    "std::move": Basic.MOVED,
}
# These only say where a value is kept, which other languages decide for themselves.
STORAGE = ("std::make_unique", "std::make_shared", "keptInRegisters")


def widened(value: Expression, kind: Type) -> Expression:
    """A whole number where a real or 64 bits are wanted. Every language makes a real unasked."""
    if value.type not in WHOLE or kind not in (Scalar.REAL, Scalar.BITS):
        return value
    if isinstance(value, Literal):
        return Literal(kind, value.text)
    if isinstance(value, Unary) and isinstance(value.operand, Literal) and kind is Scalar.REAL:
        return Unary(kind, value.operator, widened(value.operand, kind))
    return Convert(kind, value) if kind is Scalar.BITS else value


def negated(value: Expression) -> Expression:
    if isinstance(value, Binary) and value.operator == "==":
        return Binary(Scalar.BOOL, "!=", value.left, value.right)
    return Unary(Scalar.BOOL, "!", value)


def is_optional(value: Expression) -> bool:
    if isinstance(value, Call):
        return value.function.result_optional
    variable = variable_of(value)
    return isinstance(value, Null) or (variable is not None and variable.optional)


def present(pointer: Expression) -> Expression:
    return Builtin(pointer.type, Basic.PRESENT, [pointer]) if is_optional(pointer) else pointer


def combined(operator: str, left: Expression, right: Expression) -> Binary:
    types = (left.type, right.type)
    widest = next((t for t in (Scalar.REAL, Scalar.BITS, Scalar.LONG) if t in types), Scalar.INT)
    result = Scalar.BOOL if operator in TESTS else widest
    return Binary(result, operator, widened(left, widest), widened(right, widest))


class Expressions:
    def __init__(self, reader: Reader, this: Record | None = None) -> None:
        self.reader = reader
        self.source = reader.source
        self.this = this
        self.locals: dict[int, Expression] = {}  # by the hash of each one's declaration

    def type_of(self, cursor: Cursor) -> Type:
        return self.reader.type_of(cursor.type, cursor)

    def read_as(self, kind: Type, cursor: Cursor) -> Expression:
        return widened(self.read(cursor), kind)

    def read(self, cursor: Cursor) -> Expression:
        parts = parts_of(cursor)
        match cursor.kind:
            case CursorKind.PAREN_EXPR:
                return self.read(parts[0])
            case CursorKind.UNEXPOSED_EXPR:
                return self.implicit(cursor, parts)
            case CursorKind.INTEGER_LITERAL | CursorKind.FLOATING_LITERAL:
                return self.number(cursor)
            case CursorKind.CXX_BOOL_LITERAL_EXPR:
                return Literal(Scalar.BOOL, self.source.spelling(cursor))
            case CursorKind.CXX_NULL_PTR_LITERAL_EXPR:
                return Null(Scalar.VOID)
            case CursorKind.CXX_THIS_EXPR:
                return self.receiver([])
            case CursorKind.DECL_REF_EXPR:
                return self.reference(cursor)
            case CursorKind.MEMBER_REF_EXPR:
                field = self.field(cursor)
                return Member(field.type, self.receiver(parts), field)
            case CursorKind.UNARY_OPERATOR:
                return self.unary(cursor, parts[0])
            case CursorKind.BINARY_OPERATOR | CursorKind.COMPOUND_ASSIGNMENT_OPERATOR:
                return self.binary(cursor, *parts)
            case CursorKind.CONDITIONAL_OPERATOR:
                return self.choice(cursor, parts)
            case CursorKind.CXX_STATIC_CAST_EXPR | CursorKind.CXX_FUNCTIONAL_CAST_EXPR:
                return self.cast(cursor, parts[0])
            case CursorKind.INIT_LIST_EXPR:
                return self.braces(cursor, parts)
            case CursorKind.CALL_EXPR:
                return self.call(cursor)
        raise refusal(cursor, f"this kind of expression ({cursor.kind.name.lower()})")

    def implicit(self, cursor: Cursor, parts: list[Cursor]) -> Expression:
        """What clang adds unseen: conversions and temporaries."""
        if len(parts) != 1:
            raise refusal(cursor, "a designated initialiser, or this kind of expression")
        value = self.read(parts[0])
        wanted = cursor.type.get_canonical().kind
        if wanted == TypeKind.DOUBLE and value.type in (Scalar.REAL, *WHOLE):
            return widened(value, Scalar.REAL)
        if (wanted == TypeKind.BOOL) != (value.type is Scalar.BOOL):
            raise refusal(cursor, "an unwritten conversion to or from bool")
        if value.type is Scalar.REAL or wanted == TypeKind.DOUBLE:
            raise refusal(cursor, "an unwritten conversion that loses digits")
        return value

    def number(self, cursor: Cursor) -> Expression:
        text = self.source.spelling(cursor).replace("'", "").rstrip("U")
        if not text[0].isdigit():
            raise refusal(cursor, f"the macro {text}")
        kind = self.type_of(cursor)
        if kind is Scalar.REAL and text.startswith("0x"):
            fraction, exponent = math.frexp(float.fromhex(text))
            if fraction != 0.5:
                raise refusal(cursor, "a hexadecimal real that is not a power of two")
            return Builtin(kind, Basic.POWER_OF_TWO, [whole(exponent - 1)])
        if kind is not Scalar.REAL and text != "0" and text[0] == "0" and text[1] != "x":
            raise refusal(cursor, "an octal or binary number")
        return Literal(kind, text.rstrip("L"))

    def reference(self, cursor: Cursor) -> Expression:
        declaration = cursor.referenced
        if declaration.hash in self.locals:
            return self.locals[declaration.hash]
        if declaration.kind == CursorKind.ENUM_CONSTANT_DECL:
            return Literal(self.type_of(cursor), declaration.spelling)
        if declaration.kind != CursorKind.VAR_DECL or not self.source.holds(declaration):
            raise refusal(cursor, f"{cursor.spelling} as a value")
        if declaration.type.is_const_qualified() and isinstance(self.type_of(cursor), Record):
            return self.read(parts_of(declaration)[-1])  # not every language has constant objects
        return name_of(self.reader.constant(declaration))

    def field(self, cursor: Cursor) -> Variable:
        self.reader.type_of(cursor.referenced.semantic_parent.type, cursor)
        field = self.reader.known.get(cursor.referenced.get_usr())
        if not isinstance(field, Variable):
            raise refusal(cursor, f"{cursor.spelling}, which is C++ only")
        return field

    def receiver(self, parts: list[Cursor]) -> Expression:
        """What stands before a dot or an arrow."""
        return present(self.read(parts[0])) if parts else This(self.this or Scalar.VOID)

    def unary(self, cursor: Cursor, part: Cursor) -> Expression:
        text = self.source.spelling(cursor)
        if text.startswith(("++", "--")) or text.endswith(("++", "--")):
            raise refusal(cursor, "++ or -- inside an expression")
        operand = self.read(part)
        if cursor.type.kind == TypeKind.BOOL:
            return negated(operand)  # also the "not equal" that C++ derives from ==
        if text[0] in "*&" and not isinstance(operand.type, (Scalar, Enumeration)):
            return present(operand)
        if text[0] in "-~" and operand.type is not Scalar.BITS:
            return Unary(operand.type, text[0], operand)
        raise refusal(cursor, f"this use of {text[0]}")

    def binary(self, cursor: Cursor, first: Cursor, second: Cursor) -> Expression:
        operator = self.source.between(first, second)
        if operator not in ARITHMETIC + TESTS:
            raise refusal(cursor, f'"{operator}" inside an expression')
        left, right = self.read(first), self.read(second)
        are_numbers = isinstance(left.type, Scalar) and isinstance(right.type, Scalar)
        if operator in ARITHMETIC + ORDERINGS and not are_numbers:
            raise refusal(cursor, f"{operator} on what is not a number")
        if operator in BITWISE and Scalar.LONG in (left.type, right.type):
            raise refusal(cursor, f"{operator} on a signed 64-bit number")
        return combined(operator, left, right)

    def choice(self, cursor: Cursor, parts: list[Cursor]) -> Expression:
        condition, *branches = (self.read(part) for part in parts)
        if any(is_optional(branch) for branch in branches):
            raise refusal(cursor, "?: between pointers that may be null")
        kind = branches[0].type
        if cursor.type.get_canonical().kind == TypeKind.DOUBLE:
            kind = Scalar.REAL
            branches = [each if each.type is kind else Convert(kind, each) for each in branches]
        return Choice(kind, condition, branches[0], branches[1])

    def cast(self, cursor: Cursor, part: Cursor) -> Expression:
        kind = self.type_of(cursor)
        if isinstance(kind, (Record, ListOf)):
            return self.read(part)
        while part.kind == CursorKind.UNEXPOSED_EXPR and len(parts_of(part)) == 1:
            part = parts_of(part)[0]
        value = self.read(part)
        if any(t not in (Scalar.REAL, Scalar.BITS, *WHOLE) for t in (kind, value.type)):
            raise refusal(cursor, "a cast, except between numbers")
        if value.type is Scalar.BITS and kind in WHOLE:
            raise refusal(cursor, "a cast that drops some of 64 bits")
        return value if value.type is kind else Convert(kind, value)

    def braces(self, cursor: Cursor, parts: list[Cursor]) -> Expression:
        kind = self.type_of(cursor)
        if isinstance(kind, ListOf):
            return New(kind, [self.read_as(kind.item, part) for part in parts])
        if not isinstance(kind, Record):
            raise refusal(cursor, "braces round a number")
        types = [*([kind.base] if kind.base else []), *(field.type for field in kind.fields)]
        values = [self.read_as(wanted, part) for wanted, part in zip(types, parts)]
        for wanted, value in zip(types, values):
            if isinstance(wanted, Record) and not isinstance(value.type, Record):
                raise refusal(cursor, "a struct within a struct without its own braces")
        if len(parts) > len(types):
            raise refusal(cursor, "a value for a field that is C++ only")
        return New(kind, values)

    # Calls

    def call(self, cursor: Cursor) -> Expression:
        callee, given = cursor.referenced, list(cursor.get_arguments())
        if callee is None and len(given) == 1:
            return self.read(given[0])  # a copy that C++ elides
        if callee is None:
            raise refusal(cursor, "this call")
        if any(argument.extent.start.file is None for argument in given):
            raise refusal(cursor, "a default argument")
        arguments = [self.read(argument) for argument in given]
        if callee.kind == CursorKind.CONSTRUCTOR:
            return self.construction(cursor, arguments)

        name = qualified_name(callee)
        name = name if self.source.holds(callee) or "::" in name else f"std::{name}"
        if name in STORAGE and len(arguments) == 1:
            return arguments[0]
        if name in BASICS or name == "std::clamp":
            return self.basic(cursor, name, arguments)
        receiver = None
        if callee.spelling.startswith("operator") or is_friend(callee):
            receiver = arguments.pop(0)
        elif callee.kind == CursorKind.CXX_METHOD and not callee.is_static_method():
            receiver = self.receiver(parts_of(parts_of(cursor)[0]))
        if self.source.holds(callee):
            return self.own_call(cursor, receiver, arguments)
        if receiver is not None and (result := self.library_method(cursor, receiver, arguments)):
            return result
        raise refusal(cursor, name)

    def own_call(
        self, cursor: Cursor, receiver: Expression | None, arguments: list[Expression]
    ) -> Expression:
        callee = cursor.referenced
        if callee.spelling == "operator=":
            raise refusal(cursor, '"=" inside an expression')
        if receiver is not None and (field := self.reader.getters.get(callee.get_usr())):
            return Member(field.type, receiver, field)
        function = self.reader.function(callee)
        values = [widened(each, to.type) for each, to in zip(arguments, function.parameters)]
        return Call(function.result, function, receiver, values)

    def construction(self, cursor: Cursor, arguments: list[Expression]) -> Expression:
        kind, callee = self.type_of(cursor), cursor.referenced
        is_ours = self.source.holds(callee)
        copies = callee.is_copy_constructor() or callee.is_move_constructor()
        if len(arguments) == 1 and (copies or (not is_ours and arguments[0].type == kind)):
            return arguments[0]
        if not arguments and (default := default_of(kind)):
            return default
        if not is_ours:
            raise refusal(cursor, f"this constructor of {qualified_name(callee.semantic_parent)}")
        parameters = self.reader.function(callee).parameters
        return New(kind, [widened(each, to.type) for each, to in zip(arguments, parameters)])

    def basic(self, cursor: Cursor, name: str, arguments: list[Expression]) -> Expression:
        if name == "std::move":
            return Builtin(arguments[0].type, Basic.MOVED, arguments)
        kind = self.type_of(cursor)
        if not all(isinstance(each.type, Scalar) for each in arguments):
            raise refusal(cursor, f"{name} of what is not a number")
        if name == "std::clamp":
            value, low, high = arguments
            return Builtin(kind, Basic.MIN, [Builtin(kind, Basic.MAX, [value, low]), high])
        return Builtin(kind, BASICS[name], arguments)

    def library_method(
        self, cursor: Cursor, receiver: Expression, arguments: list[Expression]
    ) -> Expression | None:
        name = cursor.referenced.spelling
        if not isinstance(receiver.type, ListOf):
            if name == "operator==" and isinstance(arguments[0], Null):
                return Binary(Scalar.BOOL, "==", receiver, arguments[0])
            return present(receiver) if name in ("operator*", "operator->") else None
        item, size = receiver.type.item, Builtin(Scalar.INT, Basic.SIZE, [receiver])
        match name:
            case "size":
                return size
            case "empty":
                return combined("==", size, whole(0))
            case "operator[]":
                return Item(item, receiver, arguments[0])
            case "front":
                return Item(item, receiver, whole(0))
            case "back":
                return Item(item, receiver, combined("-", size, whole(1)))
            case "push_back":
                return Builtin(Scalar.VOID, Basic.APPEND, [receiver, widened(arguments[0], item)])
        return None
