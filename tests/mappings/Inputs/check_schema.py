"""check_schema.py ROOT FILE...: validates mapping files against the schema, and the schema against its page."""

import json
import re
import sys
from pathlib import Path

import jsonschema
import yaml

root, *files = map(Path, sys.argv[1:])
schema = json.loads((root / "mappings/schema.json").read_text())
validator = jsonschema.Draft7Validator(schema)
validator.check_schema(schema)

faults = []
for file in files:
    # An editor sees YAML as JSON, where every key is a string.
    document = json.loads(json.dumps(yaml.load(file.read_text(), yaml.CSafeLoader)))
    faults += [f"{file}: {'.'.join(error.path)}: {error.message}" for error in validator.iter_errors(document)]

entry_keys = schema["definitions"]["entry"]["properties"]
in_schema = {*schema["properties"], *entry_keys, *entry_keys["args"]["additionalProperties"]["enum"]}
maintainers_page = (root / "docs/maintaining-tables.md").read_text()
built_in_keys = maintainers_page.partition("\n## Keys of the built-in tables\n")[2].partition("\n## ")[0]
described = (root / "docs/mapping-format.md").read_text() + built_in_keys
first_cells = re.findall(r"^\| (`.*?) \|", described, re.MULTILINE)
on_page = set(re.findall(r"`(.*?)`", " ".join(first_cells)))
faults += [f"'{key}' is only in the schema, or only on the page" for key in in_schema ^ on_page]

print(*sorted(faults), sep="\n")
sys.exit(1 if faults else 0)
