"""Uses the reports of the test project and of the hostile one as a reader would."""

from contextlib import closing
from urllib.parse import urlencode

from hostile import NAMES
from reader import Reader, expect, node

ALL = ["solver/start.cu", "imaging/filter.cpp", "imaging/load.cu", "solver/dot.cu", "scale.h", "main.cpp"]


def check_summary(page: Reader) -> None:
    expect(page.texts("h1, #share, #version-figure"), ["project", "56.2%", "6.2"])
    expect(page.texts("#file-counts b"), ["2", "1", "2", "1"])
    expect(page.texts("#legend b"), ["9 lines", "1 line", "6 lines"])
    expect(page.texts("#errors .size b"), ["4 places", "3 places"])
    expect(page.texts("#warnings .title"), ["cannot find gone.h"])
    assert "cuBLAS1 file → hipBLAS" in "".join(page.texts("#library-chart li"))
    assert not page.texts("#fallback")


def check_filters(page: Reader) -> None:
    expect(page.paths(), ALL)
    page.press("/", "Tab", "/")
    expect(page.value("[document.activeElement.id, document.activeElement.value]"), ["text", ""])
    for words, paths in {
        "IMAGING": ALL[1:3],
        "hipblasSdot": ["solver/dot.cu"],
        "cudaFree solver": ["solver/start.cu"],
        "cannot find": ["imaging/load.cu"],
        "cudaMemcpy": [],
    }.items():
        page.search(words)
        expect(page.paths(), paths)
    expect(page.texts("#count"), ["0 of 6 files"])
    assert page.texts("#file-list .empty")[0].startswith("No file matches. The search reads")
    for menu, option, paths in [
        ("status", "manual", ALL[:2]),
        ("library", "NPP", ["imaging/filter.cpp"]),
        ("rule", "missing-header", ["imaging/load.cu"]),
        ("order", "path", sorted(ALL)),
    ]:
        page.click(".chip", "Clear all")
        page.choose(menu, option)
        expect(page.paths(), paths)
    for selector, text, paths in [
        (".stat", "To review", ["imaging/load.cu"]),
        ("#library-chart a", "cuBLAS", ["solver/dot.cu"]),
        ("#version-text a", "cudaSetValidDevices", ["solver/start.cu"]),
        ("#folder-chart button", "imaging/", ALL[1:3]),
    ]:
        page.click(".chip", "Clear all")
        page.click(selector, text)
        expect(page.paths(), paths)
    expect(page.texts("#folder-chart .row > :first-child"), ["filter.cpp", "load.cu"])
    page.check_quiet()
    page.open("project.html", page.value("location.hash"))
    expect(page.paths(), ALL[1:3])
    page.click("#trail button", "All")
    expect(page.paths(), ALL)


def check_diff(page: Reader) -> None:
    assert not page.texts(".diff")
    page.value(node("summary", "start.cu") + ".focus()")
    page.press("Enter")
    page.click(".choice", "Whole diff")
    expect(page.texts("del"), ["cuda_runtime.h", "cudaSetValidDevices", "cudaFree", "cudaDeviceReset"])
    expect(page.texts("ins"), ["hip/hip_runtime.h", "hipSetValidDevices", "hipFree", "hipDeviceReset"])
    above = page.texts(".line:has(+ .finding) > code")
    expect(
        above, ["  cudaInitDevice(0, 0, 0);", "  cudaInitDevice(1, 0, 0); hipFree(0);", "  cudaInitDevice(2, 0, 0);"]
    )
    expect(page.texts(".finding b"), [f"error, line {line}: " for line in (5, 6, 7)])
    page.click("#errors li:nth-child(2) a", "in 1 file")
    expect(page.paths(), ["solver/start.cu"])
    expect(page.texts("ins"), ["hipSetValidDevices", "hipFree"])
    page.click(".choice", "Whole diff")
    expect(len(page.texts("ins")), 4)
    page.click("#errors a", "in 1 file")
    expect(page.texts(".line.manual > span:first-child"), ["1", "3", "4"])


def check_appearance(page: Reader) -> None:
    def lightness() -> int:
        return int(page.value("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])

    page.prefer("light")
    assert lightness() > 200
    page.prefer("dark")
    assert lightness() < 50
    page.click("#theme")
    assert lightness() > 200
    nodes = page.call("Accessibility.getFullAXTree")["nodes"]
    roles = ("button", "link", "searchbox", "combobox", "checkbox", "image", "DisclosureTriangle")
    named = [node["name"]["value"] for node in nodes if not node["ignored"] and node["role"]["value"] in roles]
    assert len(named) > 20 and all(named), named


def check_hostile(page: Reader) -> None:
    page.open("hostile.html")
    expect(page.texts("h1"), ["<b>bold&{{style}}"])
    paths = [*NAMES[:-1], "__proto__/constructor.cu", "line<U+000A>break<FF>.cu", "long.cu"]
    expect(sorted(page.paths()), sorted(paths))
    for path in paths:
        page.click("summary", path)
    comment = "// </script><!-- <script>alert(3)</script> &amp; {{diffs}} <U+001B>[2J <U+202E> <U+2028>"
    expect(sum(line.endswith(comment) for line in page.texts(".line > code")), 6)
    assert "cannot find </script><script>alert(2)</script>`|.h" in page.texts("#warnings .title")
    assert "<i>binary.cu: not a text file" in page.texts("#uncovered-list")[0]
    assert any("bytes not shown" in line and len(line) < 1000 for line in page.texts(".line > code"))
    expect(page.value("document.querySelectorAll('img, i, h1 *, script').length"), 3)
    page.check_fits_phone()
    page.search("<img")
    expect(page.paths(), NAMES[:1])
    page.check_quiet()
    for path in paths[1:4]:
        page.open("hostile.html", "#" + urlencode({"file": path}))
        expect(page.open_paths(), [path])
    for address in ("#text=<img+src=x>(\\&__proto__=1&cause=length&order=%", "#status=constructor&line=x&at=a[", "#%"):
        page.open("hostile.html", address)
        page.check_quiet()


def check_without_script(page: Reader) -> None:
    page.call("Emulation.setScriptExecutionDisabled", value=True)
    page.open("hostile.html")
    assert NAMES[0] in page.value("document.body.innerText")
    expect(page.value("document.querySelectorAll('img, i, pre *').length"), 0)


with closing(Reader()) as browser:
    browser.open("project.html")
    for check in (check_summary, check_filters, check_diff, check_appearance, Reader.check_fits_phone):
        check(browser)
    browser.check_quiet()
    check_hostile(browser)
    browser.open("empty.html")
    expect(browser.texts("#share, #count"), ["Nothing", "0 files"])
    browser.check_quiet()
    check_without_script(browser)
