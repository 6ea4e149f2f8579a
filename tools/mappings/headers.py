"""Reads what an SDK's headers declare, with libclang."""

import ctypes
import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from clang import cindex  # type: ignore[import-untyped, import-not-found, unused-ignore]

from .sdks import CLANG, Sdk, ToolError

Kind = cindex.CursorKind
Cursor = Any

_FORMS = {Kind.STRUCT_DECL: "struct", Kind.CLASS_DECL: "struct", Kind.UNION_DECL: "union", Kind.ENUM_DECL: "enum"}
_TEMPLATE_PARAMETERS = (Kind.TEMPLATE_TYPE_PARAMETER, Kind.TEMPLATE_NON_TYPE_PARAMETER)
_MAIN_FILE = "declarations.cpp"
_PER_THREAD_STREAM = re.compile(r"__CUDA\w*_PT[DS][SZ]\((\w+)\)")
_PROBE = "probe_of_"

# Plain C++ ignores CUDA's attributes, so they are turned into annotations.
_MARK_DEVICE_CODE = """
#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <crt/host_defines.h>
#undef __location__
#define __location__(where) __attribute__((annotate(#where)))
"""


@dataclass(frozen=True)
class Signature:
    result: str
    parameters: tuple[str, ...]
    required: int
    template_parameters: tuple[str, ...]
    device: bool
    host: bool
    names: tuple[str, ...] = field(compare=False)

    def __str__(self) -> str:
        return f"{self.result} ({', '.join(self.parameters)})"


@dataclass
class Symbol:
    """Everything that one name stands for. `kind` is a section of a mapping file."""

    name: str
    kind: str
    file: str
    type: str | None = None
    form: str | None = None
    value: int | float | None = None
    body: str | None = None
    signatures: list[Signature] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)


Symbols = dict[str, Symbol]


@cache
def _library() -> Any:
    """libclang, with the calls that its Python binding leaves out."""
    library = cindex.conf.lib
    handle = ctypes.c_void_p
    for name, parameters, result in (
        ("clang_Cursor_Evaluate", [cindex.Cursor], handle),
        ("clang_Cursor_isInlineNamespace", [cindex.Cursor], ctypes.c_uint),
        ("clang_EvalResult_getKind", [handle], ctypes.c_int),
        ("clang_EvalResult_isUnsignedInt", [handle], ctypes.c_uint),
        ("clang_EvalResult_getAsLongLong", [handle], ctypes.c_longlong),
        ("clang_EvalResult_getAsUnsigned", [handle], ctypes.c_ulonglong),
        ("clang_EvalResult_getAsDouble", [handle], ctypes.c_double),
        ("clang_EvalResult_dispose", [handle], None),
    ):
        function = getattr(library, name)
        function.argtypes, function.restype = parameters, result
    return library


def _evaluate(variable: Cursor) -> int | float | None:
    library = _library()
    result = library.clang_Cursor_Evaluate(variable)
    if not result:
        return None
    integer, floating = 1, 2
    value: int | float | None = None
    if library.clang_EvalResult_getKind(result) == floating:
        value = library.clang_EvalResult_getAsDouble(result)
    elif library.clang_EvalResult_getKind(result) == integer:
        unsigned = library.clang_EvalResult_isUnsignedInt(result)
        value = (library.clang_EvalResult_getAsUnsigned if unsigned else library.clang_EvalResult_getAsLongLong)(result)
    library.clang_EvalResult_dispose(result)
    return value


def _spell(clang_type: Any) -> str:
    return re.sub(r"\b(?:struct|union|enum|class) |\b__restrict\b", "", clang_type.spelling).strip()


def _is_unnamed(tag: Cursor) -> bool:
    return not re.fullmatch(r"\w+", tag.spelling)


def _has_tag(tag: Cursor) -> bool:
    """Clang lends `typedef struct {...} T` the name T, but `struct T` is not valid."""
    return not _is_unnamed(tag) and not re.search(r"@[SUE]A@", tag.get_usr())


