"""Turns an entry into the code that a port of its uses would be. The entry is right where that code compiles."""

import re
from dataclasses import dataclass

from .headers import Signature, Symbols
from .releases import promised, release
from .sdks import Sdk
from .tables import OLDEST_HIP, Entries, Entry

# CUDA's C++ overloads take a kernel or a device variable through a template parameter; only its name tells which.
_TEMPLATE_ARGUMENTS = {"func": "a_kernel", "entry": "a_kernel", "entryFuncAddr": "a_kernel", "symbol": "a_symbol"}
_READ_ONLY = re.compile("Const|_const")
_DEVICE_LIBRARIES = ("device", "half", "curand")
_ROLES = {"kernel": "(const void *)({})", "void-out": "(void **)({})", "mutable": "(void *)({})"}


@dataclass(frozen=True)
class Probe:
    """`aspect` is name, tag, value, call or overload. An overload may fail, as long as one of the calls compiles."""

    aspect: str
    claim: str
    code: str


def _instantiate(cuda_type: str, signature: Signature) -> str:
    return re.sub(r"\w+", lambda word: "float" if word[0] in signature.template_parameters else word[0], cuda_type)


def _name_code(entry: Entry, name: str) -> str:
    kind = entry.kind
    if kind == "guards":
        return f"#ifndef {name}\nstatic_assert(false);\n#endif"
    if kind == "namespaces":
        return f"namespace alias = ::{name};"
    if "::" in name:
        return f"using ::{name};"
    if kind == "constants":
        return f"__device__ void use() {{ auto value = {name}; }}"
    # On NVIDIA many HIP names are macros, and a macro may stand for a name that CUDA no longer has.
    if kind == "types" and entry.keys.keys() & {"type", "form"}:
        return f"using type = {name};"
    if kind == "types":
        return f"#ifdef {name}\nusing type = {name};\n#else\nusing ::{name};\n#endif"
    return f"#ifndef {name}\nusing ::{name};\n#endif"


