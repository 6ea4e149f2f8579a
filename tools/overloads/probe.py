"""One use of a type, as a line of source that a compiler accepts or rejects by itself."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

HEADERS = ("cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h")

_PRELUDE = """
#include <algorithm>
#include <cmath>
#include <type_traits>
enum Colour { red };
// A call that reaches another type's overload through a conversion compiles too, so the result's type is checked.
#define GIVES(call, ...) static_assert(std::is_same<decltype(call), __VA_ARGS__>::value, "another result type"); call
"""


@dataclass(frozen=True)
class Probe:
    """`body` is the body of a function with `parameters`. `before` stands in front of it, and may say SIDE."""

    parameters: str
    body: str
    on_device: bool
    before: str = ""

    def __str__(self) -> str:
        side = "__device__ " if self.on_device else ""
        return f"{self.before.replace('SIDE ', side)} {side}void use({self.parameters}) {{ {self.body}; }}".strip()

    def needs_only_half(self) -> bool:
        return not re.search("bfloat|fp8", str(self))


def on_both_sides(parameters: str, body: str, before: str = "") -> list[Probe]:
    return [Probe(parameters, body, on_device, before) for on_device in (False, True)]


def source_of(probes: Iterable[Probe], headers: Iterable[str]) -> str:
    lines = [f"namespace probe{number} {{ {probe} }}" for number, probe in enumerate(probes)]
    return "\n".join([*(f"#include <{header}>" for header in headers), _PRELUDE, *lines, ""])


def numbers_by_line(source: str) -> dict[int, int]:
    """A port adds lines, so a probe is known by its namespace."""
    found = ((line, re.match(r"namespace probe(\d+) ", text)) for line, text in enumerate(source.splitlines(), 1))
    return {line: int(match[1]) for line, match in found if match}
