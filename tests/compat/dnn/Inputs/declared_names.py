"""Prints a source, in C and C++, that checks each name of dnn.h's and dnn_graph.h's tables against cuDNN's facts.

declared_names.py ROOT FOLDER_OF_CUDNN_HEADERS
"""

import re
import sys
from pathlib import Path

import yaml  # type: ignore[import-untyped, unused-ignore]


def parameters_of_functions(folder: Path) -> dict[str, str]:
    text = re.sub(r"/\*.*?\*/", "", "".join(path.read_text() for path in folder.glob("cudnn*.h")), flags=re.DOTALL)
    return dict(re.findall(r"cudnnStatus_t CUDNNWINAPI\s+(\w+)\s*(\([^;]*\));", text))


def check(kind: str, name: str, facts: dict[str, object], parameters: dict[str, str], keeps_values: bool) -> str:
    if kind == "functions" and name in parameters:
        return f"cudnnStatus_t (*pointer_{name}){parameters[name]} = {name};"
    if kind == "functions":
        return f"#if CU2HIP_FOR_AMD\nunsigned long size_{name} = sizeof &{name};\n#endif"
    if kind == "types":
        keyword = "struct" if facts.get("form") == "struct" else ""
        return f"#if CU2HIP_FOR_AMD\ntypedef {keyword} {name} *to_{name};\n#endif"
    if keeps_values and isinstance(facts.get("value"), int) and "cuda_removed" not in facts:
        return f'static_assert({name} == {facts["value"]}, "{name}");'
    return f"#if CU2HIP_FOR_AMD\ndouble value_{name} = {name};\n#endif"


def main(root: Path, folder: Path) -> None:
    plain = yaml.safe_load((root / "mappings/cudnn.yaml").read_text())
    parameters = parameters_of_functions(folder)
    print('#include "dnn.h"\n#include <assert.h>')
    print("#if CU2HIP_FOR_AMD\n#define cudaStream_t hipStream_t")
    print("#define libraryPropertyType hipLibraryPropertyType\n#endif")
    for header in ("dnn", "dnn_graph"):
        print('#ifdef WITH_GRAPHS\n#include "dnn_graph.h"' if header == "dnn_graph" else "#if 1")
        table = yaml.safe_load((root / f"mappings/support/{header}.yaml").read_text())
        for kind in ("functions", "types", "constants"):
            for name, entry in table[kind].items():
                facts = plain[kind][name] if isinstance(plain[kind][name], dict) else {}
                if "unsupported" not in entry:
                    print(check(kind, name, facts, parameters, header == "dnn"))
        print("#endif")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
