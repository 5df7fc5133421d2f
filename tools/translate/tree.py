"""The neutral tree: what every target language can say. Names are still those of the C++."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto


@dataclass(frozen=True, order=True)
class Location:
    file: str
    line: int


class Refusal(Exception):
    """The source is outside the subset."""

    def __init__(self, where: Location, what: str) -> None:
        super().__init__(f"{where.file}:{where.line}: cannot translate {what}")


@dataclass
class Notes:
    """The comments round something, as paragraphs."""

    spaced: bool = False  # a blank line comes first
    heading: list[str] = field(default_factory=list)  # set apart, over all that follows
    above: list[str] = field(default_factory=list)
    is_doc: bool = False  # `above` is about this alone, and not a group that it starts
    beside: str = ""


# Types


class Scalar(Enum):
    VOID = auto()
    BOOL = auto()
    INT = auto()
    LONG = auto()  # a count that a double holds exactly
    BITS = auto()  # 64 of them, whose arithmetic wraps round
    REAL = auto()


WHOLE = (Scalar.INT, Scalar.LONG)


@dataclass(frozen=True)
class ListOf:
    item: Type


# Declarations


@dataclass(eq=False, kw_only=True)
class Declaration:
    name: str
    where: Location
    module: str = ""  # its header's path, without the ending
    owner: Record | None = None
    public: bool = True
    notes: Notes = field(default_factory=Notes)


@dataclass(eq=False, kw_only=True)
class Enumeration(Declaration):
    values: dict[str, Notes]


@dataclass(eq=False, kw_only=True)
class Record(Declaration):
    """A struct, a class, or a namespace of constants."""

    base: Record | None = None
    is_aggregate: bool = True  # the C++ has no constructor
    is_interface: bool = False
    changed_in_list: bool = False  # a part of some list's item of this type is written
    constants: list[Variable] = field(default_factory=list)
    fields: list[Variable] = field(default_factory=list)
    constructor: Function | None = None
    methods: list[Function] = field(default_factory=list)

    @property
    def functions(self) -> list[Function]:
        return ([self.constructor] if self.constructor else []) + self.methods


Type = Scalar | ListOf | Enumeration | Record


class Role(Enum):
    LOCAL = auto()
    PARAMETER = auto()
    FIELD = auto()
    CONSTANT = auto()


class Binding(Enum):
    VALUE = auto()  # T
    SHARED = auto()  # const T&, const T*, or a span
    MUTABLE = auto()  # T&


@dataclass(eq=False, kw_only=True)
class Variable(Declaration):
    type: Type
    role: Role
    binding: Binding = Binding.VALUE
    optional: bool = False  # it may be null
    initial: Expression | None = None  # for a parameter, its default
    reassigned: bool = False
    changed: bool = False  # a part of its value is written


@dataclass(eq=False, kw_only=True)
class Function(Declaration):
    result: Type = Scalar.VOID
    result_binding: Binding = Binding.VALUE
    result_optional: bool = False
    parameters: list[Variable] = field(default_factory=list)
    body: list[Statement] = field(default_factory=list)
    declared: int = 0  # the line in its header
    is_static: bool = False
    is_const: bool = False
    operator: str = ""  # such as "+", where the language can overload it

    @property
    def is_constructor(self) -> bool:
        return self.owner is not None and self.owner.constructor is self


@dataclass
class Module:
    path: str
    about: list[str]
    declarations: list[Declaration]  # nested types too, each before its owner

    @property
    def records(self) -> list[Record]:
        return [each for each in self.declarations if isinstance(each, Record)]


# Expressions


@dataclass(eq=False)
class Expression:
    type: Type


@dataclass(eq=False)
class Literal(Expression):
    text: str  # a number, "true" or "false", or the name of an enumeration's value


@dataclass(eq=False)
class Null(Expression):
    pass


@dataclass(eq=False)
class This(Expression):
    pass


@dataclass(eq=False)
class Name(Expression):
    variable: Variable


@dataclass(eq=False)
class Member(Expression):
    of: Expression
    variable: Variable


@dataclass(eq=False)
class Item(Expression):
    of: Expression
    index: Expression


@dataclass(eq=False)
class Call(Expression):
    function: Function
    receiver: Expression | None
    arguments: list[Expression]


@dataclass(eq=False)
class New(Expression):
    """A record from its constructor's arguments or its first fields, or a list from its items."""

    arguments: list[Expression]


