// The report's data, from the two blocks of JSON that assessment_html.cpp writes.

export const data = JSON.parse(document.getElementById("index").textContent);

// A tally counts lines or uses, as [automatic, review, manual].
export const outcomes = ["automatic", "review", "manual"];
export const sum = (tally) => tally[0] + tally[1] + tally[2];
export const byLines = (a, b) => sum(b.lines) - sum(a.lines);

export const causes = data.causes.map((cause, index) => ({ ...cause, id: String(index + 1) }));

/** Every file that was read, with the most work first. Its status is the outcome of its worst line. */
export const files = data.files.map((file, index) => ({
  ...file,
  index,
  status: outcomes.findLast((_, outcome) => file.lines[outcome] > 0) ?? "unchanged",
  libraries: [...new Set(file.names.map(([, library]) => data.texts[library]))].sort(),
  names: file.names.map(([name, library, lines]) => ({ name: data.texts[name], library: data.texts[library], lines })),
  findings: file.findings.map(([line, cause, message, nextStep, library]) => ({
    line,
    cause: causes[cause].id,
    severity: causes[cause].severity,
    rule: causes[cause].rule,
    message: data.texts[message],
    nextStep: data.texts[nextStep],
    library: data.texts[library],
  })),
}));

let diffs;

/** A row's sign is "-", "+", " " for context, or "=" for a line far from any change that mentions CUDA. */
export function rowsOf(file) {
  diffs ??= document.getElementById("diffs").textContent.split("\n");
  file.rows ??= JSON.parse(diffs[file.index]).map(([sign, oldLine, newLine, needsPerson, ...pieces]) => ({
    sign,
    oldLine,
    newLine,
    needsPerson,
    pieces,
  }));
  return file.rows;
}
