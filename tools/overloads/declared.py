"""A use of every function, operator, constructor, conversion and field that CUDA's headers declare."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from clang import cindex  # type: ignore[import-untyped, import-not-found, unused-ignore]

from .probe import HEADERS, Probe

Kind = cindex.CursorKind
Cursor = Any

# The headers are read as plain C++, with CUDA's attributes as annotations.
_PRELUDE = """
#define __CUDACC__
#define __CUDA_ARCH__ 900
#define __CUDA_ARCH_LIST__ 900
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/host_defines.h>
#undef __location__
#define __location__(where) __attribute__((annotate(#where)))
"""


def _parse(include: Path) -> Cursor:
    resources = subprocess.run(["clang++-19", "-print-resource-dir"], capture_output=True, text=True, check=True)
    return cindex.TranslationUnit.from_source(
        "declared.cpp",
        ["-std=c++17", "-w", "-ferror-limit=0", f"-I{include}", f"-resource-dir={resources.stdout.strip()}"],
        [("declared.cpp", _PRELUDE + "".join(f"#include <{header}>\n" for header in HEADERS))],
        cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
    ).cursor


def _sides(function: Cursor) -> list[bool]:
    marks = {child.spelling for child in function.get_children() if child.kind == Kind.ANNOTATE_ATTR}
    return [True] if marks == {"device"} else [False, True]


def _parameters(function: Cursor) -> list[Cursor]:
    return [child for child in function.get_children() if child.kind == Kind.PARM_DECL]


def _has_default(parameter: Cursor) -> bool:
    return any(token.spelling == "=" for token in parameter.get_tokens())


def _uses_of_operator(sign: str, result: str, count: int) -> list[str]:
    if sign in ("++", "--"):
        return [f"GIVES({sign}a0, {result})" if count == 1 else f"GIVES(a0{sign}, {result})"]
    return [f"GIVES({sign}a0, {result})" if count == 1 else f"GIVES(a0 {sign} a1, {result})"]


def _uses_of_function(function: Cursor) -> list[str]:
    name, result, parameters = function.spelling, function.result_type.spelling, _parameters(function)
    if name.startswith("operator"):
        return _uses_of_operator(name.removeprefix("operator"), result, len(parameters))
    counts = sorted({len(parameters), sum(not _has_default(parameter) for parameter in parameters)})
    calls = [f"{name}({', '.join(f'a{index}' for index in range(count))})" for count in counts]
    return [f"GIVES({call}, {result})" for call in (*calls, f"::{calls[0]}")]


def _uses_of_member(member: Cursor, record: str) -> list[str]:
    arguments = ", ".join(f"a{index}" for index in range(len(_parameters(member))))
    if member.kind == Kind.CONSTRUCTOR:
        return [f"(void){record}({arguments})", f"{record} made{{{arguments}}}", f"{record} made = {{{arguments}}}"]
    if member.kind == Kind.CONVERSION_FUNCTION:
        target = member.result_type.spelling
        return [f"(void)static_cast<{target}>(self)", f"{target} made = self", f"{target} made; made = self"]
    return ["self = a0"] if member.spelling == "operator=" else []


def _probes(function: Cursor, uses: list[str], first: tuple[str, ...] = ()) -> Iterator[Probe]:
    others = (f"{parameter.type.spelling} a{index}" for index, parameter in enumerate(_parameters(function)))
    parameters = ", ".join([*first, *others])
    return (Probe(parameters, use, on_device) for use in uses for on_device in _sides(function))


def _probes_of_record(record: Cursor) -> Iterator[Probe]:
    name = record.type.spelling
    layout = f"sizeof({name}) == {record.type.get_size()} && alignof({name}) == {record.type.get_align()}"
    yield Probe("", f'static_assert({layout}, "another layout")', on_device=False)
    for member in record.get_children():
        if member.access_specifier != cindex.AccessSpecifier.PUBLIC:
            continue
        if member.kind == Kind.FIELD_DECL:
            field, kind = f"self.{member.spelling}", member.type.spelling
            for use in (f"value = {field}", f"{field} = value", f"{kind} *pointer = &{field}"):
                yield Probe(f"{name} &self, {kind} value", use, on_device=True)
        elif member.kind in (Kind.CONSTRUCTOR, Kind.CONVERSION_FUNCTION, Kind.CXX_METHOD):
            qualifiers = member.type.spelling.rpartition(")")[2].replace("noexcept", "").strip()
            first = () if member.kind == Kind.CONSTRUCTOR else (f"{qualifiers} {name} &self".strip(),)
            yield from _probes(member, _uses_of_member(member, name), first)


def declared_probes(include: Path) -> list[Probe]:
    probes: list[Probe] = []
    for cursor in _parse(include).get_children():
        file = Path(cursor.location.file.name).name if cursor.location.file else ""
        # The functions of the .hpp files that the .h files do not declare are internal.
        if cursor.kind == Kind.FUNCTION_DECL and file in HEADERS:
            probes += _probes(cursor, _uses_of_function(cursor))
        elif cursor.kind == Kind.STRUCT_DECL and cursor.is_definition() and file.removesuffix("pp") in HEADERS:
            probes += _probes_of_record(cursor)
        elif cursor.kind == Kind.TYPEDEF_DECL and file in HEADERS:
            probes.append(Probe(f"{cursor.spelling} value", "(void)value", on_device=False))
    return list(dict.fromkeys(probes))