def _fields(record: Cursor, path: str = "") -> dict[str, str]:
    found: dict[str, str] = {}
    for member in record.type.get_fields():
        declaration = member.type.get_declaration()
        is_record = declaration.kind in _FORMS and declaration.kind != Kind.ENUM_DECL
        if is_record and declaration.semantic_parent.kind in _FORMS:
            found |= _fields(declaration, path if _is_unnamed(member) else f"{path}{member.spelling}.")
        elif member.spelling:
            found[path + member.spelling] = _spell(member.type)
    return found


def _signature(function: Cursor) -> Signature:
    children = list(function.get_children())
    parameters = [child for child in children if child.kind == Kind.PARM_DECL]
    marks = {child.spelling for child in children if child.kind == Kind.ANNOTATE_ATTR}
    optional = sum(
        "[" not in parameter.type.spelling and any(child.kind.is_expression() for child in parameter.get_children())
        for parameter in parameters
    )
    return Signature(
        result=_spell(function.result_type),
        parameters=tuple(_spell(parameter.type) for parameter in parameters),
        required=len(parameters) - optional,
        template_parameters=tuple(child.spelling for child in children if child.kind in _TEMPLATE_PARAMETERS),
        device="device" in marks,
        host="host" in marks or "device" not in marks,
        names=tuple(parameter.spelling for parameter in parameters),
    )


class _Collector:
    def __init__(self, sdk: Sdk) -> None:
        self.symbols: Symbols = {}
        self.probes: dict[str, Cursor] = {}
        self._relative = cache(sdk.relative)

    def visit(self, parent: Cursor, scope: str = "") -> None:
        for cursor in parent.get_children():
            source = cursor.location.file
            if source is None:
                continue
            if file := self._relative(source.name):
                self._declare(cursor, scope, file)
            elif source.name == _MAIN_FILE:
                self.probes[cursor.spelling] = cursor

    def _add(self, name: str, kind: str, file: str) -> Symbol:
        return self.symbols.setdefault(name, Symbol(name, kind, file))

    def _declare(self, cursor: Cursor, scope: str, file: str) -> None:
        kind, name = cursor.kind, scope + cursor.spelling
        if kind == Kind.LINKAGE_SPEC:
            self.visit(cursor, scope)
        elif kind == Kind.NAMESPACE:
            # Cooperative groups open their versioned namespace with a using-directive.
            if cursor.spelling in ("", "__v1") or _library().clang_Cursor_isInlineNamespace(cursor):
                self.visit(cursor, scope)
            elif not re.match(r"_|details?$|internal$|rocprim$", cursor.spelling):
                self._add(name, "namespaces", file)
                self.visit(cursor, f"{name}::")
        elif kind == Kind.NAMESPACE_ALIAS:
            self._add(name, "namespaces", file)
        elif kind in (Kind.FUNCTION_DECL, Kind.FUNCTION_TEMPLATE):
            if cursor.semantic_parent.kind in (Kind.TRANSLATION_UNIT, Kind.NAMESPACE, Kind.LINKAGE_SPEC):
                self._function(cursor, self._add(name, "functions", file))
        elif kind in _FORMS:
            self._tag(cursor, scope, file)
        elif kind in (Kind.TYPEDEF_DECL, Kind.TYPE_ALIAS_DECL):
            symbol, target = self._add(name, "types", file), _spell(cursor.underlying_typedef_type)
            if target != cursor.spelling:
                symbol.type = target
        elif kind in (Kind.CLASS_TEMPLATE, Kind.TYPE_ALIAS_TEMPLATE_DECL, Kind.USING_DECLARATION):
            self._add(name, "types", file)
        elif kind == Kind.VAR_DECL and cursor.semantic_parent.kind not in (*_FORMS, Kind.CLASS_TEMPLATE):
            self._add(name, "variables", file).type = _spell(cursor.type)

    @staticmethod
    def _function(cursor: Cursor, symbol: Symbol) -> None:
        signature = _signature(cursor)
        for index, known in enumerate(symbol.signatures):
            if known.parameters == signature.parameters:
                required = min(known.required, signature.required)
                symbol.signatures[index] = replace(known, required=required, host=known.host or signature.host)
                return
        symbol.signatures.append(signature)

    def _tag(self, cursor: Cursor, scope: str, file: str) -> None:
        name = None if _is_unnamed(cursor) else scope + cursor.spelling
        if name:
            symbol = self._add(name, "types", file)
            symbol.form = _FORMS[cursor.kind] if _has_tag(cursor) else f"unnamed {_FORMS[cursor.kind]}"
            if cursor.kind != Kind.ENUM_DECL and cursor.is_definition() and not scope:
                symbol.fields, symbol.file = _fields(cursor), file
        if cursor.kind == Kind.ENUM_DECL and not cursor.is_scoped_enum():
            for child in cursor.get_children():
                if child.kind == Kind.ENUM_CONSTANT_DECL:
                    constant = self._add(scope + child.spelling, "constants", file)
                    constant.type, constant.value = name or "int", child.enum_value


