"""One file that is being written: its names, imports, lines and comments."""

import posixpath
import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from ..names import pascal, shouted
from ..tree import (
    Declaration,
    Enumeration,
    Function,
    Location,
    Module,
    Notes,
    Record,
    Role,
    Variable,
)
from .layout import WIDTH, Doc, render, width_of


class Page(ABC):
    ENDING: str
    INDENT: str
    COMMENT = "//"
    DOC = "///"
    RESERVED: frozenset[str] = frozenset()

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

    @abstractmethod
    def value_name(self, name: str) -> str:
        """One of an enumeration's values."""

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
