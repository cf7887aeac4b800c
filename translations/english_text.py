"""Finds the English text that does not go through tr(), as patterns such as "%1: row %2 has no id"."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

TOKEN = re.compile(
    r"""(?P<skip>//[^\n]*|/\*.*?\*/|^\#[^\n]*|R"(\w*)\(.*?\)\2")"""
    r"""|"(?P<text>(?:\\.|[^"\\])*)"|'(?P<character>\\.|[^'\\])'|\d[\w.']*|\w+|::|->|\+[+=]|<<|&&|\|\||[=!<>]=|\S""",
    re.DOTALL | re.MULTILINE,
)
FIELD = re.compile(r"\{\{|\}\}|\{(\d*)(:(?:[^{}]|\{\})*)?\}")
SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|PRAGMA|CREATE|WHERE|ALTER|DROP|VACUUM|BEGIN|JOIN|ORDER BY)\b")
CLOSING = {"(": ")", "[": "]", "{": "}"}
SEPARATORS = {",", ";", "?", ":", "=", "+=", "==", "!=", "<<", "&&", "||", "return"}
# What these are given is for programmers.
SILENT = {"logic_error", "invalid_argument", "out_of_range", "static_assert", "TORCH_CHECK", "setStyleSheet"}
# lupdate finds these.
SILENT |= {"tr", "translate"}
# Stands for an argument until they are numbered.
GAP = "\0"


class Text(NamedTuple):
    value: str


class Group(NamedTuple):
    opening: str
    items: list["Item"]


Item = str | Text | Group


class Found(NamedTuple):
    pattern: str
    # The code behind each placeholder.
    arguments: list[str]


def unescaped(literal: str) -> str:
    return re.sub(r"\\u\w{4}|\\x\w\w|\\.", lambda escape: escape[0].encode().decode("unicode_escape"), literal)


def parse(tokens: Iterator[re.Match[str]], closing: str = "") -> list[Item]:
    items: list[Item] = []
    for token in tokens:
        literal = token["text"] if token["text"] is not None else token["character"]
        if literal is not None:
            earlier = items.pop() if items and isinstance(items[-1], Text) else None
            items.append(Text((earlier.value if isinstance(earlier, Text) else "") + unescaped(literal)))
        elif token[0] == closing:
            break
        elif token[0] in CLOSING:
            inner = parse(tokens, CLOSING[token[0]])
            if items[-3:] == ["std", "::", "string"] and len(inner) == 1 and isinstance(inner[0], Text):
                items[-3:] = inner
            else:
                items.append(Group(token[0], inner))
        elif token["skip"] is None:
            items.append(token[0])
    return items


def split(items: list[Item], separators: set[str]) -> list[list[Item]]:
    parts: list[list[Item]] = [[]]
    for item in items:
        if isinstance(item, str) and item in separators:
            parts.append([])
        else:
            parts[-1].append(item)
    return parts


def code_of(items: list[Item]) -> str:
    return "".join(
        f"{item.opening}{code_of(item.items)}{CLOSING[item.opening]}"
        if isinstance(item, Group)
        else f'"{item.value}"'
        if isinstance(item, Text)
        else item
        for item in items
    )


def choices_of(operand: list[Item]) -> list[str] | None:
    """The texts that a literal, or `a ? "b" : "c"`, can be. Each makes a pattern, so that sentences stay whole."""
    if len(operand) == 1 and isinstance(operand[0], Group):
        return choices_of(operand[0].items)
    branches = [split(part, {":"})[0] for part in split(operand, {"?"})[1:]] + [split(operand, {":"})[-1]]
    texts = [branch[0].value for branch in branches if len(branch) == 1 and isinstance(branch[0], Text)]
    return texts if len(texts) == len(branches) else None


def patterns_of(pieces: list[list[Item]]) -> Iterator[Found]:
    """Of pieces that follow one another in a text."""
    arguments = [piece for piece in pieces if choices_of(piece) is None]
    for choice in product(*(choices_of(piece) or [GAP] for piece in pieces)):
        first, *rest = "".join(choice).split(GAP)
        pattern = first + "".join(f"%{number}{text}" for number, text in enumerate(rest, 1))
        yield Found(pattern.strip(" "), [code_of(argument) for argument in arguments])
    for argument in arguments:
        yield from search(argument)


def format_pieces(text: str, arguments: list[list[Item]]) -> list[list[Item]]:
    pieces: list[list[Item]] = []
    end = following = 0
    for field in FIELD.finditer(text):
        pieces.append([Text(text[end : field.start()])])
        end = field.end()
        if field[1] is None:
            pieces.append([Text(field[0][0])])
        else:
            index = int(field[1] or following)
            pieces.append(arguments[index] if index < len(arguments) else ["?"])
            following += 1 + (field[2] or "").count("{}")
    return [*pieces, [Text(text[end:])]]


def search_arguments(name: Item, items: list[Item]) -> Iterator[Found]:
    arguments = split(items, {","})
    if name == "counted" and len(arguments) == 2 and (nouns := choices_of(arguments[1])):
        yield from (Found(f"%1 {noun}{ending}", ["count"]) for noun in nouns for ending in ("", "s"))
        return
    for index, argument in enumerate(arguments):
        if len(argument) == 1 and isinstance(argument[0], Text) and FIELD.search(argument[0].value):
            yield from patterns_of(format_pieces(argument[0].value, arguments[index + 1 :]))
            return
        yield from search(argument)


def search(items: list[Item]) -> Iterator[Found]:
    for expression in split(items, SEPARATORS):
        operands = split(expression, {"+"})
        if len(operands) > 1 and any(choices_of(operand) for operand in operands):
            yield from patterns_of(operands)
            continue
        for name, item in zip(["", *expression], expression, strict=False):
            if isinstance(item, Text):
                yield Found(item.value.strip(" "), [])
            elif isinstance(item, Group) and not (isinstance(name, str) and name in SILENT):
                yield from search_arguments(name, item.items)


def texts_in(file: Path) -> Iterator[Found]:
    for pattern, arguments in search(parse(TOKEN.finditer(file.read_text(encoding="utf-8")))):
        # Text is translated line by line.
        yield from (Found(line.strip(" "), arguments) for line in pattern.split("\n"))


def is_prose(pattern: str) -> bool:
    """Words with a space, or one that starts a heading. Keys and file names are neither."""
    has_words = " " in pattern and re.search(r"[a-z]{2}|[A-Z]{3}", pattern)
    return bool(has_words or re.fullmatch(r"[A-Z][a-z’-]+(%1|[.:])?", pattern)) and not SQL.search(pattern)
