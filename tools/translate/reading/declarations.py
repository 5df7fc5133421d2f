"""Reads the declarations that the entry points need, and no others."""

from collections.abc import Iterable
from pathlib import Path

from clang.cindex import AccessSpecifier, Cursor, CursorKind, TypeKind
from clang.cindex import Type as ClangType

from .expressions import Expressions
from .source import (
    NAMESPACE,
    RECORDS,
    Source,
    is_friend,
    location_of,
    parts_of,
    qualified_name,
    refusal,
)
from .statements import Statements
from ..tree import (
    Assign,
    Binding,
    Declaration,
    Enumeration,
    Function,
    ListOf,
    Location,
    Module,
    Record,
    Refusal,
    Role,
    Scalar,
    Type,
    Variable,
    default_of,
    variable_of,
)

FUNCTIONS = (CursorKind.FUNCTION_DECL, CursorKind.CXX_METHOD, CursorKind.CONSTRUCTOR)
OPERATORS = {"operator+": "plus", "operator-": "minus", "operator*": "times"}
LISTS = ("std::vector", "std::span", "std::initializer_list")
OWNERS = ("std::unique_ptr", "std::shared_ptr")
SCALARS = {
    TypeKind.VOID: Scalar.VOID,
    TypeKind.BOOL: Scalar.BOOL,
    TypeKind.INT: Scalar.INT,
    TypeKind.UINT: Scalar.INT,
    TypeKind.ULONG: Scalar.INT,
    TypeKind.LONG: Scalar.LONG,
    TypeKind.LONGLONG: Scalar.LONG,
    TypeKind.DOUBLE: Scalar.REAL,
}


def template_of(kind: ClangType) -> str:
    return qualified_name(kind.get_canonical().get_declaration())


def is_public(cursor: Cursor) -> bool:
    in_header = cursor.location.file.name.endswith(".h")
    return bool(in_header and cursor.access_specifier != AccessSpecifier.PRIVATE)


class Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.known: dict[str, Declaration] = {}  # by clang's name for each symbol
        self.getters: dict[str, Variable] = {}
        self.unread: list[tuple[Function, Cursor]] = []

    def read(self, entry_points: Iterable[str]) -> list[Module]:
        definitions: dict[str, list[Cursor]] = {}
        for cursor in self.source.declarations():
            if cursor.kind in FUNCTIONS + (CursorKind.VAR_DECL,) and cursor.is_definition():
                definitions.setdefault(qualified_name(cursor), []).append(cursor)
        for name in entry_points:
            if name not in definitions:
                raise Refusal(Location(str(self.source.folder), 0), f"{name}, which is not defined")
            for cursor in definitions[name]:
                if cursor.kind == CursorKind.VAR_DECL:
                    self.constant(cursor)
                elif not self.source.is_left_out(cursor.canonical):
                    self.function(cursor)
        while self.unread:
            function, cursor = self.unread.pop(0)
            Statements(self, function).read_body(cursor)
        for declaration in list(self.known.values()):
            if isinstance(declaration, Record):
                finish(declaration)
        return self.modules()

    # Types

    def type_of(self, kind: ClangType, user: Cursor) -> Type:
        canonical = kind.get_canonical()
        if canonical.kind in (TypeKind.LVALUEREFERENCE, TypeKind.POINTER):
            return self.type_of(canonical.get_pointee(), user)
        if "uint64_t" in kind.spelling and canonical.kind == TypeKind.ULONG:
            return Scalar.BITS
        if canonical.kind in SCALARS:
            return SCALARS[canonical.kind]
        if canonical.kind == TypeKind.CONSTANTARRAY and user.kind == CursorKind.INIT_LIST_EXPR:
            return ListOf(self.type_of(canonical.element_type, user))
        if template_of(kind) in LISTS:
            item = self.type_of(canonical.get_template_argument_type(0), user)
            if not isinstance(item, ListOf):  # which GDScript has no type for
                return ListOf(item)
        if template_of(kind) in OWNERS:
            return self.type_of(canonical.get_template_argument_type(0), user)
        declaration = canonical.get_declaration()
        if self.source.holds(declaration) and canonical.get_num_template_arguments() <= 0:
            if declaration.kind == CursorKind.ENUM_DECL:
                return self.enumeration(declaration)
            if declaration.kind in RECORDS and declaration.spelling:
                return self.record(declaration.get_definition())
        raise refusal(user, f"the type {kind.spelling}")

    def binding_of(self, kind: ClangType, user: Cursor) -> Binding:
        canonical = kind.get_canonical()
        if canonical.kind not in (TypeKind.LVALUEREFERENCE, TypeKind.POINTER):
            return Binding.SHARED if template_of(kind) == "std::span" else Binding.VALUE
        if isinstance(self.type_of(kind, user), (Scalar, Enumeration)):
            raise refusal(user, "a reference or pointer to a number")
        if canonical.get_pointee().is_const_qualified():
            return Binding.SHARED
        if user.kind != CursorKind.PARM_DECL or canonical.kind == TypeKind.POINTER:
            raise refusal(user, "a reference or pointer that is not const, except as a parameter")
        return Binding.MUTABLE

    # Declarations

    def variable(self, cursor: Cursor, role: Role) -> Variable:
        return Variable(
            name=cursor.spelling.rstrip("_"),
            where=location_of(cursor),
            type=self.type_of(cursor.type, cursor),
            role=role,
            binding=self.binding_of(cursor.type, cursor),
            optional=template_of(cursor.type) in OWNERS,
        )

    def parameter(self, cursor: Cursor) -> Variable:
        parameter = self.variable(cursor, Role.PARAMETER)
        if not parameter.name:
            kind = parameter.type
            parameter.name = kind.name.lower() if isinstance(kind, Record) else "unused"
        return parameter

    def place(self, declaration: Declaration, cursor: Cursor) -> None:
        """Fills in where a declaration belongs, and remembers it."""
        self.known[cursor.get_usr()] = declaration
        declaration.module = self.source.module_of(cursor.canonical)
        declaration.public = is_public(cursor.canonical)
        declaration.notes = self.source.notes_of(cursor)
        if cursor.semantic_parent.kind in RECORDS:
            declaration.owner = self.record(cursor.semantic_parent)
            declaration.public = cursor.canonical.access_specifier == AccessSpecifier.PUBLIC

    def enumeration(self, cursor: Cursor) -> Enumeration:
        if isinstance(known := self.known.get(cursor.get_usr()), Enumeration):
            return known
        if not cursor.is_scoped_enum() or any(parts_of(value) for value in parts_of(cursor)):
            raise refusal(cursor, "an enum that is not an enum class of plain names")
        values = {value.spelling: self.source.notes_of(value) for value in parts_of(cursor)}
        enumeration = Enumeration(name=cursor.spelling, where=location_of(cursor), values=values)
        self.place(enumeration, cursor)
        return enumeration

    def record(self, cursor: Cursor) -> Record:
        if isinstance(known := self.known.get(cursor.get_usr()), Record):
            return known
        parts = parts_of(cursor) if cursor.kind in RECORDS else []
        record = Record(name=cursor.spelling, where=location_of(cursor))
        record.is_aggregate = not any(part.kind == CursorKind.CONSTRUCTOR for part in parts)
        self.place(record, cursor)
        for part in parts:
            if part.kind == CursorKind.CXX_BASE_SPECIFIER:
                if record.base or not record.is_aggregate:
                    raise refusal(part, "inheritance, except of one plain struct from another")
                record.base = self.record(part.type.get_declaration())
            elif part.kind == CursorKind.DESTRUCTOR or part.is_virtual_method():
                raise refusal(part, "a destructor or a virtual function")
            elif part.kind == CursorKind.FIELD_DECL and not self.source.is_left_out(part):
                record.fields.append(self.field(part))
        for part in parts:
            if part.kind == CursorKind.CXX_METHOD:
                self.fold_getter(part)
        return record

    def field(self, cursor: Cursor) -> Variable:
        if cursor.is_bitfield() or cursor.is_mutable_field():
            raise refusal(cursor, "a bit field or a mutable field")
        field = self.variable(cursor, Role.FIELD)
        self.place(field, cursor)
        for value in parts_of(cursor):
            field.initial = Expressions(self).read_as(field.type, value)
        return field

    def fold_getter(self, method: Cursor) -> None:
        """A private field that a method only returns becomes a public field of that name."""
        body = " ".join(self.source.spelling(method).partition("() const {")[2].split())
        for part in parts_of(method.semantic_parent):
            bodies = (f"return {part.spelling}; }}", f"return {part.spelling}.get(); }}")
            field = self.known.get(part.get_usr())
            if body in bodies and isinstance(field, Variable) and not field.public:
                field.name, field.public = method.spelling, True
                if (notes := self.source.notes_of(method)).is_doc:
                    field.notes.above, field.notes.is_doc = notes.above, True
                self.getters[method.get_usr()] = field

    def constant(self, cursor: Cursor) -> Variable:
        if isinstance(known := self.known.get(cursor.get_usr()), Variable):
            return known
        if not cursor.type.is_const_qualified():
            raise refusal(cursor, f"the global variable {cursor.spelling}")
        constant = self.variable(cursor, Role.CONSTANT)
        self.place(constant, cursor)
        constant.initial = Expressions(self).read_as(constant.type, parts_of(cursor)[-1])
        constant.owner = None
        scope = cursor.semantic_parent
        if scope.kind == CursorKind.NAMESPACE and scope.spelling not in ("", NAMESPACE):
            constant.owner = self.record(scope)
            constant.owner.name = scope.spelling.title()
            constant.owner.constants.append(constant)
        return constant

    def function(self, declared: Cursor) -> Function:
        if isinstance(known := self.known.get(declared.get_usr()), Function):
            return known
        cursor = declared.get_definition()
        if cursor is None or self.source.is_left_out(cursor.canonical):
            raise refusal(declared, f"{declared.spelling}, which is C++ only or has no body")
        if cursor.get_num_template_arguments() > 0:
            raise refusal(cursor, "a template")
        name = OPERATORS.get(cursor.spelling, cursor.spelling)
        if not name.isidentifier():
            raise refusal(cursor, name)
        function = Function(name=name, where=location_of(cursor))
        function.declared = cursor.canonical.location.line
        self.place(function, cursor)
        if cursor != cursor.canonical and (notes := self.source.notes_of(cursor.canonical)).is_doc:
            function.notes.above[:0] = notes.above
        function.operator = cursor.spelling[-1] if cursor.spelling in OPERATORS else ""
        function.is_static = cursor.is_static_method()
        function.is_const = cursor.is_const_method()
        function.result = self.type_of(cursor.result_type, cursor)
        function.result_binding = self.binding_of(cursor.result_type, cursor)
        function.result_optional = cursor.result_type.kind == TypeKind.POINTER
        function.parameters = [self.parameter(each) for each in cursor.get_arguments()]
        if is_friend(cursor):
            # Such as `dot(a, b)`, which becomes `a.dot(other)`.
            function.owner, function.is_const = self.record(cursor.lexical_parent), True
            del function.parameters[0]
            for parameter in function.parameters:
                parameter.name = "other" if parameter.type is function.owner else parameter.name
        if function.operator and not (function.owner and len(function.parameters) == 1):
            raise refusal(cursor, "an operator, except one of a class's own with two operands")
        if function.owner and cursor.kind == CursorKind.CONSTRUCTOR:
            if function.owner.constructor:
                raise refusal(cursor, "a second constructor")
            function.owner.constructor = function
        elif function.owner:
            function.owner.methods.append(function)
        self.unread.append((function, cursor))
        return function

    # Modules

    def modules(self) -> list[Module]:
        modules: dict[str, Module] = {}
        for declaration in sorted(self.known.values(), key=reading_order):
            is_type = isinstance(declaration, (Record, Enumeration))
            if declaration.module not in modules:
                files = [self.source.folder / (declaration.module + end) for end in (".h", ".cpp")]
                about = [self.source.introduction(str(file)) for file in files if file.exists()]
                modules[declaration.module] = Module(declaration.module, sum(about, []), [])
            if is_type or declaration.owner is None:
                modules[declaration.module].declarations.append(declaration)
        for module in modules.values():
            require_distinct(module.declarations)
            self.head_later_files(module)
        return sorted(modules.values(), key=lambda module: module.path)

    def head_later_files(self, module: Module) -> None:
        """The comment that opens a module's second .cpp becomes a heading over its methods."""
        seen = {Path(module.path).name}
        for record in module.records:
            for method in record.methods:
                if (stem := Path(method.where.file).stem) not in seen:
                    seen.add(stem)
                    introduction = self.source.introduction(method.where.file)
                    method.notes.heading = method.notes.heading or introduction


