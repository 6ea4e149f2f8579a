"""check_links.py ROOT: lists the manual's links that lead nowhere, and the pages that no link leads to."""

import re
import sys
from functools import cache
from pathlib import Path


@cache
def prose_of(page: Path) -> str:
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


@cache
def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def main() -> None:
    root = Path(sys.argv[1]).resolve()
    pages = [*root.glob("*.md"), *root.glob("docs/**/*.md")]
    faults, linked = [], {root / "README.md"}
    for page in pages:
        for link in re.findall(r"\]\(([^):]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page))):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            if target != page:
                linked.add(target)
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                faults.append(f"{page.relative_to(root)}: '{link}' leads nowhere")
    faults += [f"{page.relative_to(root)}: no page links to it" for page in pages if page not in linked]
    if faults:
        sys.exit("\n".join(sorted(faults)))


main()
