"""C# 6, which every Unity compiles. Small records are structs, so that the rules seldom allocate."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from xml.sax.saxutils import escape

from .. import tree
from ..members import CLONE, COPY_FROM
from ..names import pascal, snake
from ..tree import (
    Basic,
    Binding,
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
from .expressions import Rank, Ranked, called
from .layout import SPACE, WIDTH, Doc, Group, Indented, listed, width_of
from .writer import Arm, Writer, is_settings

NAMESPACE = "Hangtime.Rules"
TYPE_NAMES = {Scalar.REAL: "double", Scalar.BITS: "ulong"}
RENAMED = {"Action": "Actions", "Input": "Inputs", "params": "parameters"}  # C# or Unity has these


def is_zero(value: Expression | None) -> bool:
    if isinstance(value, tree.Literal):
        zero = tree.default_of(value.type)
        return isinstance(zero, tree.Literal) and value.text == zero.text
    return isinstance(value, tree.New) and not value.arguments and isinstance(value.type, Record)


class CSharp(Writer):
    ENDING = ".cs"
    INDENT = "    "
    BASICS = {
        Basic.MIN: "Math.Min",
        Basic.MAX: "Math.Max",
        Basic.ABS: "Math.Abs",
        Basic.SQRT: "Math.Sqrt",
        Basic.FLOOR: "Math.Floor",
        Basic.INFINITY: "double.PositiveInfinity",
        Basic.SIZE: ".Count",
        Basic.APPEND: "Add",
    }
    RESERVED = frozenset("as base checked event fixed in is lock object out ref string".split())
    OVERLOADS_OPERATORS = True

    def __init__(self, module: Module, modules: list[Module]) -> None:
        super().__init__(module, modules)
        self.bases = {record.base for each in modules for record in each.records}
        self.usings: set[str] = set()

    @classmethod
    def path_of(cls, module: str) -> str:
        folder, name = posixpath.split(module)
        return posixpath.join(folder, pascal(name) + cls.ENDING)

    def is_struct(self, kind: Type) -> bool:
        """A struct of C# starts as all zeros, does not inherit, and cannot change in a list."""
        if not isinstance(kind, Record) or not kind.is_aggregate or not kind.fields:
            return False
        starts = kind.constructor.parameters if kind.constructor else kind.fields
        is_plain = all(
            is_zero(each.initial)
            and (not isinstance(each.type, Record) or self.is_struct(each.type))
            for each in starts
        )
        return is_plain and not kind.base and kind not in self.bases and not kind.changed_in_list

    # Names

    def cased(self, name: str) -> str:
        return RENAMED.get(name, name)

    def member_name(self, member: Declaration) -> str:
        is_private_field = isinstance(member, Variable) and not member.public
        return f"_{member.name}" if is_private_field else pascal(member.name)

    def value_name(self, name: str) -> str:
        return name

    def own_name(self, declaration: Declaration) -> str:
        if isinstance(declaration, Record) and declaration.is_interface:
            return f"I{declaration.name}"
        name = pascal(declaration.name)
        return RENAMED.get(name, name)

    def host_of(self, module: str) -> str:
        """The class that holds a module's free functions and constants."""
        name = pascal(posixpath.basename(module))
        return RENAMED.get(name, name)

    def enclosing(self) -> list[str]:
        records = [self.record, self.record and self.record.owner]
        return [self.own_name(each) for each in records if each] or [self.host_of(self.module.path)]

    def symbol(self, declaration: Declaration) -> str:
        name, owner = self.own_name(declaration), declaration.owner
        if not owner and isinstance(declaration, (Record, Enumeration)):
            return name
        scope = self.symbol(owner) if owner else self.host_of(declaration.module)
        if scope in self.enclosing():
            return name
        # `Body.OfSize` would mean the method `Body`, where there is one.
        methods = self.record.methods if self.record else []
        is_hidden = scope in [pascal(method.name) for method in methods]
        return f"{NAMESPACE}.{scope}.{name}" if is_hidden else f"{scope}.{name}"

    def type_name(self, kind: Type) -> str:
        if isinstance(kind, ListOf):
            self.usings.add("System.Collections.Generic")
            return f"List<{self.type_name(kind.item)}>"
        return (
            TYPE_NAMES.get(kind, kind.name.lower())
            if isinstance(kind, Scalar)
            else self.symbol(kind)
        )

    def doc(self, paragraphs: list[str]) -> None:
        lines = self.wrapped([escape(each) for each in paragraphs], "///")
        single = f"/// <summary>{lines[0][4:]}</summary>" if len(lines) == 1 else ""
        if single and width_of(self.INDENT * self.level + single) <= WIDTH:
            self.line(single)
        elif lines:
            for line in ["/// <summary>", *lines, "/// </summary>"]:
                self.line(line)

    # Expressions

    def has_late_default(self, parameter: Variable) -> bool:
        return isinstance(parameter.initial, tree.New) and not self.is_struct(parameter.type)

    def local(self, variable: Variable) -> Ranked:
        if variable.initial and self.has_late_default(variable):
            return [
                self.local_name(variable),
                " ?? ",
                self.expression(variable.initial),
            ], Rank.CHOICE
        return super().local(variable)

    def access(self, holder: Expression, name: str) -> Doc:
        if not isinstance(holder, tree.This):
            return super().access(holder, name)
        return f"self.{name}" if self.function and self.function.operator else name

    def is_ref(self, parameter: Variable) -> bool:
        return parameter.binding is Binding.MUTABLE and self.is_struct(parameter.type)

    def arguments(self, call: tree.Call) -> list[Doc]:
        pairs = zip(call.function.parameters, super().arguments(call))
        return [["ref ", doc] if self.is_ref(parameter) else doc for parameter, doc in pairs]

    def new_list(self, value: tree.New) -> Doc:
        if value.arguments:
            return listed("new[] {", self.each(value.arguments), "}", SPACE)
        return f"new {self.type_name(value.type)}()"

    def copy(self, value: Expression) -> Ranked:
        return self.ranked(value) if self.is_struct(value.type) else super().copy(value)

    def conversion(self, value: tree.Convert) -> Ranked:
        return [
            f"({self.type_name(value.type)})",
            self.expression(value.value, Rank.ATOM),
        ], Rank.PREFIX

    def builtin(self, value: tree.Builtin) -> Ranked:
        if value.basic not in (Basic.SIZE, Basic.APPEND, Basic.INFINITY):
            self.usings.add("System")
        if value.basic is Basic.POWER_OF_TWO:
            return called("Math.Pow", ["2", *self.each(value.arguments)])
        if value.basic is Basic.ROUND:
            arguments = [*self.each(value.arguments), "MidpointRounding.AwayFromZero"]
            return ["(long)", called("Math.Round", arguments)[0]], Rank.PREFIX
        return super().builtin(value)

    # Statements

    def statements(self, body: list[Statement]) -> None:
        def copies_struct_to_itself(each: Statement) -> bool:
            if not isinstance(each, tree.Assign) or not isinstance(each.value, tree.Copy):
                return False
            return self.ranked(each.value) == self.ranked(each.target)

        super().statements([each for each in body if not copies_struct_to_itself(each)])

    def declared(self, variable: Variable, value: Expression) -> Doc:
        kind = "var" if isinstance(value, tree.New) else self.type_name(variable.type)
        return f"{kind} {self.local_name(variable)}"

    def line(self, *docs: Doc) -> None:
        """A closing bracket stays on the line before."""
        first = len(self.lines)
        super().line(*docs)
        written = re.sub(r"\n\s*\)", ")", "\n".join(self.lines[first:]))
        self.lines[first:] = written.split("\n")

    def bracketed_if_long(self, value: Expression) -> Doc:
        return self.hanging(value)

    def condition(self, word: str, value: Expression) -> Doc:
        return [word, " (", self.hanging(value), ")"]

    def overwrite(self, statement: tree.Overwrite) -> None:
        if self.is_struct(statement.target.type):
            self.assignment(tree.Assign(statement.target, statement.value))
        else:
            super().overwrite(statement)

    @contextmanager
    def block(self, head: Doc) -> Iterator[None]:
        self.line(head)
        self.line("{")
        with self.indented():
            yield
        self.line("}")

    def branches(self, arms: list[Arm]) -> None:
        is_short = all(
            len(body) == 1 and not isinstance(body[0], tree.COMPOUND) for _, body in arms
        )
        for index, (condition, body) in enumerate(arms):
            head = self.condition("else if" if index else "if", condition) if condition else "else"
            if is_short:
                self.line(head)
                with self.indented():
                    self.statements(body)
            else:
                self.loop(head, body)

    def for_each(self, loop: tree.ForEach) -> Doc:
        item = f"{self.type_name(loop.variable.type)} {self.local_name(loop.variable)}"
        return [f"foreach ({item} in ", self.expression(loop.items), ")"]

    # Declarations

    def opening(self) -> None:
        for namespace in sorted(self.usings):
            self.line(f"using {namespace};")

    def contents(self) -> None:
        host = self.host_of(self.module.path)
        with self.block(f"namespace {NAMESPACE}"):
            self.types_of(None)
            if self.free() and host not in [record.name for record in self.module.records]:
                self.gap()
                with self.block(f"public static class {host}"):
                    self.members(self.free())

    def free(self) -> list[Variable | Function]:
        return [each for each in self.module.declarations if isinstance(each, (Variable, Function))]

    def access_to(self, declaration: Declaration) -> str:
        if declaration.public:
            return "public"
        return "private" if declaration.owner else "internal"

    def types_of(self, owner: Record | None) -> None:
        for each in self.module.declarations:
            if isinstance(each, Enumeration) and each.owner is owner:
                self.enumeration(each)
            elif isinstance(each, Record) and each.owner is owner:
                with self.inside(each):
                    self.write_record(each)

    def enumeration(self, enumeration: Enumeration) -> None:
        self.gap()
        self.doc(enumeration.notes.above)
        with self.block(f"{self.access_to(enumeration)} enum {enumeration.name}"):
            for name, notes in enumeration.values.items():
                with self.noted(notes):
                    self.line(name, ",")
        self.gap()

    def write_record(self, record: Record) -> None:
        kind = "class" if record in self.bases else "sealed class"
        if record.is_interface or record.constants or self.is_struct(record):
            kind = (
                "interface"
                if record.is_interface
                else "struct"
                if record.fields
                else "static class"
            )
        base = f" : {self.symbol(record.base)}" if record.base else ""
        with self.block(f"{self.access_to(record)} {kind} {self.own_name(record)}{base}"):
            self.types_of(record)
            unneeded = (CLONE, COPY_FROM) if self.is_struct(record) else ()
            functions = [each for each in record.functions if each.name not in unneeded]
            free = self.free() if record.name == self.host_of(self.module.path) else []
            self.members([*record.constants, *record.fields, *functions, *free])
            if is_settings(record):
                self.from_values(record)

    def members(self, members: list[Variable | Function]) -> None:
        for role in (Role.CONSTANT, Role.FIELD):
            self.gap()
            for each in members:
                if isinstance(each, Variable) and each.role is role:
                    with self.noted(each.notes, each.notes.is_doc):
                        self.field(each)
        for each in members:
            if isinstance(each, Function):
                with self.inside(each):
                    self.write_function(each)

    def field(self, field: Variable) -> None:
        owner, name = field.owner, self.member_name(field)
        is_set_later = field.reassigned or (field.changed and self.is_struct(field.type))
        modifier = ""
        if field.role is Role.CONSTANT:
            modifier, name = "const ", self.own_name(field)
        elif owner and not owner.is_aggregate and not is_set_later:
            modifier = "readonly "
        declared = f"{self.access_to(field)} {modifier}{self.type_name(field.type)} {name}"
        starts_as_zero = is_zero(field.initial) and (
            not isinstance(field.type, Record) or self.is_struct(field.type)
        )
        # The zeros of a preset's defaults are worth seeing.
        says_zero = field.role is Role.CONSTANT or (owner is not None and is_settings(owner))
        if field.initial and (says_zero or not starts_as_zero):
            self.line(self.assigned(declared, "", field.initial), ";")
        else:
            self.line(declared, ";")

    def parameter(self, parameter: Variable) -> Doc:
        kind = self.type_name(parameter.type)
        declared = f"{'ref ' * self.is_ref(parameter)}{kind} {self.local_name(parameter)}"
        if isinstance(parameter.initial, tree.New):
            return (
                f"{declared} = {'null' if self.has_late_default(parameter) else f'default({kind})'}"
            )
        return (
            [declared, " = ", self.expression(parameter.initial)] if parameter.initial else declared
        )

    def write_function(self, function: Function) -> None:
        owner, result = function.owner, self.type_name(function.result)
        parameters = [self.parameter(each) for each in function.parameters]
        name = f"{result} {self.member_name(function)}"
        if owner and owner.is_interface:
            self.line(name, listed("(", parameters, ")"), ";")
            return
        if owner and function.operator:
            # An operator is static, so the object that it is called on needs a name.
            name = f"static {result} operator {function.operator}"
            parameters.insert(0, f"{owner.name} self")
        elif owner and function.is_constructor:
            name = self.own_name(owner)
        elif function.is_static or not owner:
            name = f"static {name}"
        head = [f"{self.access_to(function)} {name}", listed("(", parameters, ")")]
        match function.body:
            case [tree.Return(value=Expression() as value, notes=tree.Notes(above=[], beside=""))]:
                self.line(head, " =>", Group(Indented([SPACE, self.expression(value)])), ";")
            case _:
                self.loop(head, function.body)

    def from_values(self, record: Record) -> None:
        self.usings.add("System")
        self.gap()
        self.doc(
            [
                'From a preset\'s constants. `valueOf` is given each key, such as "jump_speed", and '
                "returns its value, or null to keep the default."
            ]
        )
        with self.block(f"public static {record.name} FromValues(Func<string, object> valueOf)"):
            self.line(f"var result = new {record.name}();")
            for field in record.fields:
                place = f"ref result.{self.member_name(field)}"
                self.line(
                    called("Values.Read", ["valueOf", f'"{snake(field.name)}"', place])[0], ";"
                )
            self.line("return result;")
