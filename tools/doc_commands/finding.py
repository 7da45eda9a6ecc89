"""Finds the commands in the docs, the manual page and every --help."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PLACEHOLDER = re.compile(r"( -[\w-]+)? (\[|[A-Z]+\b).*")


@dataclass(frozen=True)
class Passage:
    """Commands that follow one another in one folder."""

    source: str
    commands: tuple[str, ...]


def output_of(*words: str | Path) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def command_names(program: Path, *group: str) -> Iterator[str]:
    yield " ".join(["mesquite", *group])
    _, _, listed = output_of(program, *group, "--help").partition("Subcommands:\n")
    for name in re.findall(r"^  (\w+)", listed.partition("\n\n")[0], re.MULTILINE):
        yield from command_names(program, *group, name)


def in_help(program: Path, names: list[str]) -> Iterator[Passage]:
    """The manual page is made of the same examples."""
    for name in names:
        text = output_of(program, *name.split()[1:], "--help")
        for example in re.findall(r"^  (mesquite.*?)(?:  .*)?$", text, re.MULTILINE):
            yield Passage(f"{name} --help", (example,))


def in_page(page: Path, source: str, names: list[str]) -> Iterator[Passage]:
    text = page.read_text()
    for language, block in BLOCK.findall(text):
        lines = [re.sub(r"\s+# .*", "", line) for line in block.splitlines()]
        if language == "sh":
            yield Passage(source, tuple(lines))
        elif language == "console":
            yield Passage(source, tuple(line[2:] for line in lines if line.startswith("$ ")))

    for span in re.findall(r"`([^`]+)`", BLOCK.sub("", text)):
        if not re.match(r"mesquite |(PRESET=\w+ )?(\./(run|test)|tools/[\w-]+)( |$)|(cmake|pip) ", span):
            continue
        command = span.replace("\n", " ")
        # A sentence may only name a command, or give its form.
        named = PLACEHOLDER.sub("", command)
        only_names_it = command.startswith("mesquite ") and (named != command or named in names)
        yield Passage(source, (f"{named} --help" if only_names_it else command,))


def all_passages(root: Path, program: Path) -> Iterator[Passage]:
    names = list(command_names(program))
    for page in [*sorted(root.glob("*.md")), *sorted(root.glob("docs/**/*.md"))]:
        yield from in_page(page, str(page.relative_to(root)), names)
    yield from in_help(program, names)
