"""Breaks long lines, after Wadler's "A prettier printer": a group is on one line if it fits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

WIDTH = 100
TAB_WIDTH = 4


@dataclass(frozen=True)
class Gap:
    """This text, or a new line if its group is broken."""

    text: str


@dataclass(frozen=True)
class IfBroken:
    text: str


@dataclass(frozen=True)
class Indented:
    doc: Doc


@dataclass(frozen=True)
class Group:
    doc: Doc


Doc = str | Gap | IfBroken | Indented | Group | Sequence["Doc"]
SPACE = Gap(" ")
NOTHING = Gap("")
Pending = list[tuple[Doc, int, bool]]  # last first, each with its depth and whether it is broken


def joined(separator: Doc, docs: Sequence[Doc]) -> Doc:
    return [[separator, doc] if index else doc for index, doc in enumerate(docs)]


def bracketed(opening: Doc, inner: Doc, closing: Doc, gap: Gap = NOTHING) -> Doc:
    return Group([opening, Indented([gap, inner]), gap, closing])


def listed(opening: str, items: Sequence[Doc], closing: str, gap: Gap = NOTHING) -> Doc:
    """On one line, or on one line of their own, or on a line each."""
    if not items:
        return opening + closing
    return bracketed(opening, Group(joined([",", SPACE], items)), closing, gap)


def width_of(text: str) -> int:
    return len(text.expandtabs(TAB_WIDTH))


def fits(pending: Pending, room: int) -> bool:
    """True if there is room for all up to the next place where a line can end."""
    while pending and room >= 0:
        doc, depth, broken = pending.pop()
        if isinstance(doc, Gap) and broken:
            return True
        if isinstance(doc, (Indented, Group)):
            pending.append((doc.doc, depth, broken))
        elif isinstance(doc, str):
            room -= len(doc)
        elif isinstance(doc, (Gap, IfBroken)):
            room -= len(doc.text) if isinstance(doc, Gap) or broken else 0
        else:
            pending += [(part, depth, broken) for part in reversed(doc)]
    return room >= 0


def render(whole: Doc, indent: str, level: int) -> list[str]:
    lines = [indent * level]
    pending: Pending = [(whole, level, True)]
    while pending:
        doc, depth, broken = pending.pop()
        if isinstance(doc, Group):
            room = WIDTH - width_of(lines[-1])
            breaks = broken and not fits([*pending, (doc.doc, depth, False)], room)
            pending.append((doc.doc, depth, breaks))
        elif isinstance(doc, Indented):
            pending.append((doc.doc, depth + broken, broken))
        elif isinstance(doc, Gap) and broken:
            lines.append(indent * depth)
        elif isinstance(doc, str):
            lines[-1] += doc
        elif isinstance(doc, (Gap, IfBroken)):
            lines[-1] += doc.text if isinstance(doc, Gap) or broken else ""
        else:
            pending += [(part, depth, broken) for part in reversed(doc)]
    return lines
