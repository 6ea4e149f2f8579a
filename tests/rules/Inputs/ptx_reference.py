"""What PTX's instructions compute, from the PTX ISA's descriptions, in Python's exact integers and fractions."""

import itertools
import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

Number = Fraction | float  # A float is an infinity, a NaN or a zero with its sign.
Operations = dict[str, tuple[int, Callable[..., Number]]]  # Each with its number of sources.


@dataclass
class Case:
    text: str  # %0 is the destination.
    types: list[str]  # Of the destination and of each source.
    compute: Callable[..., int | None]  # From the sources' values to the destination's bits; None where PTX is silent.
    tolerance: float = 0  # Of max(1, the result), for an approximation.


def case(mnemonic: str, types: list[str], compute: Callable[..., int | None], tolerance: float = 0) -> Case:
    operands = ", ".join(f"%{index}" for index in range(len(types)))
    return Case(f"{mnemonic} {operands};", types, compute, tolerance)


def width(kind: str) -> int:
    return 32 if kind.endswith("x2") else int(kind.lstrip("bfsu"))


def limits(kind: str, bits: int = 0) -> tuple[int, int]:
    count = 1 << (bits or width(kind))
    return (-count // 2, count // 2 - 1) if kind[0] == "s" else (0, count - 1)


def wrap(value: int, kind: str, bits: int = 0) -> int:
    low, high = limits(kind, bits)
    return (value - low) % (high - low + 1) + low


def clamp(value: int, kind: str, bits: int = 0) -> int:
    low, high = limits(kind, bits)
    return max(low, min(high, value))


def bit(value: int, index: int) -> int:
    return value >> index & 1


def from_bits(bits: Iterator[int] | list[int]) -> int:
    return sum(value << index for index, value in enumerate(bits))


def lanes(value: int, kind: str, bits: int) -> list[int]:
    return [wrap(value >> at, kind, bits) for at in range(0, 32, bits)]


# Integers

U32 = "u32"
WORDS = ["u32", "s32"]
LONGS = [*WORDS, "u64", "s64"]
INTEGERS = ["u16", "s16", *LONGS]
ORDERS = {name: getattr(operator, name) for name in ["eq", "ne", "lt", "le", "gt", "ge"]}


def quotient(a: int, b: int) -> int:
    return math.trunc(Fraction(a, b))


def arithmetic(t: str) -> Iterator[Case]:
    n = width(t)
    basic: dict[str, Callable[..., int]] = {"add": operator.add, "sub": operator.sub, "mul.lo": operator.mul}
    basic |= {"min": min, "max": max}
    for name, compute in basic.items():
        yield case(f"{name}.{t}", [t] * 3, compute)
    yield case(f"mul.hi.{t}", [t] * 3, lambda a, b: a * b >> n)
    yield case(f"mad.lo.{t}", [t] * 4, lambda a, b, c: a * b + c)
    yield case(f"mad.hi.{t}", [t] * 4, lambda a, b, c: (a * b >> n) + c)
    yield case(f"div.{t}", [t] * 3, lambda a, b: quotient(a, b) if b else None)
    yield case(f"rem.{t}", [t] * 3, lambda a, b: a - b * quotient(a, b) if b else None)
    yield case(f"sad.{t}", [t] * 4, lambda a, b, c: c + abs(a - b))
    yield case(f"shr.{t}", [t, t, U32], lambda a, b: a >> min(b, n))
    if t[0] == "s":
        yield case(f"abs.{t}", [t] * 2, abs)
        yield case(f"neg.{t}", [t] * 2, operator.neg)
    if n < 64:
        wide = f"{t[0]}{2 * n}"
        yield case(f"mul.wide.{t}", [wide, t, t], operator.mul)
        yield case(f"mad.wide.{t}", [wide, t, t, wide], lambda a, b, c: a * b + c)


def words(t: str) -> Iterator[Case]:
    def product(a: int, b: int) -> int:
        return wrap(a, t, 24) * wrap(b, t, 24)

    def dot(u: str, bits: int, skip: int) -> Callable[..., int]:
        return lambda a, b, c: c + sum(map(operator.mul, lanes(a, t, bits), lanes(b, u, 8)[skip:]))

    yield case(f"mul24.lo.{t}", [t] * 3, product)
    yield case(f"mul24.hi.{t}", [t] * 3, lambda a, b: product(a, b) >> 16)
    yield case(f"mad24.lo.{t}", [t] * 4, lambda a, b, c: product(a, b) + c)
    yield case(f"szext.wrap.{t}", [t, t, U32], lambda a, b: wrap(a, t, b % 32) if b % 32 else 0)
    yield case(f"szext.clamp.{t}", [t, t, U32], lambda a, b: wrap(a, t, min(b, 32)) if b else 0)
    for u in WORDS:
        yield case(f"dp4a.{t}.{u}", [t, t, u, t], dot(u, 8, 0))
        yield case(f"dp2a.lo.{t}.{u}", [t, t, u, t], dot(u, 16, 0))
        yield case(f"dp2a.hi.{t}.{u}", [t, t, u, t], dot(u, 16, 2))


def carries(t: str) -> Iterator[Case]:
    """Each chain ends in one register, into which every flag goes."""
    n = width(t)

    def chain(*steps: str) -> str:
        return f"{{ .reg .{t} t; " + " ".join(step.replace(" ", f".{t} ", 1) + ";" for step in steps) + " }"

    def added(*pairs: tuple[int, int]) -> int:
        total = 0
        for a, b in pairs:
            total = a % 2**n + b % 2**n + (total >> n)
        return total

    yield Case(
        chain("add.cc t, %1, %2", "addc.cc t, %2, %3", "addc %0, %3, 0"),
        [t] * 4,
        lambda a, b, c: added((a, b), (b, c), (c, 0)),
    )
    yield Case(chain("add.cc t, %1, %2", "addc.cc %0, %2, %3"), [t] * 4, lambda a, b, c: added((a, b), (b, c)))
    yield Case(
        chain("sub.cc t, %1, %2", "subc.cc t, %2, %3", "subc %0, %3, 0"),
        [t] * 4,
        lambda a, b, c: c - ((b % 2**n << n) + a % 2**n < (c % 2**n << n) + b % 2**n),
    )
    yield Case(
        chain("mad.lo.cc t, %1, %2, %3", "madc.hi.cc t, %1, %2, %3", "madc.lo %0, %1, %2, 0"),
        [t] * 4,
        lambda a, b, c: added((a * b, c), (a * b >> n, c), (a * b, 0)),
    )


def fields(t: str) -> Iterator[Case]:
    top = width(t) - 1

    def extract(a: int, position: int, length: int) -> int:
        position, length = position % 256, length % 256
        fill = bit(a, min(position + length - 1, top)) if t[0] == "s" and length else 0
        return from_bits(bit(a, position + i) if i < length and position + i <= top else fill for i in range(top + 1))

    def find(a: int) -> int:
        return (~a if a < 0 else a).bit_length() - 1

    yield case(f"bfe.{t}", [t, t, U32, U32], extract)
    yield case(f"bfind.{t}", [U32, t], find)
    yield case(f"bfind.shiftamt.{t}", [U32, t], lambda a: top - find(a) if find(a) >= 0 else -1)


def logic(t: str) -> Iterator[Case]:
    n = width(t)

    def insert(a: int, b: int, position: int, length: int) -> int:
        return from_bits(
            bit(a, i - position % 256) if 0 <= i - position % 256 < length % 256 else bit(b, i) for i in range(n)
        )

    for name, compute in {"and": operator.and_, "or": operator.or_, "xor": operator.xor}.items():
        yield case(f"{name}.{t}", [t] * 3, compute)
    yield case(f"not.{t}", [t] * 2, operator.invert)
    yield case(f"cnot.{t}", [t] * 2, lambda a: int(a == 0))
    yield case(f"shl.{t}", [t, t, U32], lambda a, b: a << min(b, n))
    yield case(f"shr.{t}", [t, t, U32], lambda a, b: a >> min(b, n))
    if n > 16:
        half = f"b{n // 2}"
        yield case(f"popc.{t}", [U32, t], int.bit_count)
        yield case(f"clz.{t}", [U32, t], lambda a: n - a.bit_length())
        yield case(f"brev.{t}", [t, t], lambda a: from_bits(bit(a, n - 1 - i) for i in range(n)))
        yield case(f"bfi.{t}", [t, t, t, U32, U32], insert)
        yield Case(f"mov.{t} %0, {{%1, %2}};", [t, half, half], lambda a, b: a + (b << n // 2))
        yield Case(f"mov.{t} {{_, %0}}, %1;", [half, t], lambda a: a >> n // 2)


# For each value of the control's two low bits, the sources of bytes 3 to 0.
PERMUTATIONS = {
    "f4e": ["3210", "4321", "5432", "6543"],
    "b4e": ["5670", "6701", "7012", "0123"],
    "rc8": ["0000", "1111", "2222", "3333"],
    "ecl": ["3210", "3211", "3222", "3333"],
    "ecr": ["0000", "1110", "2210", "3210"],
    "rc16": ["1010", "3232", "1010", "3232"],
}


def permute(a: int, b: int, control: int) -> int:
    source = (b << 32 | a).to_bytes(8, "little")
    picks = [control >> 4 * i & 15 for i in range(4)]
    return int.from_bytes(bytes(source[p] if p < 8 else 255 * (source[p - 8] >> 7) for p in picks), "little")


def word_bits() -> Iterator[Case]:
    b32 = ["b32"] * 4
    yield case("prmt.b32", b32, permute)
    for mode, rows in PERMUTATIONS.items():
        yield case(f"prmt.b32.{mode}", b32, lambda a, b, c, rows=rows: permute(a, b, int(rows[c % 4], 16)))
    for table in [0x00, 0x1A, 0x78, 0x80, 0x96, 0xE8, 0xEA]:
        yield Case(
            f"lop3.b32 %0, %1, %2, %3, {table:#x};",
            b32,
            lambda a, b, c, table=table: from_bits(
                bit(table, 4 * bit(a, i) + 2 * bit(b, i) + bit(c, i)) for i in range(32)
            ),
        )
    counts: dict[str, Callable[[int], int]] = {"clamp": lambda n: min(n, 32), "wrap": lambda n: n % 32}
    for mode, count in counts.items():
        yield case(f"shf.l.{mode}.b32", b32, lambda a, b, c, n=count: b << n(c) | a >> 32 - n(c))
        yield case(f"shf.r.{mode}.b32", b32, lambda a, b, c, n=count: b << 32 - n(c) | a >> n(c))
        yield case(
            f"bmsk.{mode}.b32",
            b32[:3],
            lambda a, b, n=count: from_bits(int(n(a) <= i < n(a) + n(b)) for i in range(32)),
        )
        yield case(f"vshl.u32.u32.u32.{mode}", b32[:3], lambda a, b, n=count: a << n(b))
        yield case(f"vshr.s32.s32.u32.{mode}.add", ["s32", "s32", U32, "s32"], lambda a, b, c, n=count: (a >> n(b)) + c)
    yield Case(
        "{ .reg .b16 h<4>; mov.b64 {h0, h1, h2, h3}, %1; mov.b64 %0, {h1, h2, h3, h0}; }",
        ["b64"] * 2,
        lambda a: a >> 16 | a << 48,
    )
    yield Case(
        "{ .reg .b8 b<4>; mov.b32 {b0, b1, b2, b3}, %1; mov.b32 %0, {b3, b0, b1, b2}; }",
        b32[:2],
        lambda a: a >> 24 | a << 8,
    )
    yield case("add.sat.s32", ["s32"] * 3, lambda a, b: clamp(a + b, "s32"))
    yield case("sub.sat.s32", ["s32"] * 3, lambda a, b: clamp(a - b, "s32"))
    yield case("mad.hi.sat.s32", ["s32"] * 4, lambda a, b, c: clamp((a * b >> 32) + c, "s32"))
    yield case(
        "mad24.hi.sat.s32", ["s32"] * 4, lambda a, b, c: clamp((wrap(a, "s", 24) * wrap(b, "s", 24) >> 16) + c, "s32")
    )


VIDEO: dict[str, Callable[[int, int], int]] = {
    "vadd": operator.add,
    "vsub": operator.sub,
    "vabsdiff": lambda a, b: abs(a - b),
    "vmin": min,
    "vmax": max,
    "vavrg": lambda a, b: (a + b + 1) >> 1 if a + b >= 0 else (a + b) >> 1,
}


def video_lanes(mnemonic: str, d: str, x: str, y: str, bits: int, compute: Callable[[int, int], int]) -> Case:
    def whole(a: int, b: int, c: int) -> int:
        results = list(map(compute, lanes(a, x, bits), lanes(b, y, bits)))
        if mnemonic.endswith(".add"):
            return c + sum(results)
        fit = clamp if mnemonic.endswith(".sat") else wrap
        return sum(fit(result, d, bits) % 2**bits << bits * i for i, result in enumerate(results))

    return case(mnemonic, [d, x, y, d], whole)


def video(name: str, d: str, x: str, y: str) -> Iterator[Case]:
    compute = VIDEO[name]
    for count, suffix in itertools.product([2, 4], ["", ".sat", ".add"]):
        yield video_lanes(f"{name}{count}.{d}.{x}.{y}{suffix}", d, x, y, 32 // count, compute)
    if name != "vavrg":
        yield case(f"{name}.{d}.{x}.{y}", [d, x, y], compute)
        yield case(f"{name}.{d}.{x}.{y}.add", [d, x, y, d], lambda a, b, c: compute(a, b) + c)
        yield case(f"{name}.{d}.{x}.{y}.sat.min", [d, x, y, d], lambda a, b, c: min(clamp(compute(a, b), d), c))
        yield case(f"{name}.{d}.{x}.{y}.sat.max", [d, x, y, d], lambda a, b, c: max(clamp(compute(a, b), d), c))


def tested(setp: str, t: str, holds: Callable[..., bool]) -> Case:
    return Case(
        f"{{ .reg .pred p; setp.{setp}.{t} p, %1, %2; selp.u32 %0, 5, -7, p; }}",
        [U32, t, t],
        lambda a, b: 5 if holds(a, b) else -7,
    )


def predicates() -> Iterator[Case]:
    for name, holds in ORDERS.items():
        yield tested(name, "s32", holds)
        yield tested(name, "f32", lambda a, b, holds=holds: a == a and b == b and holds(a, b))
        yield tested(f"{name}u", "f64", lambda a, b, holds=holds: a != a or b != b or holds(a, b))
        yield video_lanes(f"vset4.s32.u32.{name}", U32, "s32", U32, 8, holds)
        yield video_lanes(f"vset2.u32.s32.{name}.add", U32, U32, "s32", 16, holds)
    for name, order in {"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}.items():
        yield tested(name, "u64", ORDERS[order])
    yield tested("num", "f32", lambda a, b: a == a and b == b)
    yield tested("nan", "f32", lambda a, b: a != a or b != b)
    for name, combine in {"and": operator.and_, "or": operator.or_, "xor": operator.xor}.items():
        start, end = "{ .reg .pred p, q; setp.lt.s32 q, %1, 0; ", " mov.u32 %0, 3; @!p mov.u32 %0, 4; }"
        for middle in [
            f"setp.lt.{name}.s32 p, %2, 0, !q;",
            f"setp.lt.s32 p, %2, 0; not.pred q, q; {name}.pred q, p, q; mov.pred p, q;",
        ]:
            yield Case(start + middle + end, [U32, "s32", "s32"], lambda a, b, f=combine: 3 if f(b < 0, a >= 0) else 4)


# Floating point

FRACTION_BITS = {"f16": 10, "bf16": 7, "f32": 23, "f64": 52}
MODES: dict[str, Callable[[Fraction], int]] = {"rn": round, "rz": math.trunc, "rm": math.floor, "rp": math.ceil}


def bias(kind: str) -> int:
    return (1 << (width(kind) - FRACTION_BITS[kind] - 2)) - 1


def decode(bits: int, kind: str) -> Number:
    places = FRACTION_BITS[kind]
    sign = -1 if bit(bits, width(kind) - 1) else 1
    field, fraction = divmod(bits % (1 << width(kind) - 1), 1 << places)
    if field == 2 * bias(kind) + 1:
        return math.nan if fraction else sign * math.inf
    magnitude = (fraction + (min(field, 1) << places)) * Fraction(2) ** (max(field, 1) - bias(kind) - places)
    return sign * magnitude if magnitude else sign * 0.0


def encode(x: Number, kind: str, mode: str = "rn") -> int:
    places, top = FRACTION_BITS[kind], 1 << width(kind) - 1
    infinity = 2 * bias(kind) + 1 << places
    if x != x:
        return top - 1
    sign = top if x < 0 or (x == 0 and math.copysign(1, x) < 0) else 0
    if x in (0, math.inf, -math.inf):
        return sign | (infinity if x else 0)
    x = Fraction(x)
    exponent = abs(x.numerator).bit_length() - x.denominator.bit_length()
    exponent = max(exponent - (abs(x) < Fraction(2) ** exponent), 1 - bias(kind))
    units = abs(MODES[mode](x / Fraction(2) ** (exponent - places)))
    outward = mode in ("rn", "rm" if sign else "rp")
    return sign | min((exponent + bias(kind) - 1 << places) + units, infinity if outward else infinity - 1)


def exactly(compute: Callable[..., Number]) -> Callable[..., Number | None]:
    """For finite operands other than zero, and a result other than zero. floats.cpp covers the special cases."""

    def guarded(*values: Number) -> Number | None:
        return compute(*values) or None if all(isinstance(value, Fraction) for value in values) else None

    return guarded


def root(x: Fraction) -> Number:
    """So close to the square root that it rounds the same way."""
    if x < 0:
        return math.nan
    scaled = x * 4**1200
    floor = math.isqrt(math.floor(scaled))
    return (floor + Fraction(floor * floor != scaled, 2)) / 2**1200


def flushed(x: Number, kind: str) -> Number:
    return math.copysign(0, x) if math.fabs(x) < math.ldexp(1, 1 - bias(kind)) else x


def real(mnemonic: str, types: list[str], compute: Callable[..., Number | None], tolerance: float = 0) -> Case:
    """Applies the modifiers, lane by lane. Types of two lanes arrive as bits."""
    parts = mnemonic.split(".")
    mode = next((part for part in parts if part in MODES), "rn")
    kind = types[0].removesuffix("x2")

    def lane(*values: Number) -> int | None:
        if "ftz" in parts:
            values = tuple(flushed(value, types[1].removesuffix("x2")) for value in values)
        if (exact := compute(*values)) is None:
            return None
        result = decode(encode(exact, kind, mode), kind)
        result = flushed(result, kind) if "ftz" in parts else result
        if "sat" in parts:
            result = min(result, Fraction(1)) if result > 0 else 0.0
        return encode(0.0 if "relu" in parts and result <= 0 else result, kind)

    def pair(*values: int) -> int | None:
        low, high = (lane(*(decode(value >> at & 0xFFFF, kind) for value in values)) for at in (0, 16))
        return None if low is None or high is None else low | high << 16

    return case(mnemonic, types, pair if types[0].endswith("x2") else lane, tolerance)


def extreme(pick: Callable[..., Number], keeps_nan: bool) -> Callable[..., Number | None]:
    def compute(a: Number, b: Number) -> Number | None:
        if a != a or b != b:
            return math.nan if keeps_nan else b if a != a else a
        return None if a == b == 0 else pick(a, b)

    return compute


def reals() -> Iterator[Case]:
    basic: Operations = {
        "add": (2, operator.add),
        "sub": (2, operator.sub),
        "mul": (2, operator.mul),
        "fma": (3, lambda a, b, c: a * b + c),
    }
    more: Operations = {
        "div": (2, operator.truediv),
        "rcp": (1, lambda a: 1 / a),
        "sqrt": (1, root),
        "mad": basic["fma"],
    }
    for name, (count, compute) in (basic | more).items():
        suffixes = [f"{mode}.{t}" for mode in MODES for t in ["f32", "f64"]] + ["rn.ftz.f32"]
        if name in basic:
            suffixes += ["rn.sat.f32", "rn.f16", "rn.ftz.f16", "rn.f16x2", "rn.sat.f16x2"]
        if name == "fma":
            suffixes += ["rn.relu.f16x2", "rn.bf16", "rn.relu.bf16x2"]
        if name in ("add", "sub", "mul"):
            suffixes += ["f32", "f16x2"]
        for suffix in suffixes:
            yield real(f"{name}.{suffix}", [suffix.split(".")[-1]] * (count + 1), exactly(compute))
    for t in ["f32", "f64", "f16x2", "bf16"]:
        yield real(f"abs.{t}", [t] * 2, abs)
        yield real(f"neg.{t}", [t] * 2, operator.neg)
        for name, pick in {"min": min, "max": max}.items():
            yield real(f"{name}.{t}", [t] * 3, extreme(pick, False))
            if t != "f64":
                yield real(f"{name}.NaN.{t}", [t] * 3, extreme(pick, True))
    yield real("copysign.f32", ["f32"] * 3, lambda a, b: math.copysign(b, a) if a == a else None)


def approximations() -> Iterator[Case]:
    functions: dict[str, Callable[[float], float]] = {
        "rcp": lambda x: 1 / x,
        "sqrt": math.sqrt,
        "rsqrt": lambda x: x**-0.5,
        "ex2": lambda x: 2**x,
        "lg2": math.log2,
        "sin": math.sin,
        "cos": math.cos,
        "tanh": math.tanh,
    }
    for name, compute in functions.items():
        suffixes = ["f32"] if name == "tanh" else ["f32", "ftz.f32"]
        for suffix in suffixes + {"rsqrt": ["f64"], "rcp": ["ftz.f64"], "ex2": ["f16"], "tanh": ["f16"]}.get(name, []):
            t = suffix.split(".")[-1]
            yield real(
                f"{name}.approx.{suffix}",
                [t] * 2,
                lambda x, f=compute: f(float(x)) if 0.001 < x < 10 else None,
                1e-3 if t == "f16" else 1e-6,
            )
    for mnemonic in ["div.approx.f32", "div.approx.ftz.f32", "div.full.f32"]:
        yield real(
            mnemonic, ["f32"] * 3, lambda a, b: a / b if 1e-9 < abs(a) < 1e9 and 1e-9 < abs(b) < 1e9 else None, 1e-6
        )


def to_integer(d: str, a: str, mode: str) -> Case:
    def compute(x: Number) -> int:
        if x != x:
            return 1 << width(d) - 1 if 64 in (width(d), width(a)) else 0
        return clamp(MODES[mode](Fraction(max(-(2**70), min(2**70, x)))), d)

    return case(f"cvt.{mode}i.{d}.{a}", [d, a], compute)


def whole(x: Number, mode: str) -> Number:
    return x if isinstance(x, float) else Fraction(MODES[mode](x)) or (-0.0 if x < 0 else 0.0)


def conversions() -> Iterator[Case]:
    for d, a in [("u8", "s32"), ("s8", "u32"), ("s16", "s64"), ("u32", "s32"), ("s32", "u64"), ("u64", "s16")]:
        yield case(f"cvt.{d}.{a}", [d, a], lambda x, d=d: wrap(x, d))
        yield case(f"cvt.sat.{d}.{a}", [d, a], lambda x, d=d: clamp(x, d))
    for mode in MODES:
        for d, a in [("s32", "f32"), ("u8", "f32"), ("u64", "f64"), ("s16", "f16")]:
            yield to_integer(d, a, mode)
        for d, a in [
            ("f32", "s32"),
            ("f32", "u64"),
            ("f64", "s64"),
            ("f16", "s32"),
            ("f32", "f64"),
            ("f16", "f32"),
            ("f16", "f64"),
        ]:
            yield real(f"cvt.{mode}.{d}.{a}", [d, a], lambda x: x)
        for t in ["f16", "f32", "f64"]:
            yield real(f"cvt.{mode}i.{t}.{t}", [t, t], lambda x, mode=mode: whole(x, mode))
    for mnemonic in [
        "f32.f16",
        "f32.bf16",
        "f64.f32",
        "sat.f32.f32",
        "ftz.f32.f32",
        "rn.bf16.f32",
        "rz.bf16.f32",
        "rn.relu.f16.f32",
    ]:
        yield real(f"cvt.{mnemonic}", mnemonic.split(".")[-2:], lambda x: x)
    for t, mode in itertools.product(["f16", "bf16"], ["rn", "rz"]):
        yield case(
            f"cvt.{mode}.{t}x2.f32",
            [f"{t}x2", "f32", "f32"],
            lambda a, b, t=t, m=mode: encode(a, t, m) << 16 | encode(b, t, m),
        )


def constants() -> Iterator[Case]:
    for text, value in {"-1": -1, "-0x80000000": -(2**31), "0xffffffffU": 2**32 - 1, "017": 15, "0b101": 5}.items():
        yield Case(f"add.s64 %0, %1, {text};", ["s64"] * 2, lambda a, value=value: a + value)
    for t, text in itertools.product(["f32", "f64"], ["0f3FC00000", "0d3FF8000000000000", "1.5", "15e-1"]):
        yield Case(f"mov.{t} %0, {text};", [t], lambda t=t: encode(Fraction(3, 2), t))


def all_cases() -> list[Case]:
    families = [word_bits(), predicates(), reals(), approximations(), conversions(), constants()]
    families += (
        [arithmetic(t) for t in INTEGERS] + [words(t) for t in WORDS] + [logic(t) for t in ["b16", "b32", "b64"]]
    )
    families += [family(t) for family in (carries, fields) for t in LONGS]
    families += [video(name, *types) for name in VIDEO for types in ([U32] * 3, ["s32", "s32", U32])]
    return [each for family in families for each in family]