def _macros(sdk: Sdk, source: str) -> Symbols:
    """The SDK's macros that are still defined at the end. A function-like macro's body starts with its parameters."""
    command = [CLANG, *sdk.clang_flags(), "-E", "-dD", "-"]
    result = subprocess.run(command, input=source, capture_output=True, text=True, errors="replace", check=False)
    if "fatal error" in result.stderr:
        raise ToolError(f"cannot read the headers of {sdk}:\n{result.stderr[-2000:]}")
    relative = cache(sdk.relative)
    macros: Symbols = {}
    file = None
    directive = re.compile(r'^#(?: \d+ "(.*)".*|define (\w+)(.*)|undef (\w+))$', re.MULTILINE)
    for marker, defined, body, undefined in directive.findall(result.stdout):
        if marker:
            file = relative(marker)
        elif undefined:
            macros.pop(undefined, None)
        elif file:
            macros[defined] = Symbol(defined, "macros", file, body=body.rstrip())
    return macros


def _may_be_number(macro: Symbol) -> bool:
    body = macro.body or ""
    balanced = body.count("(") == body.count(")")
    # Reserved words mark attributes and pragmas, which could derail the parse.
    return balanced and bool(re.fullmatch(r" [\w\s()+*/|&~<>.-]+", body)) and not re.search(r"__|\b_[A-Z]", body)


def _merge_macro(macro: Symbol, macros: Symbols, collector: _Collector) -> Symbol:
    """A macro that renames a declaration, as cuMemAlloc does cuMemAlloc_v2, is of that declaration's kind."""
    target, seen = macro.name, set()
    while target in macros and target not in seen:
        seen.add(target)
        target = _PER_THREAD_STREAM.sub(r"\1", macros[target].body or "").strip()
    declared = collector.symbols.get(target)
    if declared and target == macro.name:
        return declared
    if declared:
        macro.kind, macro.value, macro.signatures = declared.kind, declared.value, declared.signatures
        macro.type = target if declared.kind == "types" else declared.type
    elif typed := collector.probes.get(f"{_PROBE}{macro.name}"):
        pointer = typed.type.get_canonical().kind == cindex.TypeKind.POINTER
        macro.value = _evaluate(collector.probes[f"{_PROBE}address_{macro.name}"] if pointer else typed)
        if macro.value is not None:
            macro.kind = "constants"
            macro.type = _spell(typed.type) if pointer or typed.type.get_declaration().kind.is_declaration() else None
    return macro


def read_headers(sdk: Sdk, headers: Iterable[str], defines: Iterable[str] = ()) -> Symbols:
    """The names that these headers declare when they are included together."""
    source = "".join(f"#define {name}\n" for name in defines)
    source += _MARK_DEVICE_CODE if sdk.platform == "cuda" else ""
    source += "".join(f"#include <{header}>\n" for header in headers)
    macros = _macros(sdk, source)
    for name in (macro.name for macro in macros.values() if _may_be_number(macro)):
        source += f"auto {_PROBE}{name} = {name};\nauto {_PROBE}address_{name} = (long long)({name});\n"

    resources = subprocess.run([CLANG, "-print-resource-dir"], capture_output=True, text=True, check=True).stdout
    flags = [*sdk.clang_flags(), f"-resource-dir={resources.strip()}"]
    options = cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
    unit = cindex.Index.create().parse(_MAIN_FILE, flags, [(_MAIN_FILE, source)], options)
    collector = _Collector(sdk)
    collector.visit(unit.cursor)
    return collector.symbols | {name: _merge_macro(macro, macros, collector) for name, macro in macros.items()}