def source_order(declaration: Declaration) -> tuple[bool, str, int]:
    file = Path(declaration.where.file)
    return file.suffix != ".h", file.stem, declaration.where.line


def last_part(declaration: Declaration) -> tuple[bool, str, int]:
    parts = declaration.functions if isinstance(declaration, Record) else []
    return max(source_order(part) for part in [declaration, *parts])


def reading_order(declaration: Declaration) -> tuple[object, ...]:
    """Constants first. A class is as late as its last method, and after the types inside it."""
    own, owner = last_part(declaration), declaration.owner
    place = min(own, last_part(owner)) if owner else own
    return not isinstance(declaration, Variable), place, owner is None, own


def require_distinct(declarations: Iterable[Declaration]) -> None:
    names = set()
    for declaration in declarations:
        if declaration.name in names:
            raise Refusal(declaration.where, f"a second {declaration.name} in one scope")
        names.add(declaration.name)


def finish(record: Record) -> None:
    """Puts members in order, and gives a first value to each field that no constructor sets."""
    record.methods.sort(key=source_order)
    record.constants.sort(key=source_order)
    require_distinct([*record.fields, *record.methods])
    body = record.constructor.body if record.constructor else []
    assigned = {variable_of(each.target) for each in body if isinstance(each, Assign)}
    for field in record.fields:
        if field.initial or field in assigned or field.optional or field.binding != Binding.VALUE:
            continue
        if isinstance(field.type, (Scalar, Enumeration)):
            raise Refusal(field.where, f"the field {field.name}, which nothing initialises")
        field.initial = default_of(field.type)
