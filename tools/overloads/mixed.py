"""Uses that no one declaration stands for: each type with each other, and in each place where a type can stand.

Many of these are not valid CUDA. CUDA's compiler picks the ones that are.
"""

import re
from collections.abc import Iterator
from itertools import product

from .probe import Probe, on_both_sides

_SCALARS = ("__half", "__nv_bfloat16")
_PAIRS = {"__half2": "__half", "__nv_bfloat162": "__nv_bfloat16"}
_BYTES = ("__nv_fp8_e4m3", "__nv_fp8x2_e5m2", "__nv_fp8x4_e4m3")
_INTEGERS = ("bool", "char", "unsigned char", "short", "int", "unsigned", "long", "unsigned long", "long long")
_NUMBERS = (*_INTEGERS, "float", "double", "Colour")

_CONVERSIONS = ("(void)static_cast<A>(b)", "A made = b", "A made(b)", "A made{b}", "a = b")
_OPERATIONS = ("a = a * b", "a += b", "(void)(a == b)", "(void)(a < b)", "a = true ? a : b")
_FUNCTIONS_OF_ONE = (
    *("fabsf", "fabs", "abs", "expf", "exp", "__expf", "sqrt", "rsqrtf", "tanh", "isnan", "isinf", "isfinite"),
    *("std::abs", "std::exp", "std::isnan", "__float2half", "__float2bfloat16", "__half2float", "__bfloat162float"),
    *("__float2half2_rn", "__half2half2", "__float2int_rn", "__float_as_uint", "hexp", "__habs", "__hisnan"),
)
_FUNCTIONS_OF_TWO = (
    *("fmaxf", "fmax", "max", "min", "std::max", "powf", "pow", "make_float2", "make_half2", "make_bfloat162"),
    *("__hadd", "__hmul", "__hmax", "__hgt", "__hne", "__hadd_rn", "__hadd_sat", "__floats2half2_rn"),
)
_USES_OF_ONE = (
    *("if (a) return", "(void)!a", "(void)(a && a)", "(void)(a ? 1 : 2)", "a = {}", "a = A()", "A zero = {0}"),
    *("A zeros[4] = {}", "A zeros[4] = {0}", "A zeros[2] = {0.0f, 0.0f}", "(void)(a == 0)", "std::swap(a, a)"),
    "union { A value; unsigned bits; } both; both.value = a",
    "union { unsigned bits; A values[2]; } both = {0}; a = both.values[0]",
    "struct Holder { A value; }; Holder one = {a}, other = one; one = other",
    "volatile A copy = a",
    "volatile A *shared = &a; *shared = a",
    "volatile A *shared = &a; a = *shared",
    "volatile A *shared = &a; A copy = *shared",
    "volatile A *shared = &a; *shared = *shared",
    "constexpr A zero{}",
    *(
        f'static_assert(std::is_{trait}<A>::value, "")'
        for trait in ("trivially_copyable", "trivially_default_constructible", "standard_layout")
    ),
)
_DEVICE_USES_OF_ONE = (
    *("__shared__ A one; one = a", "__shared__ A tile[4][4]; tile[0][0] = a", "extern __shared__ A all[]; *all = a"),
    "__shared__ union { A values[4]; float sum; } both; both.values[0] = a",
    *(f"A *__restrict__ p = &a; a = {load}(p)" for load in ("__ldg", "__ldca", "__ldcg", "__ldcs", "__ldlu", "__ldcv")),
    *("__stcs(&a, 0.0f)", "atomicAdd(&a, 1.0f)", "atomicAdd(&a, 1)", "float sum; atomicAdd(&sum, a)"),
)
_USES_OF_PAIR = (
    *("A made(0.0f, 1.0f)", "A made{0.0f, 1.0f}", "A made = {0, 0}", "a = {b, b}", "a.x = 1.0f", "a.x += a.y"),
    *("B &low = a.x", "constexpr A zeros{B(), B()}", "a = a * A{b, b}", "a = __hadd2(a, {b, b})"),
)
_USES_OF_RAW = (
    *("A_raw raw = {1}; a = raw", "a = A_raw{1}", "constexpr A_raw raw{1}; constexpr A made(raw)"),
    *("A_raw raw(a)", "A_raw raw; raw.x = 1; a = A(raw)", "unsigned bits = static_cast<A_raw>(a).x << 1"),
    *("A_raw raw = a; raw.x |= 1", "unsigned short bits = 1; a = A_raw{bits}", "A_raw raw = {1, 2}; a = raw"),
)


