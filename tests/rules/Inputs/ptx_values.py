"""Checks translated PTX against ptx_reference.py.

ptx_values.py           prints a CUDA program with an asm statement for each case
ptx_values.py PROGRAM   runs a host build of its port on many inputs, and compares the results
"""

import math
import random
import subprocess
import sys

from ptx_reference import FRACTION_BITS, Case, all_cases, bias, decode, width, wrap

INPUTS_PER_CASE = 150
MOST_SOURCES = 4

START = """#include <cuda_runtime.h>
#include <stdio.h>
typedef unsigned long long Bits;
template <class T> __device__ T as(Bits bits) { T value; __builtin_memcpy(&value, &bits, sizeof value); return value; }
template <class T> __device__ Bits bits_of(T x) { Bits bits = 0; __builtin_memcpy(&bits, &x, sizeof x); return bits; }
"""

END = """
#ifdef ON_HOST
int main() {
  int index;
  Bits in[4];
  while (scanf("%d %llx %llx %llx %llx", &index, in, in + 1, in + 2, in + 3) == 5) printf("%llx\\n", cases[index](in));
}
#endif"""


def register(kind: str) -> tuple[str, str]:
    """The constraint and the C++ type. PTX has no constraint for 8 bits."""
    if kind in ("f32", "f64"):
        return ("f", "float") if kind == "f32" else ("d", "double")
    return {16: ("h", "unsigned short"), 64: ("l", "Bits")}.get(width(kind), ("r", "unsigned"))


def print_program(cases: list[Case]) -> None:
    print(START)
    for index, case in enumerate(cases):
        (letter, result), *sources = map(register, case.types)
        inputs = ", ".join(f'"{each}"(as<{name}>(in[{at}]))' for at, (each, name) in enumerate(sources))
        print(f"__device__ Bits case{index}([[maybe_unused]] const Bits *in) {{\n  {result} out;")
        print(f'  asm("{case.text}" : "={letter}"(out) : {inputs});\n  return bits_of(out);\n}}')
    names = ", ".join(f"case{index}" for index in range(len(cases)))
    print(f"#ifndef ON_HOST\n__device__\n#endif\nBits (*cases[])(const Bits *) = {{{names}}};")
    print("#ifndef ON_HOST\n__global__ void run(Bits *data) { data[0] = cases[data[0]](data + 1); }\n#endif")
    print(END)


def random_integer(rng: random.Random, bits: int) -> int:
    near_power = rng.choice([1, -1]) * (1 << rng.randrange(bits)) + rng.randint(-1, 1)
    limit_bytes = int.from_bytes(bytes(rng.choices([0, 127, 128, 255], k=8)), "little")
    return rng.choice([near_power, limit_bytes, rng.randrange(70), rng.getrandbits(bits), rng.getrandbits(bits)]) % (
        1 << bits
    )


def random_bits(rng: random.Random, kind: str) -> int:
    if kind.endswith("x2"):
        return random_bits(rng, kind[:-2]) << 16 | random_bits(rng, kind[:-2])
    if kind not in FRACTION_BITS:
        return random_integer(rng, width(kind))
    middle, places = bias(kind), FRACTION_BITS[kind]
    usual = middle + rng.randint(-3, 3)
    field = rng.choice([0, 1, 2 * middle, 2 * middle + 1, rng.randint(0, 2 * middle), *[usual] * 6])
    fraction = 0 if rng.random() < 0.2 else random_integer(rng, places)
    # Signalling NaNs are left out: the host's fmin and fmax treat them differently.
    quiet = 1 << places - 1 if field > 2 * middle and fraction else 0
    return rng.getrandbits(1) << width(kind) - 1 | field << places | fraction | quiet


def agrees(got: int, wanted: int, kind: str, tolerance: float) -> bool:
    if kind.endswith("x2"):
        return all(agrees(got >> at & 0xFFFF, wanted >> at & 0xFFFF, kind[:-2], tolerance) for at in (0, 16))
    if kind not in FRACTION_BITS:
        return got == wanted % (1 << (32 if width(kind) == 8 else width(kind)))
    a, b = decode(got, kind), decode(wanted, kind)
    return (
        got == wanted
        or (a != a and b != b)
        or (tolerance > 0 and math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance))
    )


def check(cases: list[Case], program: str) -> None:
    rng = random.Random(1)
    trials: list[tuple[int, list[int], int]] = []
    for index, case in enumerate(cases):
        kinds = case.types[1:]
        before = len(trials)
        for _ in range(INPUTS_PER_CASE):
            inputs = [random_bits(rng, kind) for kind in kinds]
            if len(kinds) > 1 and kinds[0] == kinds[1] and rng.random() < 0.1:
                inputs[1] = inputs[0]
            values = [
                decode(x, kind) if kind in FRACTION_BITS else wrap(x, kind)
                for x, kind in zip(inputs, kinds, strict=True)
            ]
            if (wanted := case.compute(*values)) is not None:
                trials.append((index, inputs, wanted))
        assert len(trials) - before >= 10, f"too few inputs for {case.text}"

    lines = [
        f"{index} " + " ".join(f"{x:x}" for x in (inputs + [0] * MOST_SOURCES)[:MOST_SOURCES])
        for index, inputs, _ in trials
    ]
    output = subprocess.run([program], input="\n".join(lines), capture_output=True, text=True, check=True).stdout
    wrong = {}
    for (index, inputs, wanted), got in zip(trials, output.split(), strict=True):
        case = cases[index]
        if not agrees(int(got, 16), wanted, case.types[0], case.tolerance):
            wrong[index] = f"{case.text} of {' '.join(map(hex, inputs))} is 0x{got}, not {wanted:#x}"
    print(f"{len(cases)} statements, {len(trials)} results")
    if wrong:
        sys.exit("\n".join(wrong.values()))


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print_program(all_cases())
    else:
        check(all_cases(), sys.argv[1])
