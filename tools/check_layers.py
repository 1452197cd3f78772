#!/usr/bin/env python3
"""Fail if the modules of a crate import each other in a circle that takes in a folder.

The top-level modules of each crate are checked, and so are the sub-folders of each folder. A path
is followed through `use` to the module that defines the item, so `crate::Name` counts as an import
of wherever the crate root has `Name` from. Test code, comments and strings do not count.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?\*/
    | \b[bc]?r(?P<hashes>\#*)".*?"(?P=hashes) | "(?:[^"\\]|\\.)*" | '(?:[^'\\]|\\.[^']*)'
    | (?P<code> path\ =\ "[^"]+\.rs" | \w+ | :: | \S )""",
    re.VERBOSE | re.DOTALL,
)
TEST_ATTRIBUTE = re.compile(r"#\[(test\]|cfg\((test\)|all\((\w+=?,)*test[,)]))")

Names = tuple[str, ...]
# For each module, those that it imports, each with a file in which it does.
Imports = dict[Names, dict[Names, Path]]


@dataclass
class Module:
    file: Path
    is_folder: bool = False
    paths: list[Names] = field(default_factory=list)
    # What `use` brings in, by the name that it has here.
    aliases: dict[str, Names] = field(default_factory=dict)
    globs: list[Names] = field(default_factory=list)
    items: set[str] = field(default_factory=set)


def end_of(tokens: list[str], start: int, endings: str) -> int:
    """Just past the first of `endings` that is outside all brackets opened from `start` on."""
    depth = 0
    for index in range(start, len(tokens)):
        depth += (tokens[index] in "([{") - (tokens[index] in ")]}")
        if depth < 0:
            return index
        if depth == 0 and tokens[index] in endings:
            return index + 1
    return len(tokens)


def end_of_item(tokens: list[str], start: int) -> int:
    """A comma ends a field or an arm, but also stands between an item's generic parameters."""
    end = end_of(tokens, start, ",;}")
    is_item = not {"fn", "impl", "struct", "enum", "trait", "type"}.isdisjoint(tokens[start:end])
    return end_of(tokens, start, ";}") if is_item else end


def product_code(file: Path) -> list[str]:
    source = file.read_text(encoding="utf-8")
    tokens = [match["code"] for match in TOKEN.finditer(source) if match["code"]]
    kept, index = [], 0
    while index < len(tokens):
        if tokens[index] == "#" and TEST_ATTRIBUTE.match("".join(tokens[index : index + 20])):
            index = end_of_item(tokens, index)
        else:
            kept.append(tokens[index])
            index += 1
    return kept


def use_tree(tokens: list[str], prefix: Names = ()) -> Iterator[tuple[str, Names]]:
    """Each name that a `use` brings in, with its path."""
    path = prefix
    for index, token in enumerate(tokens):
        if token == "{":
            start = index + 1
            while start < len(tokens) - 1:
                end = end_of(tokens, start, ",")
                yield from use_tree(tokens[start:end], path)
                start = end
            return
        if token == "as":
            yield tokens[index + 1], path
            return
        if token == "*":
            yield token, path
            return
        if token.isidentifier() and not (token == "self" and path):
            path += (token,)
    if path:
        yield path[-1], path


