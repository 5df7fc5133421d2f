"""Keeps C++'s values apart in languages where every object is shared, with few copies.

A variable or field is *changed* if the program anywhere writes a part of its value, as
`state.velocity.x = 0` changes `velocity` and `state`. An object in any other place is never
modified, so such places can share it. A copy is needed only when a value leaves a changed place for
one that keeps it, or enters a changed place without being new.

An argument is lent, not copied. Its parameter then counts as changed too, for what flows out of it.
"""

from collections.abc import Iterator
from functools import cache

from .tree import (
    Assign,
    Basic,
    Binding,
    Builtin,
    Call,
    Choice,
    Copy,
    Declare,
    Expression,
    ForEach,
    Function,
    If,
    Item,
    ListOf,
    Location,
    Member,
    Module,
    Name,
    New,
    Node,
    Overwrite,
    Record,
    Refusal,
    Return,
    Role,
    Statement,
    This,
    Type,
    Variable,
    name_of,
    path_to,
    variable_of,
    walk,
)


def functions_of(modules: list[Module]) -> Iterator[Function]:
    for module in modules:
        for declaration in module.declarations:
            if isinstance(declaration, Function):
                yield declaration
            elif isinstance(declaration, Record):
                yield from declaration.functions


def callee_of(node: Node) -> Function | None:
    if isinstance(node, New) and isinstance(node.type, Record):
        return node.type.constructor
    return node.function if isinstance(node, Call) else None


def passed(node: Node) -> list[tuple[Variable, Expression]]:
    """Each parameter of a call, with its argument."""
    if isinstance(node, (Call, New)) and (callee := callee_of(node)):
        return list(zip(callee.parameters, node.arguments))
    return []


def is_changed_in_list(kind: Type) -> bool:
    return isinstance(kind, Record) and kind.changed_in_list


def is_lent_to_change(place: Expression) -> bool:
    return isinstance(place, Name) and place.variable.binding is Binding.MUTABLE


def changed_by(node: Node) -> Iterator[Expression]:
    """The places whose value this node modifies without replacing it."""
    if isinstance(node, Assign):
        yield from path_to(node.target)[0 if is_lent_to_change(node.target) else 1 :]
    if isinstance(node, Builtin) and node.basic is Basic.APPEND:
        yield from path_to(node.arguments[0])
    if isinstance(node, Call) and node.receiver and not node.function.is_const:
        yield from path_to(node.receiver)
    for parameter, argument in passed(node):
        if parameter.binding is Binding.MUTABLE:
            yield from path_to(argument)


@cache
def types_changed_by(function: Function) -> frozenset[Type]:
    """Of the values that a call may modify and its caller can see."""
    has_object = function.owner and not (function.is_static or function.is_constructor)
    is_lent = any(each.binding is Binding.MUTABLE for each in function.parameters)
    if not is_lent and (function.is_const or not has_object):
        return frozenset()
    types: set[Type] = set()
    for node in walk(function.body):
        places = list(changed_by(node))
        if any(isinstance(each, This) or is_lent_to_change(each) for each in places):
            types.update(place.type for place in places)
        if callee := callee_of(node):
            types.update(types_changed_by(callee))
    return frozenset(types)


def refuse_recursion(function: Function, callers: list[Function], sound: set[Function]) -> None:
    if function in callers:
        raise Refusal(function.where, f"{function.name}, which calls itself")
    if function not in sound:
        for node in walk(function.body):
            if callee := callee_of(node):
                refuse_recursion(callee, [*callers, function], sound)
        sound.add(function)


