#!/usr/bin/env python3
"""Build the release into target/packages: a tarball and a .deb for Linux, or a zip for Windows."""

import argparse
import gzip
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from licences import ROOT, cargo, third_party_licences

PAGE = ROOT / "dist/web"
PROGRAMS = ["fourfive", "pbrain-fourfive"]
DEBIAN_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64", "i686": "i386"}
COMPLETIONS = {
    "bash": "bash-completion/completions/fourfive",
    "zsh": "zsh/vendor-completions/_fourfive",
    "fish": "fish/vendor_completions.d/fourfive.fish",
}
DESKTOP_FILES = {
    "fourfive.desktop": "applications",
    "fourfive.service": "doc/fourfive/examples",
    "fourfive.png": "icons/hicolor/256x256/apps",
    "fourfive.xml": "mime/packages",
}
# These are loaded at run time, so no tool can read them from the program.
CONTROL = """\
Package: fourfive
Version: {version}
Architecture: {architecture}
Maintainer: The Fourfive project
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), libgcc-s1, libgl1, libegl1, libx11-6, libx11-xcb1, libxcursor1,
 libxi6, libxkbcommon0, libxkbcommon-x11-0
Recommends: libpulse0 | libasound2, libudev1, libwayland-client0, libwayland-egl1
Section: games
Priority: optional
Description: falling blocks and Gomoku, to play and to learn
 Both games in one window, offline, in English and Chinese, with computer
 opponents at eight levels and a coach that explains mistakes.
"""


def put(file: Path, contents: bytes, mode: int = 0o644) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(contents)
    file.chmod(mode)


def add_documents(folder: Path, target: str) -> None:
    for pattern in ["README*.md", "ARCHITECTURE.md", "CHANGELOG.md", "LICENSE-*", "docs/**/*.*"]:
        for file in ROOT.glob(pattern):
            put(folder / file.relative_to(ROOT), file.read_bytes())
    put(folder / "THIRD-PARTY-LICENCES.txt", third_party_licences(target).encode())


def add_page(folder: Path) -> None:
    for file in PAGE.rglob("*.*"):
        put(folder / file.relative_to(PAGE), file.read_bytes())


def lay_out(prefix: Path, built: Path, target: str) -> None:
    """Fill a folder that can stand as /usr, /usr/local or ~/.local."""

    def printed(*words: str, language: str = "en") -> bytes:
        return subprocess.check_output([built / "fourfive", *words, "--lang", language])

    share = prefix / "share"
    for program in PROGRAMS:
        put(prefix / "bin" / program, (built / program).read_bytes(), 0o755)
    for name, folder in DESKTOP_FILES.items():
        put(share / folder / name, (ROOT / "packaging" / name).read_bytes())
    for shell, place in COMPLETIONS.items():
        put(share / place, printed("completions", shell))
    for language, folder in [("en", "man"), ("zh-CN", "man/zh_CN")]:
        page = gzip.compress(printed("manual", language=language), mtime=0)
        put(share / folder / "man6/fourfive.6.gz", page)
    add_page(share / "fourfive/web")
    add_documents(share / "doc/fourfive", target)
    for path in [prefix, *prefix.rglob("*")]:
        if path.is_dir():
            path.chmod(0o755)


def owned_by_root(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "root", "root"
    return entry


def for_linux(stage: Path, built: Path, target: str, version: str, output: Path) -> list[Path]:
    processor = target.split("-")[0]
    lay_out(stage / "usr", built, target)
    name = f"fourfive-{version}-linux-{processor}"
    tarball = output / f"{name}.tar.gz"
    with tarfile.open(tarball, "w:gz") as archive:
        archive.add(stage / "usr", name, filter=owned_by_root)

    put(stage / "usr/share/doc/fourfive/copyright", (ROOT / "LICENSE-MIT").read_bytes())
    needed = re.findall(rb"GLIBC_2\.(\d+)", (built / "fourfive").read_bytes())
    architecture = DEBIAN_ARCHITECTURES[processor]
    control = CONTROL.format(
        version=version,
        architecture=architecture,
        kilobytes=sum(path.stat().st_size for path in stage.rglob("*")) // 1024,
        glibc=f"2.{max(map(int, needed))}",
    )
    put(stage / "DEBIAN/control", control.encode())
    for folder in [stage, stage / "DEBIAN"]:
        folder.chmod(0o755)
    deb = output / f"fourfive_{version}_{architecture}.deb"
    command: list[str | Path] = ["dpkg-deb", "--root-owner-group", "--build", stage, deb]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return [tarball, deb]


def for_windows(stage: Path, built: Path, target: str, version: str, output: Path) -> list[Path]:
    name = f"fourfive-{version}-windows-{target.split('-')[0]}"
    add_documents(stage / name, target)
    add_page(stage / name / "web")
    for program in PROGRAMS:
        shutil.copy(built / f"{program}.exe", stage / name)
    return [Path(shutil.make_archive(str(output / name), "zip", stage))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="such as x86_64-pc-windows-gnu; else this machine's")
    cross_target: str | None = parser.parse_args().target
    target = cross_target or cargo("-vV").partition("host: ")[2].split()[0]
    if "windows" not in target and (cross_target or "linux" not in target):
        parser.error(f"packages are made for Windows and for this Linux machine, not for {target}")

    cargo("build", "--release", "--locked", *(["--target", target] if cross_target else []))
    subprocess.run([sys.executable, ROOT / "tools/build_web"], check=True)
    workspace = json.loads(cargo("metadata", "--no-deps", "--format-version", "1"))
    version = next(one["version"] for one in workspace["packages"] if one["name"] == "fourfive")
    outputs = Path(workspace["target_directory"])
    built, output = outputs / (cross_target or "") / "release", outputs / "packages"
    output.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as stage:
        make = for_windows if "windows" in target else for_linux
        for package in make(Path(stage), built, target, version, output):
            print(f"{package}  {package.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