class Crate:
    def __init__(self, root: Path) -> None:
        self.folder = root.parent
        self.modules: dict[Names, Module] = {}
        self.read((), root, product_code(root))

    def read(self, name: Names, file: Path, tokens: list[str]) -> None:
        folder = self.folder.joinpath(*name)
        module = self.modules[name] = Module(file, is_folder=folder.is_dir())
        index = 0
        # What `#[path]` attributes name for the next module: one file for each platform.
        named: list[Path] = []
        while index < len(tokens):
            end = index + 1
            match tokens[index : index + 3]:
                case ["mod", child, ";"]:
                    source = folder / f"{child}.rs"
                    source = source if source.exists() else folder / child / "mod.rs"
                    sources, named = named or [source], []
                    code = [token for source in sources for token in product_code(source)]
                    self.read((*name, child), sources[0], code)
                case [attribute, *_] if attribute.startswith("path = "):
                    named.append(file.parent / attribute.split('"')[1])
                case ["mod", child, "{"]:
                    end = end_of(tokens, index, "}")
                    self.read((*name, child), file, tokens[index + 3 : end - 1])
                case ["use", first, _] if first != "<":
                    end = end_of(tokens, index, ";")
                    for alias, path in use_tree(tokens[index + 1 : end - 1]):
                        module.paths.append(path)
                        if alias == "*":
                            module.globs.append(path)
                        else:
                            module.aliases[alias] = path
                case ["fn" | "struct" | "enum" | "trait" | "type" | "const" | "static", item, _]:
                    module.items.add(item)
                case [first, "::", _] if first.isidentifier():
                    while tokens[end : end + 1] == ["::"] and tokens[end + 1].isidentifier():
                        end += 2
                    module.paths.append(tuple(tokens[index:end:2]))
            index = end

    def resolve(self, at: Names, path: Names, seen: frozenset[Names] = frozenset()) -> Names | None:
        """The module that `path` leads to from `at`. None if it is not in this crate."""
        if not path:
            return at
        first, rest = path[0], path[1:]
        here, module = (*at, first), self.modules[at]
        steps = {"crate": (), "self": at, "super": at[:-1]}
        if first in steps:
            return self.resolve(steps[first], rest, seen)
        if here in self.modules:
            return self.resolve(here, rest, seen)
        if first in module.items and first not in module.aliases:
            return at
        if here in seen:
            return None
        if first in module.aliases:
            return self.resolve(at, module.aliases[first] + rest, seen | {here})
        found = (self.resolve(at, glob + path, seen | {here}) for glob in module.globs)
        return next((target for target in found if target is not None), None)

    def imports_between_children(self, parent: Names) -> Imports:
        imports: Imports = {}
        depth = len(parent) + 1
        for name, module in self.modules.items():
            for path in module.paths:
                target = self.resolve(name, path) or ()
                importer, imported = name[:depth], target[:depth]
                are_children = all(end and end[:-1] == parent for end in (importer, imported))
                if are_children and importer != imported:
                    imports.setdefault(importer, {}).setdefault(imported, module.file)
        return imports

    def circles(self) -> Iterator[list[tuple[Names, Names, Path]]]:
        """The shortest circle through each folder that is in one."""
        reported: set[frozenset[Names]] = set()
        for name, module in self.modules.items():
            if not name or not module.is_folder:
                continue
            imports = self.imports_between_children(name[:-1])
            if len(name) > 1:
                # The files of a folder work together with its sub-folders, as one unit.
                imports = {key: imports[key] for key in imports if self.modules[key].is_folder}
            circle = shortest_circle(imports, name)
            if circle and frozenset(circle) not in reported:
                reported.add(frozenset(circle))
                steps = zip(circle, [*circle[1:], name], strict=True)
                yield [(one, other, imports[one][other]) for one, other in steps]


def shortest_circle(imports: Imports, start: Names) -> list[Names]:
    """The modules on it, or none. A breadth-first search."""
    ways, seen = [[start]], {start}
    for way in ways:
        for module in imports.get(way[-1], {}):
            if module == start:
                return way
            if module not in seen:
                seen.add(module)
                ways.append([*way, module])
    return []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path, nargs="?", default=ROOT)
    workspace: Path = parser.parse_args().workspace
    sources = [workspace / "src", *sorted(workspace.glob("crates/*/src"))]
    roots = [source / name for source in sources for name in ("lib.rs", "main.rs")]
    crates = [Crate(root) for root in roots if root.exists()]
    if not crates:
        parser.error(f"there is no crate in {workspace}")
    circles = [circle for crate in crates for circle in crate.circles()]
    for circle in circles:
        print("an import circle:")
        for importer, imported, file in circle:
            step = f"{'::'.join(importer)} imports {'::'.join(imported)}"
            print(f"  {step} in {file.relative_to(workspace).as_posix()}")
    return 1 if circles else 0


if __name__ == "__main__":
    sys.exit(main())
