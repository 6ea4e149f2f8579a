"""Finds its way in the reports of navigation.test."""

from contextlib import closing

from reader import Reader, expect, node

LONG = "src/long.cu"


def check_search(page: Reader) -> None:
    """A name is found with its line, whether the port changes it or not."""
    for words, hits in {
        "nvtxRangePushA": {"src/trace.cu": ["4", "13"], "tools/stubs.h": ["1"]},
        "cuda_add_library": {"src/CMakeLists.txt": ["1"]},
        "threadIdx": {"src/kernels/scale.h": ["2"]},
        "scale": {"src/kernels/scale.h": ["1"]},
        "hipDeviceProp_t": {"src/trace.cu": ["7"]},
        "cudaDeviceProp.maxSurface2DLayered": {"src/trace.cu": ["7"]},
        "stubs nvtx": {"tools/stubs.h": ["1"]},
        "cannot find": {LONG: ["413"]},
        "plain.cpp": {"tools/plain.cpp": []},
    }.items():
        page.search(words)
        expect((page.paths(), page.texts(".hit > span")), (list(hits), [n for lines in hits.values() for n in lines]))
        expect(len(page.texts(".hit:has(mark)")), len(page.texts(".hit")))
    page.search("nvtxRangePushA")
    page.click(".hit", '"trace"')
    expect(page.address(), "#text=nvtxRangePushA&file=src/trace.cu&line=13")
    expect(page.texts(".target mark"), ["nvtxRangePushA"])
    page.search("cudaFree")
    expect(page.texts(".hit")[3:], ["and 401 more lines"])


def check_address(page: Reader) -> None:
    page.click("#folder-chart button", "tools/")
    page.click("#navigation a", "Files")
    in_tools = ["tools/plain.cpp", "tools/stubs.h"]
    expect((page.address(), page.paths(), page.focused()), ("#folder=tools/&at=files", in_tools, "files"))
    page.press("/", *"stub")
    expect(page.paths(), ["tools/stubs.h"])
    for address, count in [("#folder=tools/&at=files", 2), ("#folder=tools/&at=folders", 2), ("", 8)]:
        page.travel(-1)
        expect(
            (page.address(), len(page.paths()), page.value("document.getElementById('text').value")),
            (address, count, ""),
        )
    expect(page.texts("#trail button"), ["All"])
    page.travel(1)
    expect((page.paths(), page.texts("#trail button")), (in_tools, ["All", "tools"]))


def check_links(page: Reader) -> None:
    page.click("summary", "trace.cu")
    expect(page.address(), "#file=src/trace.cu")
    page.travel(-1)
    expect(page.open_paths(), [])
    page.open("app.html", "#file=src/trace.cu")
    expect(page.open_paths(), ["src/trace.cu"])
    assert page.sees("summary", "trace.cu")
    page.open("app.html", f"#file={LONG}&line=390")
    expect(page.texts(".removed.target > span:first-child"), ["390"])
    assert page.sees(".target")
    page.open("app.html", "#file=moved.cu")
    expect(page.texts("#no-file"), ["The link names moved.cu, which is not in this list."])
    # The addresses of earlier pages.
    page.open("app.html", "#path=src%2Ftrace.cu")
    expect(page.open_paths(), ["src/trace.cu"])
    page.open("app.html", "#libraries")
    expect(page.focused(), "libraries")


def check_outcomes(page: Reader) -> None:
    """The one line to review is in a file that has errors too."""
    page.click(".stat", "To review1 line")
    expect((page.open_paths(), page.texts(".finding b")), ([LONG], ["warning, line 413: "]))
    assert page.texts(".hidden-parts")[0].startswith("This view hides 2 other findings and ")
    page.click(".stat", "Automatic")
    assert LONG in page.paths()
    page.click(".stat", "Needs a person")
    page.click("summary", LONG)
    assert page.sees(".finding", "line 402")
    page.click(".chip", "Clear all")
    page.click("summary", LONG)
    assert page.sees(".finding", "line 402")
    expect(len(page.texts(".finding")), 3)


