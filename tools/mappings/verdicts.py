"""Compiles every entry's probes against one HIP SDK."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from .compiler import failures
from .headers import Symbols
from .libraries import HIP_DEFINES, HIP_HEADERS
from .probes import Probe, Prober
from .releases import release
from .sdks import Sdk
from .tables import Entries, Entry


@dataclass
class Verdict:
    """The probes that failed, each with the compiler's message."""

    failed: list[tuple[Probe, str]] = field(default_factory=list)
    calls: int = 0

    def of(self, *aspects: str) -> list[tuple[Probe, str]]:
        return [(probe, message) for probe, message in self.failed if probe.aspect in aspects]

    @property
    def faults(self) -> list[tuple[Probe, str]]:
        """Why a port of this name would not compile."""
        overloads = self.of("overload")
        return self.of("name") or self.of("call") or (overloads if len(overloads) == self.calls else [])


def hip_headers(sdk: Sdk) -> list[str]:
    # On NVIDIA, ported code keeps NCCL's own header.
    own = ["nccl.h"] if sdk.platform == "nvidia" else []
    return [header for header in [*HIP_HEADERS.split(), *own] if sdk.has_header(header)]


def run_probes(sdk: Sdk, probes: list[tuple[Entry, Probe]]) -> dict[Entry, Verdict]:
    errors = failures(sdk, hip_headers(sdk), HIP_DEFINES, [probe.code for _, probe in probes])
    verdicts: dict[Entry, Verdict] = defaultdict(Verdict)
    for index, (entry, probe) in enumerate(probes):
        verdict = verdicts[entry]
        verdict.calls += probe.aspect in ("call", "overload")
        if index in errors:
            verdict.failed.append((probe, errors[index]))
    return dict(verdicts)


def judge(sdk: Sdk, chosen: Iterable[Entry], entries: Entries, cuda: Symbols) -> dict[Entry, Verdict]:
    """An entry gets no verdict if it has no HIP name, or if the SDK lacks its library."""
    prober = Prober(sdk, entries, cuda)
    testable = [entry for entry in chosen if entry.supported and release(sdk, entry.table.library)]
    return run_probes(sdk, [(entry, probe) for entry in testable for probe in prober.probes(entry)])