class Copier:
    def __init__(self, functions: list[Function]) -> None:
        self.changed_types: set[Type] = set()
        self.borrowed: set[Variable] = set()  # these may name an object that is changed elsewhere
        self.where = Location("", 0)
        for function in functions:
            self.find_changes(function)
        nodes = [node for function in functions for node in walk(function.body)]
        while self.find_borrowed(nodes):
            pass

    def find_changes(self, function: Function) -> None:
        for node in walk(function.body):
            if isinstance(node, Assign) and (target := variable_of(node.target)):
                sets_up = function.is_constructor and target.owner is function.owner
                target.reassigned |= not sets_up
            for place in changed_by(node):
                self.changed_types.add(place.type)
                if isinstance(place, Item) and isinstance(place.type, Record):
                    place.type.changed_in_list = True
                if variable := variable_of(place):
                    variable.changed = True

    def find_borrowed(self, nodes: list[Node]) -> bool:
        """True if there are more than before."""
        before = len(self.borrowed)
        for node in nodes:
            if isinstance(node, ForEach) and is_changed_in_list(node.variable.type):
                self.borrowed.add(node.variable)
            for parameter, argument in passed(node):
                if self.may_change(argument) and not self.needs_own(node, parameter):
                    self.borrowed.add(parameter)
        return len(self.borrowed) > before

    def needs_own(self, call: Node, parameter: Variable) -> bool:
        """True if the call could modify the original of an argument that C++ copies."""
        callee = callee_of(call)
        is_copied = parameter.binding is Binding.VALUE and not parameter.changed
        return is_copied and callee is not None and parameter.type in types_changed_by(callee)

    def may_change(self, value: Expression) -> bool:
        if value.type not in self.changed_types:
            return False
        match value:
            case Name(variable=variable) | Member(variable=variable):
                is_alias = variable.binding is Binding.SHARED and variable.role != Role.PARAMETER
                return variable.changed or is_alias or variable in self.borrowed
            case Item():
                return is_changed_in_list(value.type)
            case Call():
                return value.function.result_binding is Binding.SHARED
            case Choice():
                return self.may_change(value.then) or self.may_change(value.otherwise)
            case Builtin():
                return not is_new(value) and self.may_change(value.arguments[0])
        return isinstance(value, This)

    def kept(self, value: Expression, will_change: bool) -> Expression:
        """The value, for a place that keeps it."""
        if not isinstance(value.type, (Record, ListOf)) or is_new(value):
            return value
        if isinstance(value, Choice):
            branches = (self.kept(each, will_change) for each in (value.then, value.otherwise))
            return Choice(value.type, value.condition, *branches)
        return self.copy(value) if will_change or self.may_change(value) else value

    def copy(self, value: Expression) -> Copy:
        if not isinstance(value.type, Record) or not value.type.is_aggregate or value.type.base:
            raise Refusal(self.where, "a copy of anything but a plain struct")
        return Copy(value.type, value)

    def kept_in(self, variable: Variable, value: Expression) -> Expression:
        return self.kept(value, variable.changed) if variable.binding is Binding.VALUE else value

    def add_copies(self, function: Function) -> None:
        self.where = function.where
        for node in list(walk(function.body)):
            if isinstance(node, Statement) and node.where.line:
                self.where = node.where
            self.refuse_loose_aliases(node)
            self.add_copies_to(node, function)
        overwrite_lent(function.body)
        for parameter in reversed(function.parameters):
            if parameter.changed and parameter.binding is Binding.VALUE:
                function.body.insert(0, Assign(name_of(parameter), self.copy(name_of(parameter))))

    def refuse_loose_aliases(self, node: Node) -> None:
        """Assignment puts a new object in a place, where C++ would change the one that is there."""
        is_loose = False
        if isinstance(node, Declare) and node.variable.binding is Binding.SHARED:
            is_loose = is_replaced(node.value)
        for parameter, argument in passed(node):
            holders = {place.type for place in path_to(argument)[1:]}
            callee = callee_of(node)
            if callee and parameter.binding is not Binding.VALUE and is_replaced(argument):
                is_loose |= bool(holders & types_changed_by(callee))
        if is_loose:
            raise Refusal(self.where, "a reference to a struct that may be assigned meanwhile")
        if any(isinstance(place, Call) and not is_new(place) for place in changed_by(node)):
            raise Refusal(self.where, "a change to what a call returns")

    def add_copies_to(self, node: Node, function: Function) -> None:
        match node:
            case Declare():
                node.value = self.kept_in(node.variable, node.value)
            case Assign(target=Item() as item):
                node.value = self.kept(node.value, is_changed_in_list(item.type))
            case Assign(target=Name(variable=variable) | Member(variable=variable)):
                node.value = self.kept_in(variable, node.value)
            case Return(value=Expression() as value) if function.result_binding is Binding.VALUE:
                node.value = value if is_own_local(value) else self.kept(value, False)
            case ForEach() if node.variable.changed:
                raise Refusal(node.where, "a loop that changes its variable")
            case Builtin(basic=Basic.APPEND, arguments=[_, item]):
                node.arguments[1] = self.kept(item, is_changed_in_list(item.type))
            case New(type=ListOf()):
                node.arguments = [self.kept(each, True) for each in node.arguments]
            case New(type=Record(is_aggregate=True) as record):
                first = 1 if record.base else 0
                for index, field in zip(range(first, len(node.arguments)), record.fields):
                    node.arguments[index] = self.kept_in(field, node.arguments[index])
            case Call() | New():
                for index, (parameter, argument) in enumerate(passed(node)):
                    if self.needs_own(node, parameter):
                        node.arguments[index] = self.kept(argument, False)


def is_replaced(place: Expression) -> bool:
    variables = [variable_of(each) for each in path_to(place)]
    return any(each and each.reassigned and each.binding is Binding.VALUE for each in variables)


def is_own_local(value: Expression) -> bool:
    """A changed local holds an object of its own, which it can hand over as its function ends."""
    if not isinstance(value, Name):
        return False
    return value.variable.changed and value.variable.binding is Binding.VALUE


def is_new(value: Expression) -> bool:
    """True if nothing else holds the object."""
    match value:
        case Call(function=function) if function.result_binding is Binding.VALUE:
            results = [node.value for node in walk(function.body) if isinstance(node, Return)]
            return all(each and (is_new(each) or is_own_local(each)) for each in results)
        case Choice():
            return is_new(value.then) and is_new(value.otherwise)
        case Builtin(basic=Basic.MOVED, arguments=[moved]):
            variable = variable_of(moved)
            return variable is not None and variable.changed
    return isinstance(value, (New, Copy))


def overwrite_lent(body: list[Statement]) -> None:
    """An assignment to a `T&` has to reach the caller's object."""
    blocks = [body]
    for node in walk(body):
        blocks += (
            [node.then, node.otherwise] if isinstance(node, If) else [getattr(node, "body", [])]
        )
    for block in blocks:
        for index, each in enumerate(block):
            if isinstance(each, Assign) and is_lent_to_change(each.target):
                if not isinstance(each.target.type, Record):
                    raise Refusal(each.where, "an assignment to a whole list through a reference")
                block[index] = Overwrite(
                    each.target, each.value, where=each.where, notes=each.notes
                )


def add_copies(modules: list[Module]) -> None:
    functions = list(functions_of(modules))
    sound: set[Function] = set()
    for function in functions:
        refuse_recursion(function, [], sound)
    copier = Copier(functions)
    for function in functions:
        copier.add_copies(function)
