"""Makes a folder whose names and contents would be markup, script or formulas if they were not kept as text."""

import os
from pathlib import Path

NAMES = [
    "<img src=x onerror=alert(1)>.cu",
    "=HYPERLINK(1);=2+2,@x.cu",
    "[link](www.example.invalid) `tick` a\\|b @team #1 *x*.cu",
    "{{script}} & 'quotes' \"too\".cu",
    "__proto__",
]
SOURCE = """#include "</script><script>alert(2)</script>`|.h"
void f() { cudaNoSuchCall(); } // </script><!-- <script>alert(3)</script> &amp; {{diffs}} \x1b[2J \u202e \u2028
"""

if __name__ == "__main__":
    folder = Path("<b>bold&{{style}}")
    for name in NAMES:
        path = folder / name if name.endswith(".cu") else folder / name / "constructor.cu"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(SOURCE)
    (folder / os.fsdecode(b"line\nbreak\xff.cu")).write_text(SOURCE)
    (folder / "long.cu").write_text("void g() { cudaFree(0); } // " + "\u00e9" * 50000 + "\n")
    (folder / "<i>binary.cu").write_bytes(b"\0\1\2\0\0\0\xff")
    Path("hostile").symlink_to(folder)
