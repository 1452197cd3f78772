#!/usr/bin/env python3
"""Show that check_layers.py finds each kind of circle, and nothing else."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).with_name("check_layers.py")
# The folder `search` imports `board`. Each test adds to that.
CRATE = {
    "lib.rs": "mod board; mod search; mod rules; pub use search::{Engine, Limits as Budget};",
    "board.rs": "pub struct Board;",
    "rules.rs": "",
    "search/mod.rs": "use crate::board::Board; pub struct Engine; pub struct Limits;",
}


def check(additions: dict[str, str], crate: str = "crates/game") -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as workspace:
        for name in CRATE | additions:
            file = Path(workspace, crate, "src", name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(CRATE.get(name, "") + additions.get(name, ""), encoding="utf-8")
        command = [sys.executable, str(TOOL), workspace]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    return run.returncode, run.stdout + run.stderr


class Layers(unittest.TestCase):
    def assert_circle(self, result: tuple[int, str], step: str) -> None:
        self.assertEqual(result[0], 1)
        self.assertIn(step, result[1])

    def test_every_way_to_name_an_item_is_an_import(self) -> None:
        for code in [
            "use crate::search::Engine;",
            "use crate::Engine;",
            "use crate::Budget;",
            "use super::Engine;",
            "use crate::{rules, search::{self as thinking}};",
            "use crate::search::*;",
            "fn f() { crate::Engine::new(); }",
            "fn f<'a>(c: &'a char) { g('\"', crate::Engine, '\"'); }",
            "mod inner { use super::super::Engine; }",
            "#[cfg(test)] mod tests { fn f() {} } use crate::Engine;",
            "struct S { #[cfg(test)] a: u8, b: crate::Engine }",
            "#[cfg(not(test))] use crate::Engine;",
        ]:
            with self.subTest(code):
                self.assert_circle(check({"board.rs": code}), "board imports search")

    def test_a_glob_in_the_root_is_followed(self) -> None:
        files = {"lib.rs": "pub use search::*;", "board.rs": "use crate::Limits;"}
        self.assert_circle(check(files), "board imports search")

    def test_a_module_whose_file_is_named_by_an_attribute(self) -> None:
        files = {
            "lib.rs": '#[cfg_attr(unix, path = "unix.rs")] mod system;',
            "unix.rs": "use crate::Engine;",
            "search/mod.rs": "use crate::system;",
        }
        self.assert_circle(check(files), "system imports search in crates/game/src/unix.rs")

    def test_a_longer_circle_in_the_root_package(self) -> None:
        files = {"board.rs": "use crate::rules;", "rules.rs": "use crate::Engine;"}
        self.assert_circle(check(files, crate="."), "rules imports search in src/rules.rs")

    def test_sibling_sub_folders(self) -> None:
        files = {
            "search/mod.rs": "mod root; mod table; use table::Table;",
            "search/root/mod.rs": "use super::Table; pub struct Root;",
            "search/table/mod.rs": "pub struct Table;",
        }
        self.assertEqual(check(files), (0, ""))
        files["search/table/mod.rs"] += "use super::root::Root;"
        self.assert_circle(check(files), "search::table imports search::root")

    def test_files_alone_may_import_each_other(self) -> None:
        files = {"board.rs": "use crate::rules;", "rules.rs": "use crate::board;"}
        self.assertEqual(check(files), (0, ""))

    def test_tests_comments_and_strings_are_no_imports(self) -> None:
        for code in [
            "#[cfg(test)] mod tests { fn f() {} use crate::Engine; }",
            "#[cfg(test)] mod tests;",
            "#[cfg(all(test, unix))] use crate::{Budget, Engine};",
            "#[cfg(test)] fn f<A, B>() { crate::Engine::new(); }",
            "#[test] fn f() { crate::Engine::new(); }",
            "/// [`crate::Engine`]\n/* crate::Engine */",
            'const A: [&str; 2] = ["\\" crate::Engine", r#"" crate::Engine"#];',
        ]:
            with self.subTest(code):
                self.assertEqual(check({"board.rs": code}), (0, ""))


if __name__ == "__main__":
    unittest.main()
