"""Uses the reports of the test project and of the hostile one as a reader would."""

from browser import Browser
from hostile import NAMES

ALL = ["solver/start.cu", "imaging/filter.cpp", "imaging/load.cu", "solver/dot.cu", "scale.h"]


def expect(actual, wanted):
    assert actual == wanted, f"\nactual: {actual}\nwanted: {wanted}"


def check_summary(page):
    expect(page.texts("h1, #share, #version-figure"), ["project", "56.2%", "6.2"])
    expect(page.texts("#file-counts b"), ["2", "1", "2", "1"])
    expect(page.texts("#legend b"), ["9 lines", "1 line", "6 lines"])
    expect(page.texts("#errors .size b"), ["4 places", "3 places"])
    expect(page.texts("#warnings .title"), ["cannot find gone.h"])
    assert "cuBLAS→ hipBLAS" in "".join(page.texts("#library-chart li"))
    assert not page.texts("#fallback")


def check_filters(page):
    def shown():
        return page.texts(".path")

    expect(shown(), ALL)
    page.press("/")
    for key in ("Tab", "/"):
        page.press(key)
    expect(page.value("[document.activeElement.id, document.activeElement.value]"), ["text", ""])
    for words, paths in {
        "IMAGING": ALL[1:3],
        "hipblasSdot": ["solver/dot.cu"],
        "cudaFree solver": ["solver/start.cu"],
        "cannot find": ["imaging/load.cu"],
        "cudaMalloc": [],
    }.items():
        page.search(words)
        expect(shown(), paths)
    expect(page.texts("#count, #file-list .empty"), ["0 of 5 files", "No file matches."])
    for menu, option, paths in [
        ("status", "manual", ALL[:2]),
        ("library", "NPP", ["imaging/filter.cpp"]),
        ("rule", "missing-header", ["imaging/load.cu"]),
        ("order", "path", sorted(ALL)),
    ]:
        page.click(".chip", "Clear all")
        page.choose(menu, option)
        expect(shown(), paths)
    for selector, text, paths in [
        (".stat", "To review", ["imaging/load.cu"]),
        ("#library-chart button", "cuBLAS", ["solver/dot.cu"]),
        ("#version-text button", "cudaSetValidDevices", ["solver/start.cu"]),
        ("#folder-chart button", "imaging/", ALL[1:3]),
    ]:
        page.click(".chip", "Clear all")
        page.click(selector, text)
        expect(shown(), paths)
    expect(page.texts("#folder-chart .row > :first-child"), ["filter.cpp", "load.cu"])
    page.check_quiet()
    page.open("project.html", page.value("location.hash"))
    expect(shown(), ALL[1:3])
    page.click("#trail button", "All")
    expect(shown(), ALL)


def check_diff(page):
    assert not page.texts(".diff")
    page.value(page.find("summary", "start.cu") + ".focus()")
    page.press("Enter")
    expect(page.texts("del"), ["cuda_runtime.h", "cudaSetValidDevices", "cudaFree", "cudaDeviceReset"])
    expect(page.texts("ins"), ["hip/hip_runtime.h", "hipSetValidDevices", "hipFree", "hipDeviceReset"])
    above = page.texts(".line:has(+ .finding) > code")
    expect(
        above, ["  cudaInitDevice(0, 0, 0);", "  cudaInitDevice(1, 0, 0); hipFree(0);", "  cudaInitDevice(2, 0, 0);"]
    )
    expect(page.texts(".finding b"), [f"error, line {line}: " for line in (5, 6, 7)])
    page.click("#errors li:nth-child(2) button", "in 1 file")
    expect(page.texts(".path"), ["solver/start.cu"])
    page.settle()
    expect(page.texts("ins"), ["hipSetValidDevices", "hipFree"])
    page.click(".about input")
    expect(len(page.texts("ins")), 4)
    page.click("#errors button", "in 1 file")
    page.settle()
    expect(page.texts(".line.manual > span:first-child"), ["1", "3", "4"])


def check_appearance(page):
    def lightness():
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


def check_fits_phone(page):
    page.resize(320, 700)
    page.settle()
    expect(page.value("document.documentElement.scrollWidth"), 320)
    page.resize(1280, 900)


def check_hostile(page):
    page.open("hostile.html")
    expect(page.texts("h1"), ["<b>bold&{{style}}"])
    paths = [*NAMES[:-1], "__proto__/constructor.cu", "line<U+000A>break<FF>.cu", "long.cu"]
    expect(sorted(page.texts(".path")), sorted(paths))
    for path in paths:
        page.click("summary", path)
    comment = "// </script><!-- <script>alert(3)</script> &amp; {{diffs}} <U+001B>[2J <U+202E> <U+2028>"
    expect(sum(line.endswith(comment) for line in page.texts(".line > code")), 6)
    assert "cannot find </script><script>alert(2)</script>`|.h" in page.texts("#warnings .title")
    assert "<i>binary.cu: not a text file" in page.texts("#uncovered-list")[0]
    assert any("bytes not shown" in line and len(line) < 1000 for line in page.texts(".line > code"))
    expect(page.value("document.querySelectorAll('img, i, h1 *, script').length"), 3)
    check_fits_phone(page)
    page.search("<img")
    expect(page.texts(".path"), NAMES[:1])
    page.check_quiet()
    page.open("hostile.html", "#text=<img+src=x>&__proto__=1&cause=length&order=%")
    page.check_quiet()


def check_without_script(page):
    page.call("Emulation.setScriptExecutionDisabled", value=True)
    page.open("hostile.html")
    assert NAMES[0] in page.value("document.body.innerText")
    expect(page.value("document.querySelectorAll('img, i, pre *').length"), 0)


with Browser() as browser:
    browser.open("project.html")
    for check in (check_summary, check_filters, check_diff, check_appearance, check_fits_phone):
        check(browser)
    browser.check_quiet()
    check_hostile(browser)
    browser.open("empty.html")
    expect(browser.texts("#share, #count"), ["Nothing", "0 of 0 files"])
    browser.check_quiet()
    check_without_script(browser)
