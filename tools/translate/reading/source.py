"""The C++ as clang parses it, and what only its text holds: comments and spelling."""

import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index

from ..tree import Location, Notes, Refusal

NAMESPACE = "hangtime"
LEFT_OUT = "C++ only"  # as a comment on a declaration or a statement, or to open a paragraph
RECORDS = (CursorKind.STRUCT_DECL, CursorKind.CLASS_DECL)
NAME_PARTS = (CursorKind.TYPE_REF, CursorKind.NAMESPACE_REF, CursorKind.TEMPLATE_REF)


def parts_of(cursor: Cursor) -> list[Cursor]:
    return [part for part in cursor.get_children() if part.kind not in NAME_PARTS]


def location_of(cursor: Cursor) -> Location:
    return Location(cursor.location.file.name, cursor.location.line)


def refusal(cursor: Cursor, what: str) -> Refusal:
    return Refusal(location_of(cursor), what)


def qualified_name(cursor: Cursor) -> str:
    """Such as "Platformer::step" or "std::min", without our own or any hidden namespace."""
    names = []
    while cursor is not None and cursor.kind != CursorKind.TRANSLATION_UNIT:
        if cursor.spelling not in ("", NAMESPACE) and not cursor.spelling.startswith("__"):
            names.append(cursor.spelling)
        cursor = cursor.semantic_parent
    return "::".join(reversed(names))


def is_friend(function: Cursor) -> bool:
    return bool(
        function.kind == CursorKind.FUNCTION_DECL and function.lexical_parent.kind in RECORDS
    )


def paragraphs_of(lines: list[str]) -> list[str]:
    text = "\n".join(re.sub(r"^\s*//+<? ?", "", line) for line in lines)
    paragraphs = [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph]
    return [each for each in paragraphs if not each.startswith(f"{LEFT_OUT}:")]


def mark_of(line: str) -> str:
    """The slashes that start a comment line, or nothing."""
    return next((mark for mark in ("///", "//") if line.lstrip().startswith(mark)), "")


def take_comment(lines: list[str]) -> list[str]:
    """Removes the comment that ends these lines."""
    taken: list[str] = []
    while lines and mark_of(lines[-1]) and mark_of(lines[-1]) == mark_of((taken or lines[-1:])[0]):
        taken.insert(0, lines.pop())
    return paragraphs_of(taken)


class Source:
    """Every .cpp below a folder, as one unit. `stand_ins` replace headers, and so their .cpp."""

    def __init__(self, folder: Path, stand_ins: dict[str, Path]) -> None:
        self.folder = folder.resolve()
        self.texts = {
            str(self.folder / name): path.read_bytes() for name, path in stand_ins.items()
        }
        files = sorted(self.folder.rglob("*.cpp"))
        kept = [path for path in files if str(path.with_suffix(".h")) not in self.texts]
        unit = "".join(f'#include "{path}"\n' for path in kept)
        unsaved = [("unit.cpp", unit)] + [
            (name, text.decode()) for name, text in self.texts.items()
        ]
        self.unit = Index.create().parse("unit.cpp", ["-std=c++20"], unsaved)
        for problem in self.unit.diagnostics:
            if problem.severity >= Diagnostic.Error:
                where = Location(str(problem.location.file), problem.location.line)
                raise Refusal(where, f"what does not compile: {problem.spelling}")

    def declarations(self) -> Iterator[Cursor]:
        def below(scope: Cursor) -> Iterator[Cursor]:
            for part in scope.get_children():
                yield part
                if part.kind in (CursorKind.NAMESPACE, *RECORDS):
                    yield from below(part)

        for top in self.unit.cursor.get_children():
            if top.spelling == NAMESPACE:
                yield from below(top)

    def holds(self, cursor: Cursor) -> bool:
        file = cursor.location.file
        return file is not None and file.name.startswith(str(self.folder))

    def module_of(self, cursor: Cursor) -> str:
        """The header that a file belongs to: platformer_walls.cpp is part of "platformer"."""
        path = Path(cursor.location.file.name).resolve().with_suffix("")
        while "_" in path.name and not path.with_suffix(".h").exists():
            path = path.with_name(path.name.rpartition("_")[0])
        return path.relative_to(self.folder).as_posix()

    def text(self, file: str) -> bytes:
        name = str(Path(file).resolve())
        if name not in self.texts:
            self.texts[name] = Path(name).read_bytes()
        return self.texts[name]

    def lines(self, file: str) -> list[str]:
        return self.text(file).decode().split("\n")

    def spelling(self, cursor: Cursor) -> str:
        start, end = cursor.extent.start, cursor.extent.end
        return self.text(start.file.name)[start.offset : end.offset].decode()

    def between(self, left: Cursor, right: Cursor) -> str:
        """The operator between two operands, which this libclang does not report."""
        end, start = left.extent.end, right.extent.start
        text = self.text(end.file.name)[end.offset : start.offset].decode()
        return re.sub(r"//.*", "", text).strip()

    def introduction(self, file: str) -> list[str]:
        """The comment that opens a file."""
        return paragraphs_of(list(takewhile(mark_of, self.lines(file))))

    def notes_of(self, cursor: Cursor) -> Notes:
        start, end = cursor.extent.start, cursor.extent.end
        lines = self.lines(start.file.name)
        notes = Notes()
        after = lines[end.line - 1].encode()[end.column - 1 :].decode()
        if beside := re.fullmatch(r"[;,]?\s*//+<? (.*)", after):
            notes.beside = "" if beside[1].startswith("NOLINT") else beside[1]
        if lines[start.line - 1].encode()[: start.column - 1].strip():
            return notes  # the comments above belong to what starts the line

        earlier = lines[: start.line - 1]
        notes.is_doc = bool(earlier) and mark_of(earlier[-1]) == "///"
        notes.above = take_comment(earlier)
        notes.spaced = bool(earlier) and not earlier[-1].strip()
        notes.heading = take_comment(earlier[:-1] if notes.spaced else earlier)
        return notes

    def is_left_out(self, cursor: Cursor) -> bool:
        notes = self.notes_of(cursor)
        return LEFT_OUT in [notes.beside, *notes.above]
