"""Writes a project of 2,000 files, or uses its report.

large_page.py make FOLDER
large_page.py use REPORT
"""

import sys
from contextlib import closing
from pathlib import Path

from reader import Reader, expect

FILES = 2000
FILES_IN_UNIT = 500


def make(folder: Path) -> None:
    """Most files are headers, so that there is little to parse. One in ten has an error."""
    for number in range(FILES):
        path = folder / f"part{number // FILES_IN_UNIT}/group{number % 20}/file{number}.cuh"
        path.parent.mkdir(parents=True, exist_ok=True)
        last = "cudaDeviceReset();" if number % 10 else "cudaInitDevice(0, 0, 0);"
        path.write_text(f"void f{number}(void *p) {{\n  cudaFree(p);\n  {last}\n}}\n")
    for part in sorted(folder.iterdir()):
        includes = [f'#include "{path.relative_to(part)}"\n' for path in sorted(part.rglob("*.cuh"))]
        (part / "unit.cu").write_text("".join(includes))


def expect_list(page: Reader, count: str, drawn: int) -> None:
    expect((page.texts("#count"), len(page.paths())), ([count], drawn))
    assert page.value("document.querySelectorAll('*').length") < 5000


def use(report: Path) -> None:
    with closing(Reader()) as page:
        page.open(report)
        expect_list(page, "2,004 files", 50)
        expect(page.texts("#folder-chart .row > :first-child small"), ["501 files"] * 4)
        page.search("cudaInitDevice")
        expect_list(page, "200 of 2,004 files", 50)
        expect(page.texts(".hit"), ["3cudaInitDevice(0, 0, 0);"] * 50)
        page.click(".tally", "Fully automatic")
        page.click("#file-list > .more")
        automatic = page.texts("#count")[0]
        expect_list(page, automatic, 250)

        # Back brings back the longer list, the open file, and the place in it.
        path = page.paths()[200]
        page.click("summary", path)
        top = page.top_of("summary", path)
        page.choose("status", "manual")
        expect_list(page, "200 of 2,004 files", 50)
        page.travel(-1)
        expect_list(page, automatic, 250)
        expect((page.open_paths(), page.top_of("summary", path)), ([path], top))
        page.check_quiet()

        # A link to a file near the end does not draw all those before it.
        last = "part3/group9/file1989.cuh"
        page.open(report, f"#file={last}")
        expect_list(page, "2,004 files", 50)
        expect((page.open_paths(), page.texts("ins")), ([last], ["hipFree", "hipDeviceReset"]))
        assert page.sees("summary", last)
        page.check_quiet()


{"make": make, "use": use}[sys.argv[1]](Path(sys.argv[2]))