def check_causes(page: Reader) -> None:
    rank = page.value(node("#errors li", "cudaInitDevice") + ".firstChild.textContent")
    page.click(f"#errors li:nth-child({rank}) a")
    expect(page.texts(".finding b"), ["error, line 402: "])
    expect(page.texts(".choice"), ["Matches (1)", "All findings (3)", "Whole diff"])
    assert page.texts(".hidden-parts")[0].startswith("This view hides 2 other findings and ")
    page.click(".choice", "All findings")
    expect(len(page.texts(".finding")), 3)
    assert "finding" not in page.texts(".hidden-parts")[0]


def check_library_without_counterpart(page: Reader) -> None:
    row = page.value(node("#library-chart li", "NPP") + ".textContent")
    assert row.startswith("NPP1 file, no counterpart in HIP22 need a personuse RPP"), row
    page.click("#library-chart a", "NPP")
    expect(page.texts(".line.manual > span:first-child"), ["1", "2", "7"])
    expect(page.texts(".hidden-parts"), ["This view hides 1 more line for a person."])
    page.click(".choice", "All findings")
    expect(page.texts(".line.manual > span:first-child"), ["1", "2", "7", "12"])


def check_closing(page: Reader) -> None:
    """A low window leaves room to scroll past the file after it has closed."""
    page.resize(1280, 300)
    for close in (lambda: page.click("summary", LONG), lambda: page.press("Escape")):
        page.open("app.html", f"#file={LONG}&line=200")
        expect(page.top_of("summary", LONG), 0)
        close()
        expect((page.open_paths(), page.top_of("summary", LONG)), ([], 0))
        assert page.focused().startswith(LONG)
    page.travel(-1)
    assert page.sees(".target")
    page.value("scrollBy(0, 1000)")
    top = page.top_of(".target")
    page.load("Page.reload")
    page.wait_until_drawn()
    expect(page.top_of(".target"), top)
    page.resize(1280, 900)


def check_counts(page: Reader) -> None:
    """Each count of files is the number that its link lists."""
    expect(page.texts("#file-total, #folder-count, #count"), ["8 files read", "8 files", "8 files"])
    counts = [int(count) for count in page.texts(".tally b")]
    expect(sum(counts), 8)
    for place, count in enumerate(counts, 1):
        page.click(f"#file-counts li:nth-child({place}) a")
        expect(len(page.paths()), count)
    page.click(".chip", "Clear all")
    folders = dict(text.split("/")[-2:] for text in page.texts("#folder-chart button > :first-child"))
    expect(folders, {"image": "1 file", "kernels": "1 file", "tools": "2 files"})
    expect(len(page.texts("#folder-chart a")), 4)
    page.search("nvtx")
    page.click("#folder-chart button", "tools/")
    expect(page.texts("#folder-count, #count"), ["2 files, 1 in the filter", "1 of 8 files"])


def check_versions(page: Reader) -> None:
    assert not page.texts("#version .alert")
    page.open("old.html")
    assert page.texts("#version .alert")[0].startswith("This port is for HIP 5.7, which is too old.")
    # Even on a phone, the long name breaks only at its dot.
    for width in (320, 600, 1280):
        page.resize(width, 900)
        heights = page.value(f"[...{node('.name', 'maxSurface2DLayered')}.children].map(part => part.offsetHeight)")
        assert len(heights) == 2 and max(heights) < 25, (width, heights)
    page.click("#version .alert a")
    expect(page.open_paths(), ["src/trace.cu"])
    assert "needs HIP 6.0" in page.texts(".finding")[0]


def check_keyboard(page: Reader) -> None:
    page.tab_to("Needs a person")
    page.press("Enter")
    page.tab_to(LONG)
    page.press("Enter")
    page.tab_to("All findings")
    page.press("Enter")
    page.tab_to("line 413")
    page.press("Enter")
    expect(page.address(), f"#status=manual&file={LONG}&line=413")
    page.press("Escape")
    expect((page.address(), page.open_paths()), ("#status=manual&at=files", []))


with closing(Reader()) as browser:
    for check in (
        check_search,
        check_address,
        check_links,
        check_outcomes,
        check_causes,
        check_library_without_counterpart,
        check_closing,
        check_counts,
        check_versions,
        check_keyboard,
    ):
        browser.open("app.html")
        check(browser)
        browser.check_fits_phone()
        browser.check_quiet()
