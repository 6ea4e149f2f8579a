"""Writes a UTF-8 file again in each form in which editors save text: save_as.py FILE FOLDER.

Each copy is FOLDER/FORM/FILE's name. The word NOTE becomes text that only the form's encoding spells that way.
"""

import sys
from pathlib import Path

source, folder = Path(sys.argv[1]), Path(sys.argv[2])
text = source.read_text(encoding="utf-8")
crlf = text.replace("\n", "\r\n")
lines = text.splitlines(keepends=True)
wide = crlf.replace("NOTE", "größe 表 \u0a0d \U0001f600")

forms = {
    "clean": text.encode(),
    "utf-8": text.replace("NOTE", "größe 表").encode(),
    "crlf": crlf.encode(),
    "cr": text.replace("\n", "\r").encode(),
    "mixed": ("".join(lines[:-3]).replace("\n", "\r\n") + "".join(lines[-3:])).encode(),
    "no-final-newline": text.rstrip("\n").encode(),
    "bom": text.encode("utf-8-sig"),
    "bom-crlf": crlf.encode("utf-8-sig"),
    "utf-16le": ("\ufeff" + wide).encode("utf-16le"),
    "utf-16be": ("\ufeff" + wide).encode("utf-16be"),
    "latin-1": text.replace("NOTE", "größe à côté").encode("latin-1"),
    # The last byte of these two is a backslash's, which would join the next line to a comment.
    "gbk": text.replace("NOTE", "释放内存誠").encode("gbk"),
    "shift-jis": text.replace("NOTE", "メモリの表").encode("shift_jis"),
}
for form, content in forms.items():
    (folder / form).mkdir(parents=True, exist_ok=True)
    (folder / form / source.name).write_bytes(content)
