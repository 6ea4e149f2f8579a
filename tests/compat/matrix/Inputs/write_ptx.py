"""Prints a CUDA program that checks each dense form of PTX's mma. The layouts are the PTX ISA's formulas."""

BITS = {"f16": 16, "bf16": 16, "tf32": 32, "f32": 32, "f64": 64, "e4m3": 8, "e5m2": 8, "s32": 32}
BITS |= {"s8": 8, "u8": 8, "s4": 4, "u4": 4, "b1": 1}

# By m, k and the bits of an element: the row and column of A's element i, and the row of B's, whose column is `group`.
LAYOUTS = {
    (16, 8, 16): ("group + 8 * (i >= 2), member * 2 + (i & 1)", "member * 2 + i"),
    (16, 16, 16): (
        "group + 8 * (i % 4 >= 2), member * 2 + (i & 1) + 8 * (i >= 4)",
        "member * 2 + (i & 1) + 8 * (i >= 2)",
    ),
    (16, 4, 32): ("group + 8 * i, member", "member"),
    (16, 8, 32): ("group + 8 * (i % 2), member + 4 * (i >= 2)", "member + 4 * i"),
    (8, 4, 64): ("group, member", "member"),
    (16, 4, 64): ("group + 8 * i, member", "member"),
    (16, 8, 64): ("group + 8 * (i % 2), member + 4 * (i >= 2)", "member + 4 * i"),
    (16, 16, 64): ("group + 8 * (i % 2), i * 2 - 2 * (i % 2) + member", "member + 4 * i"),
    (8, 16, 8): ("group, member * 4 + i", "member * 4 + i"),
    (16, 16, 8): ("group + 8 * (i >= 4), member * 4 + (i & 3)", "member * 4 + i"),
    (16, 32, 8): (
        "group + 8 * (i % 8 >= 4), member * 4 + (i & 3) + 16 * (i >= 8)",
        "member * 4 + (i & 3) + 16 * (i >= 4)",
    ),
    (8, 32, 4): ("group, member * 8 + i", "member * 8 + i"),
    (16, 32, 4): ("group + 8 * (i >= 8), member * 8 + (i & 7)", "member * 8 + i"),
    (16, 64, 4): (
        "group + 8 * (i % 16 >= 8), member * 8 + (i & 7) + 32 * (i >= 16)",
        "member * 8 + (i & 7) + 32 * (i >= 8)",
    ),
    (8, 128, 1): ("group, member * 32 + i", "member * 32 + i"),
    (16, 128, 1): ("group + 8 * (i >= 32), member * 32 + (i & 31)", "member * 32 + i"),
    (16, 256, 1): (
        "group + 8 * (i % 64 >= 32), member * 32 + (i & 31) + 128 * (i >= 64)",
        "member * 32 + (i & 31) + 128 * (i >= 32)",
    ),
}
ACCUMULATOR = "group + 8 * (i >= 2), member * 2 + (i & 1)"

# m8n8k4 on halves.
HIGH = "4 * (lane >= 16)"
QUAD_A = {"row": f"member + {HIGH}, i", "col": f"i + {HIGH}, member"}
QUAD_B = {"row": f"member, i + {HIGH}", "col": f"i, member + {HIGH}"}
QUAD_SUMS = {"f16": f"member + {HIGH}, i", "f32": f"(lane & 1) + (i & 2) + {HIGH}, (i & 4) + (lane & 2) + (i & 1)"}

