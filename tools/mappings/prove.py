"""Checks every entry against the packaged SDKs, and that an entry they cannot prove says so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .cuda_checks import Toolkits, cuda_faults, unlisted_names
from .probes import Probe, Prober
from .releases import promised, release
from .sdks import Sdk, SdkSet, parse_version
from .tables import Entries, Entry, Table, by_name
from .verdicts import Verdict, judge, run_probes

Verdicts = dict[Sdk, dict[Entry, Verdict]]


@dataclass
class Evidence:
    sdks: SdkSet
    toolkits: Toolkits
    verdicts: Verdicts

    def proof(self, entry: Entry) -> str:
        """What the entry's `proof` key must be. Both stands for every platform that the entry serves."""
        # No packaged toolkit is old enough to have a removed name, but its HIP side can still be proven.
        if not self.toolkits.declares(entry) and not (entry.supported and "cuda_removed" in entry.keys):
            return "none"
        if not entry.supported:
            return "both"
        newest = {"amd": self.sdks.amd[-1], "nvidia": self.sdks.nvidia}
        proven = [platform for platform in entry.platforms if self._holds(entry, newest[platform])]
        return "both" if len(proven) == len(entry.platforms) else next(iter(proven), "none")

    def _holds(self, entry: Entry, sdk: Sdk) -> bool:
        verdict = self.verdicts[sdk].get(entry)
        # A field is not probed where its struct is missing; the struct's entry says that.
        return not verdict.faults if verdict else entry.kind == "fields"


def _header_verdict(entry: Entry, sdk: Sdk) -> Verdict:
    missing = [header for header in (*entry.keys.get("after", ()), entry.hip) if not sdk.has_header(header)]
    return Verdict([(Probe("name", "can be included", ""), f"there is no {header}") for header in missing])


def gather(sdks: SdkSet, toolkits: Toolkits, chosen: Sequence[Entry], entries: Entries) -> Evidence:
    verdicts: Verdicts = {}
    headers = [entry for entry in chosen if entry.kind == "headers" and entry.supported]
    for sdk in (*sdks.amd, sdks.nvidia):
        served = [entry for entry in chosen if sdk.platform in entry.platforms]
        verdicts[sdk] = judge(sdk, served, entries, toolkits.symbols)
        verdicts[sdk] |= {entry: _header_verdict(entry, sdk) for entry in headers if sdk.platform in entry.platforms}
    return Evidence(sdks, toolkits, verdicts)


def _describe(name: str, sdk: Sdk, failures: list[tuple[Probe, str]]) -> str:
    probe, message = failures[0]
    return f"with {sdk}, it is not true that {name} {probe.claim}: {message}"


def _hip_faults(entry: Entry, evidence: Evidence) -> Iterator[str]:
    tag_failed = False
    for sdk, verdicts in evidence.verdicts.items():
        if (verdict := verdicts.get(entry)) is None:
            continue
        if verdict.faults:
            if promised(entry, sdk):
                yield _describe(entry.hip, sdk, verdict.faults)
            continue
        key = "since" if sdk.platform == "amd" else "nvidia_since"
        if key in entry.keys and parse_version(entry.keys[key]) > (release(sdk, entry.table.library) or sdk.version):
            yield f"{key} is too late: {sdk} already has {entry.hip}"
        if sdk == evidence.sdks.amd[-1] and verdict.of("value"):
            yield _describe(entry.hip, sdk, verdict.of("value")) + "; correct hip_value"
        tag_failed |= bool(verdict.of("tag"))
    if tag_failed and not entry.keys.get("tagless"):
        yield f"{entry.hip} is not a tag on every platform; set tagless"


def _roc_faults(chosen: Sequence[Entry], entries: Entries, evidence: Evidence) -> Iterator[tuple[Entry, str]]:
    sdk = evidence.sdks.amd[-1]
    prober = Prober(sdk, entries, evidence.toolkits.symbols, roc=True)
    with_roc = [entry for entry in chosen if "roc" in entry.keys]
    for entry in with_roc:
        if entry.kind == "headers" and not sdk.has_header(entry.keys["roc"]):
            yield entry, f"{sdk} has no {entry.keys['roc']}"
    if probes := [(entry, probe) for entry in with_roc for probe in prober.probes(entry)]:
        for entry, verdict in run_probes(sdk, probes).items():
            if verdict.faults:
                yield entry, _describe(entry.keys["roc"], sdk, verdict.faults)


def _entry_faults(entry: Entry, entries: Entries, evidence: Evidence) -> list[str]:
    faults = [*cuda_faults(entry, entries, evidence.toolkits), *_hip_faults(entry, evidence)]
    if entry.keys.get("adapter") == "manual" and "warning" not in entry.keys:
        faults.append("needs a warning that says what to change by hand")
    if "hip_value" in entry.keys and entry.keys["hip_value"] == entry.keys.get("value"):
        faults.append("hip_value is only for a value that differs")
    proof = evidence.proof(entry)
    if not faults and proof != entry.proof:
        unknown = not evidence.toolkits.declares(entry)
        faults.append(f"{'is in no packaged CUDA header, so ' if unknown else ''}its proof is '{proof}'")
    return faults


def prove(tables: Sequence[Table], sdks: SdkSet, libraries: Sequence[str]) -> list[str]:
    """The faults of these libraries' tables, each as a line that starts with its place."""
    entries, toolkits = by_name(tables), Toolkits(sdks.cuda)
    paths = {table.library: table.path for table in tables if table.library in libraries}
    chosen = [entry for table in tables if table.library in paths for entry in table.entries]
    evidence = gather(sdks, toolkits, chosen, entries)
    faults = [(entry, fault) for entry in chosen for fault in _entry_faults(entry, entries, evidence)]
    faults += _roc_faults(chosen, entries, evidence)
    lines = [f"{entry.place}: error: {entry.name}: {fault}" for entry, fault in faults]
    unlisted = ((library, name) for library, name in unlisted_names(entries, toolkits) if library in paths)
    return lines + [f"{paths[library]}: error: {name} is public in CUDA, but in no table" for library, name in unlisted]
