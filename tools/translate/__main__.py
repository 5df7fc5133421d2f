"""Rewrites presets/builtin/controllers from core/controller. Run it as `./dev translate`."""

import argparse
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from .copies import add_copies
from .members import add_members, split_interface
from .reading.declarations import Reader
from .reading.source import Source
from .tree import Module, Refusal
from .writing.csharp import CSharp
from .writing.gdscript import GDScript
from .writing.lua import Lua
from .writing.typescript import JavaScript, TypeScript
from .writing.writer import Writer

TOOL = Path(__file__).resolve().parent
ROOT = TOOL.parent.parent

# What a game calls. All that these need is translated, and nothing else.
ENTRY_POINTS = [
    *(
        f"{mode}::{name}"
        for mode in ("Platformer", "Parkour")
        for name in (mode, "spawn", "step", "body")
    ),
    *(f"Tunnel::{name}" for name in ("Tunnel", "spawn", "step", "root", "trampoline")),
    *(f"World::{name}" for name in ("World", "platforms", "goalsTouchedBy")),
    "Mover::Mover",
    "Piece::Piece",
    "Piece::through",
    "Rect::fromSize",
    "dailySeed",
]
TUNNEL = ("tunnel", "tunnel_params", "random", "collision/burrow")
TARGETS: dict[str, tuple[type[Writer], tuple[str, ...]]] = {  # with the modules that each omits
    "ts": (TypeScript, ()),
    "js": (JavaScript, ()),
    "lua": (Lua, ()),
    "godot": (GDScript, TUNNEL),
    "unity": (CSharp, TUNNEL),
}
HANDWRITTEN = ("values", "level")  # they read a language's own tables, which C++ does not have


def read(folder: Path, entry_points: list[str] | None) -> list[Module]:
    stand_ins = {"collision/broad_phase.h": TOOL / "broad_phase.h"}
    modules = Reader(Source(folder, stand_ins)).read(entry_points or ENTRY_POINTS)
    add_copies(modules)
    add_members(modules, also_cloned="State")
    if not entry_points:
        about = "Hangtime's own collision, which moves a body exactly as the workbench does."
        split_interface(modules, "Mover", "WorldMover", about)
    return modules


def write(modules: list[Module]) -> dict[str, str]:
    """Each file's text, by its path."""
    files = {}
    for folder, (language, omitted) in TARGETS.items():
        needs = {}
        for module in modules:
            if module.path not in omitted:
                writer = language(module, modules)
                files[f"{folder}/{language.path_of(module.path)}"] = writer.write()
                needs[module.path] = {each.module for each in writer.imports}
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            cycle = error.args[1]
            where = next(each for each in modules if each.path == cycle[0]).declarations[0].where
            raise Refusal(where, f"files that need each other: {', '.join(cycle[1:])}") from None
    return files


def stale_among(files: dict[str, str], output: Path) -> list[str]:
    present = {
        path.relative_to(output).as_posix(): path.read_text("utf-8")
        for path in output.rglob("*")
        if path.is_file() and path.stem.lower() not in HANDWRITTEN
    }
    return sorted(name for name in {*files, *present} if files.get(name) != present.get(name))


def main() -> int:
    parser = argparse.ArgumentParser(prog="translate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if stale")
    parser.add_argument("--source", type=Path, default=ROOT / "core/controller")
    parser.add_argument("--output", type=Path, default=ROOT / "presets/builtin/controllers")
    parser.add_argument("--entry", action="append", help="a function to start from, as Class::name")
    options = parser.parse_args()
    try:
        files = write(read(options.source, options.entry))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2

    stale = stale_among(files, options.output)
    if options.check and stale:
        print(*stale, "These are stale: run ./dev translate.", sep="\n", file=sys.stderr)
        return 1
    for name in stale:
        path = options.output / name
        if name in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(files[name], "utf-8")
        else:
            path.unlink()
    return 0


sys.exit(main())