def _typed(use: str, a: str, b: str = "") -> str:
    words = {"A": a, "B": b, "A_raw": f"{a}_raw"}
    return re.sub(r"\b(A|B|A_raw)\b", lambda word: words[word[0]], use)


def _conversions() -> Iterator[Probe]:
    narrow = (*_SCALARS, _BYTES[0])
    for a, b in {*product(narrow, (*narrow, *_NUMBERS)), *product(_NUMBERS, narrow)}:
        for use in (*_CONVERSIONS, *_OPERATIONS):
            yield Probe(f"{a} &a, {b} b", _typed(use, a), on_device=True)
        yield Probe(f"{a} &a, {b} b", _typed("a = static_cast<A>(b)", a), on_device=False)
        yield Probe(f"{a} &a, {b} b", "a = b", on_device=False)
    vectors = (*_PAIRS, *_BYTES[1:], "float2", "float4")
    for a, b, use in product(vectors, vectors, _CONVERSIONS):
        if not (a.startswith("float") and b.startswith("float")):
            yield Probe(f"{a} &a, {b} b", _typed(use, a), on_device=True)


def _calls() -> Iterator[Probe]:
    for a in _SCALARS:
        for function in _FUNCTIONS_OF_ONE:
            yield from on_both_sides(f"{a} a", f"(void){function}(a)")
        for function, b in product(_FUNCTIONS_OF_TWO, (a, "float", "int")):
            yield from on_both_sides(f"{a} a, {b} b", f"(void){function}(a, b)")


def _generic_uses() -> Iterator[Probe]:
    """A fix inside a template must suit its other instances too."""
    uses = [(a, "float", "double", use) for a in _SCALARS for use in ("a = max(a, b)", "a = pow(a, b)")]
    uses += [(a, b, "float2", "a = {b, b}") for a, b in _PAIRS.items()]
    for a, b in product(_SCALARS, (*_SCALARS, "long long", "float")):
        uses += [(a, b, "double", use) for use in (*_CONVERSIONS, "a = A(b)", "a = (A)b", "a = A{b}", "a += b")]
    for a, b, other, use in uses:
        generic = f"template <class A, class B> SIDE void generic(A &a, B b) {{ {use}; }}"
        yield from on_both_sides(f"{a} &a, {b} b, {other} other", "generic(a, b); generic(other, 1.0f)", generic)


def _places() -> Iterator[Probe]:
    for a in (*_SCALARS, *_PAIRS, *_BYTES):
        for use in _USES_OF_ONE:
            yield from on_both_sides(f"{a} &a", _typed(use, a))
        yield from (Probe(f"{a} &a", _typed(use, a), on_device=True) for use in _DEVICE_USES_OF_ONE)
        for space in ("__device__", "__constant__"):
            yield Probe(f"{a} &a", "a = table[0]", on_device=True, before=f"{space} {a} table[4];")
    for (a, b), use in product(_PAIRS.items(), _USES_OF_PAIR):
        yield from on_both_sides(f"{a} &a, {b} b", _typed(use, a, b))
    for a, use in product((*_SCALARS, *_PAIRS), _USES_OF_RAW):
        yield from on_both_sides(f"{a} &a", _typed(use, a))


def mixed_probes() -> list[Probe]:
    return sorted({*_conversions(), *_calls(), *_generic_uses(), *_places()}, key=str)