FORMS = [
    "m16n8k8.row.col.f32.f16.f16.f32",
    "m16n8k8.row.col.f16.f16.f16.f16",
    "m16n8k16.row.col.f32.f16.f16.f32",
    "m16n8k16.row.col.f16.f16.f16.f16",
    "m16n8k8.row.col.f32.bf16.bf16.f32",
    "m16n8k16.row.col.f32.bf16.bf16.f32",
    "m16n8k4.row.col.f32.tf32.tf32.f32",
    "m16n8k8.row.col.f32.tf32.tf32.f32",
    "m8n8k4.row.col.f64.f64.f64.f64",
    "m16n8k4.row.col.f64.f64.f64.f64",
    "m16n8k8.row.col.f64.f64.f64.f64",
    "m16n8k16.row.col.f64.f64.f64.f64",
    "m16n8k32.row.col.f32.e4m3.e4m3.f32",
    "m16n8k32.row.col.f32.e4m3.e5m2.f32",
    "m16n8k32.row.col.f32.e5m2.e4m3.f32",
    "m16n8k32.row.col.f32.e5m2.e5m2.f32",
    "m16n8k16.row.col.f16.e4m3.e5m2.f16",
    "m8n8k16.row.col.s32.s8.s8.s32",
    "m16n8k16.row.col.satfinite.s32.u8.s8.s32",
    "m16n8k16.row.col.s32.s8.u8.s32",
    "m16n8k32.row.col.s32.s8.s8.s32",
    "m16n8k32.row.col.satfinite.s32.u8.u8.s32",
    "m8n8k32.row.col.satfinite.s32.s4.s4.s32",
    "m16n8k32.row.col.s32.u4.s4.s32",
    "m16n8k64.row.col.s32.s4.u4.s32",
    "m8n8k128.row.col.s32.b1.b1.s32.xor.popc",
    "m16n8k128.row.col.s32.b1.b1.s32.and.popc",
    "m16n8k256.row.col.s32.b1.b1.s32.xor.popc",
    "m8n8k4.row.col.f32.f16.f16.f32",
    "m8n8k4.col.row.f16.f16.f16.f16",
    "m8n8k4.row.row.f32.f16.f16.f16",
    "m8n8k4.col.col.f32.f16.f16.f32",
]


def kernel(name: str, form: str, types: list[str], elements: list[int]) -> str:
    kinds = [{"f32": ("f", "float"), "f64": ("d", "double")}.get(each, ("r", "unsigned")) for each in types]
    counts = [count * BITS[each] // max(32, BITS[each]) for each, count in zip(types, elements, strict=True)]
    numbers = iter(range(sum(counts)))
    groups = ", ".join("{" + ", ".join(f"%{next(numbers)}" for _ in range(count)) + "}" for count in counts)
    operands = [
        ", ".join(
            f'"{"=" * (array == "d")}{letter}"((({word} *){array})[threadIdx.x * {count} + {i}])' for i in range(count)
        )
        for array, (letter, word), count in zip("dabc", kinds, counts, strict=True)
    ]
    return f"""__global__ void {name}(void *d, const void *a, const void *b, const void *c, int turns) {{
  IN_TURNS(turns) asm volatile("mma.sync.aligned.{form} {groups};" : {operands[0]} : {", ".join(operands[1:])});
}}"""


def check(name: str, form: str) -> tuple[str, str]:
    shape, *parts = form.split(".")
    height, depth = (int(number) for number in shape[1:].split("n8k"))
    types = [part for part in parts if part in BITS]
    products = 4 if (height, types[1]) == (8, "f16") else 1
    if products == 4:
        places = [QUAD_SUMS[types[0]], QUAD_A[parts[0]], QUAD_B[parts[1]], QUAD_SUMS[types[3]]]
        places = [place + ", group % 4" for place in places]
    else:
        of_a, of_b = LAYOUTS[height, depth, BITS[types[1]]]
        places = [ACCUMULATOR, of_a, of_b + ", group", ACCUMULATOR]
    elements = [products * size // 32 for size in (height * 8, height * depth, depth * 8, height * 8)]
    fragments = ", ".join(
        f"{{{each}, {count}, [](int lane, int group, int member, int i) {{ return Place{{{place}}}; }}}}"
        for each, count, place in zip(types, elements, places, strict=True)
    )
    operation = "Saturate" if "satfinite" in parts else "Xor" if "xor" in parts else "Multiply"
    launch = f"[](void *d, const void *a, const void *b, const void *c) {{ {name}<<<1, threads>>>(d, a, b, c, 2); }}"
    call = (
        f'checkProduct("{form}", {launch}, {{{height}, 8, {depth}, {products}}}, Operation::{operation}, {fragments});'
    )
    return kernel(name, form, types, elements), call


kernels, calls = zip(*(check(f"multiply{index}", form) for index, form in enumerate(FORMS)), strict=True)
print('#include "ptx_checks.h"', '#include "ptx_others.h"', *kernels, sep="\n")
print("int main() {", *calls, "checkOthers();", "return verdict();", "}", sep="\n")
