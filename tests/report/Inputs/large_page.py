"""Writes a project of 5,000 files, or times its report in Chromium.

large_page.py make FOLDER
large_page.py time REPORT
"""

import sys
from pathlib import Path

from browser import Browser

FILES = 5000
FILES_IN_UNIT = 500


def make(folder):
    """Most files are headers, so that there is little to parse. Each has 11 lines to port."""
    for number in range(FILES):
        path = folder / f"part{number // FILES_IN_UNIT}/group{number % 20}/file{number}.cuh"
        path.parent.mkdir(parents=True, exist_ok=True)
        last = "cudaDeviceReset();" if number % 10 else "cudaInitDevice(0, 0, 0);"
        path.write_text(f"void f{number}(void *p) {{\n" + "  cudaFree(p);\n" * 10 + f"  {last}\n}}\n")
    for part in sorted(folder.iterdir()):
        includes = [f'#include "{path.relative_to(part)}"\n' for path in sorted(part.rglob("*.cuh"))]
        (part / "unit.cu").write_text("".join(includes))


def time(report):
    """Prints the CPU time of the page's thread, which other work on the machine does not lengthen."""
    with Browser() as page:
        page.open(report)
        page.call("Performance.enable", timeDomain="threadTicks")

        def spent():
            return next(m["value"] for m in page.call("Performance.getMetrics")["metrics"] if m["name"] == "ThreadTime")

        def step(name, limit, action):
            before = spent()
            action()
            page.settle()
            seconds = spent() - before
            print(f"{name}: {1000 * seconds:.0f} ms; {page.texts('#count')[0]}")
            assert 0 < seconds < limit, name
            assert page.value("document.querySelectorAll('*').length") < 5000

        step("load", 5, lambda: page.open(report))
        step("search", 1, lambda: page.search("cudaInitDevice"))
        step("narrow", 1, lambda: page.search("file499"))
        step("diff", 1, lambda: page.click("summary", "file4990.cuh"))
        assert len(page.texts("ins")) == 10
        step("clear", 1, lambda: page.click(".chip", "Clear all"))
        step("filter", 1, lambda: page.choose("status", "automatic"))
        step("more", 1, lambda: page.click("#file-list > .more"))
        assert len(page.texts(".path")) == 250
        page.check_quiet()


{"make": make, "time": time}[sys.argv[1]](Path(sys.argv[2]))