@dataclass(frozen=True)
class Prober:
    """With `roc`, it probes what --roc would write."""

    sdk: Sdk
    entries: Entries
    cuda: Symbols
    roc: bool = False

    def probes(self, entry: Entry) -> list[Probe]:
        # A rule, not HIP, gives meaning to a macro that has an adapter.
        if entry.kind == "headers" or (entry.kind in ("macros", "constants") and "adapter" in entry.keys):
            return []
        if entry.kind == "fields":
            return self._field(entry)
        probes = [Probe("name", "is declared", _name_code(entry, self._name(entry)))]
        if entry.kind == "functions" and (self.roc or "adapter" not in entry.keys):
            probes += self._calls(entry)
        return probes if self.roc else probes + self._tag(entry) + self._value(entry)

    def _name(self, entry: Entry) -> str:
        return str(entry.keys.get("roc", entry.hip)) if self.roc else entry.hip

    def _lacks(self, word: str) -> bool:
        entry = self.entries.get(word)
        if entry is None or entry.kind != "types" or (self.roc and "roc" in entry.keys):
            return False
        held = max(release(self.sdk, entry.table.library) or OLDEST_HIP, OLDEST_HIP)
        return not entry.supported or self.sdk.platform not in entry.platforms or entry.since(self.sdk.platform) > held

    def port_type(self, cuda_type: str) -> str:
        def rename(word: re.Match[str]) -> str:
            # Where a read-only handle type is missing, a caller can still pass the ordinary one.
            entry = self.entries.get(_READ_ONLY.sub("", word[0]) if self._lacks(word[0]) else word[0])
            return self._name(entry) if entry and entry.kind == "types" else word[0]

        return re.sub(r"\w+", rename, cuda_type)

    def _argument(self, entry: Entry, signature: Signature, index: int) -> str:
        declared, role = signature.parameters[index], entry.numbered("args").get(index, "")
        cuda_type = _instantiate(declared, signature).rstrip("&")
        # The missing type is reported under its own entry. Null is the one argument that needs no name.
        if "*" in cuda_type and any(map(self._lacks, re.findall(r"\w+", _READ_ONLY.sub("", cuda_type)))):
            return "nullptr"
        text = f"an<{self.port_type(cuda_type)}>()"
        if _instantiate(declared, signature) != declared:
            text = _TEMPLATE_ARGUMENTS.get(signature.names[index], text)
        if role == "symbol" and text == "a_symbol":
            text = f"HIP_SYMBOL({text})"
        text = _ROLES.get(role, "{}").format(text)
        cast = None if self.roc else entry.numbered("casts").get(index)
        return f"({cast})({text})" if cast else text

    def _call(self, entry: Entry, signature: Signature, count: int) -> str:
        roles, defaults = entry.numbered("args"), entry.numbered("defaults")
        arguments = [self._argument(entry, signature, index) for index in range(count) if roles.get(index) != "drop"]
        function = entry.numbered("overloads").get(count, self._name(entry))
        while count in defaults:
            arguments.append(defaults[count])
            count += 1
        if signature.template_parameters and all(_instantiate(p, signature) == p for p in signature.parameters):
            function += "<float>"
        call, result = f"{function}({', '.join(arguments)})", self.port_type(_instantiate(signature.result, signature))
        # A result that depends on a trait has no name to check against.
        statement = f"(void){call};" if result == "void" or "<" in result else f"{result} result = {call};"
        on_device = signature.device and (not signature.host or entry.table.library in _DEVICE_LIBRARIES)
        return f"{'__device__ ' if on_device else ''}void call() {{ {statement} }}"

    def _calls(self, entry: Entry) -> list[Probe]:
        """Templates with several parameters, and whole template libraries, are beyond generated calls."""
        if entry.name not in self.cuda or "::" in entry.name:
            return []
        signatures = [s for s in self.cuda[entry.name].signatures if len(s.template_parameters) <= 1]
        for_device = entry.table.library in _DEVICE_LIBRARIES and any(signature.device for signature in signatures)
        # Some runtime functions are declared for device code too, and HIP serves the host form alone.
        signatures = signatures if for_device else [s for s in signatures if s.host] or signatures
        probes = []
        for signature in signatures:
            for count in range(signature.required, len(signature.parameters) + 1):
                form = f"({', '.join(signature.parameters[:count])})"
                # A host function may lack only the forms that its note lists.
                aspect = "overload" if for_device or form in entry.keys.get("note", "") else "call"
                probes.append(Probe(aspect, f"takes {form}", self._call(entry, signature, count)))
        return probes

    def _field(self, entry: Entry) -> list[Probe]:
        owner, *path = entry.name.split(".")
        if owner not in self.entries or not promised(self.entries[owner], self.sdk):
            return []
        member = f"an<{self.entries[owner].hip}>().{'.'.join([*path[:-1], entry.hip])}"
        probes = [Probe("name", "is a member", f"using type = decltype({member});")]
        cuda_type = entry.keys.get("type", "[")
        if "[" not in cuda_type and "adapter" not in entry.keys:
            assignment = f"{member} = an<{self.port_type(cuda_type)}>();"
            probes.append(Probe("call", f"holds a {cuda_type}", f"void assign() {{ {assignment} }}"))
        return probes

    def _tag(self, entry: Entry) -> list[Probe]:
        form = self.cuda[entry.name].form if entry.name in self.cuda else None
        if "form" not in entry.keys or form not in ("struct", "union", "enum"):
            return []
        return [Probe("tag", f"can follow '{form}'", f"using type = {form} ::{entry.hip};")]

    def _value(self, entry: Entry) -> list[Probe]:
        value = entry.keys.get("hip_value", entry.keys.get("value"))
        if entry.kind != "constants" or self.sdk.platform != "amd" or not isinstance(value, int):
            return []
        comparison = f"(unsigned long long)({entry.hip}) == {value % 2**64}ull"
        # Folding also accepts the handles that are a number cast to a pointer.
        code = f"static_assert(__builtin_constant_p({comparison}) ? {comparison} : false);"
        return [Probe("value", f"has the value {value}", code)]