@dataclass(eq=False)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(eq=False)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(eq=False)
class Choice(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


@dataclass(eq=False)
class Convert(Expression):
    value: Expression


@dataclass(eq=False)
class Copy(Expression):
    value: Expression


class Basic(Enum):
    """What each language has its own words for."""

    MIN = auto()
    MAX = auto()
    ABS = auto()
    SQRT = auto()
    FLOOR = auto()
    ROUND = auto()  # of a number that is not negative
    POWER_OF_TWO = auto()
    INFINITY = auto()
    SIZE = auto()
    APPEND = auto()
    PRESENT = auto()  # an optional value that is known to be there
    MOVED = auto()  # a value whose old holder is done with it


@dataclass(eq=False)
class Builtin(Expression):
    basic: Basic
    arguments: list[Expression]


# Statements


@dataclass(eq=False)
class Statement:
    where: Location = field(kw_only=True, default=Location("", 0))
    notes: Notes = field(kw_only=True, default_factory=Notes)


@dataclass(eq=False)
class Declare(Statement):
    variable: Variable
    value: Expression


@dataclass(eq=False)
class Assign(Statement):
    target: Expression
    value: Expression
    operator: str = ""  # the "+" of "+="


@dataclass(eq=False)
class Overwrite(Statement):
    """Assigns a record in place, so that the caller who lent it sees the change."""

    target: Expression
    value: Expression


@dataclass(eq=False)
class Evaluate(Statement):
    value: Expression


@dataclass(eq=False)
class Return(Statement):
    value: Expression | None


@dataclass(eq=False)
class If(Statement):
    condition: Expression
    then: list[Statement]
    otherwise: list[Statement]


@dataclass(eq=False)
class Case(Statement):
    labels: list[Expression]  # none for the default
    body: list[Statement]


@dataclass(eq=False)
class Switch(Statement):
    value: Expression
    cases: list[Case]


@dataclass(eq=False)
class While(Statement):
    condition: Expression
    body: list[Statement]


@dataclass(eq=False)
class Count(Statement):
    """Counts from `start` by `step`, and stops before `limit`."""

    variable: Variable
    start: Expression
    limit: Expression
    step: int
    body: list[Statement]


@dataclass(eq=False)
class ForEach(Statement):
    variable: Variable
    items: Expression
    body: list[Statement]


@dataclass(eq=False)
class Break(Statement):
    pass


@dataclass(eq=False)
class Continue(Statement):
    pass


Node = Expression | Statement
LOOPS = (While, Count, ForEach)
COMPOUND = (If, Switch, *LOOPS)


def walk(nodes: Sequence[Node], into_loops: bool = True) -> Iterator[Node]:
    """These nodes and all below them, each before its children."""
    for node in nodes:
        yield node
        if into_loops or not isinstance(node, LOOPS):
            for part in list(vars(node).values()):
                parts = part if isinstance(part, list) else [part]
                children = [each for each in parts if isinstance(each, (Expression, Statement))]
                yield from walk(children, into_loops)


def variable_of(place: Node) -> Variable | None:
    return place.variable if isinstance(place, (Name, Member)) else None


def path_to(place: Expression) -> list[Expression]:
    """For `a.b[i].c`: that, `a.b[i]`, `a.b` and `a`."""
    return [place] + (path_to(place.of) if isinstance(place, (Member, Item)) else [])


def name_of(variable: Variable) -> Name:
    return Name(variable.type, variable)


def own(variable: Variable) -> Member:
    """A field of the object that a method is called on."""
    assert variable.owner
    return Member(variable.type, This(variable.owner), variable)


def whole(number: int) -> Literal:
    return Literal(Scalar.INT, str(number))


def default_of(kind: Type) -> Expression | None:
    """What `T{}` gives, or nothing if T has a constructor."""
    if isinstance(kind, Enumeration):
        return Literal(kind, next(iter(kind.values)))
    if isinstance(kind, Scalar):
        return Literal(kind, "false" if kind is Scalar.BOOL else "0")
    return New(kind, []) if isinstance(kind, ListOf) or kind.is_aggregate else None
