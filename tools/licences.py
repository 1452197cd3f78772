"""The licences of everything that is built into the programs."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICE = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense)", re.IGNORECASE)
RULE = "=" * 78


def linked_packages(target: str, root: str) -> list[dict[str, Any]]:
    """Those of other projects. Macros and build scripts leave no code of theirs behind."""
    options = ["--locked", "--package", root, "--edges", "normal,no-proc-macro"]
    tree = cargo("tree", *options, "--target", target, "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo("metadata", "--locked", "--format-version", "1", "--filter-platform", target)
    return [
        package
        for package in json.loads(metadata)["packages"]
        if package["source"] and (package["name"], f"v{package['version']}") in linked
    ]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments], cwd=ROOT, encoding="utf-8")


def notices(package: dict[str, Any]) -> list[str]:
    """Its own, and those of any library that it carries."""
    files = sorted(Path(package["manifest_path"]).parent.rglob("*"))
    return [
        file.read_text("utf-8", "replace").strip()
        for file in files
        if file.is_file() and NOTICE.match(file.name) and file.suffix not in (".rs", ".py")
    ]


def third_party_licences(target: str, root: str = "fourfive") -> str:
    """A list of the packages, and then each distinct text once, under those that carry it."""
    font_licence = (ROOT / "crates/text/fonts/OFL.txt").read_text("utf-8").strip()
    holders = {font_licence: ["The fonts, cut from Inter and Noto Sans CJK"]}
    lines = [
        "Fourfive contains the Rust standard library (MIT or Apache-2.0) and the packages below.",
        "One that ships no text of its own is under the text of the same licence further down.",
        "SQLite, where it is used, is in the public domain.",
        "",
    ]
    for package in linked_packages(target, root):
        name, texts = f"{package['name']} {package['version']}", notices(package)
        if not package["license"] and not texts:
            raise SystemExit(f"{name} names no licence")
        authors = [author.split(" <")[0] for author in package["authors"]]
        credit = f", by {', '.join(authors)}" if authors and not texts else ""
        lines.append(f"{name}: {package['license'] or 'see below'}{credit}")
        for text in dict.fromkeys(texts):
            holders.setdefault(text, []).append(name)
    for text, names in holders.items():
        lines += ["", RULE, *names, RULE, "", text]
    return "\n".join(lines) + "\n"
