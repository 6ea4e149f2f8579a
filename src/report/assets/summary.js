// The cards above the charts. Each figure links to the files that it counts.

import { link } from "./address.js";
import { causes, data, files, sum } from "./data.js";
import { statusFilters } from "./filter.js";
import { bar, byId, counted, element, number, sentence, showList, wrapping } from "./parts.js";

function showLines() {
  const total = sum(data.lines);
  byId("share").append(total ? data.share : "Nothing");
  byId("share-text").append(total ? `of the ${counted(total, "line")} to port are automatic` : "here needs porting");
  if (total) byId("share-bar").append(bar(data.lines));
  [
    ["automatic", "any-automatic", "Automatic", "cu2hip does the work"],
    ["review", "any-review", "To review", "may differ on AMD"],
    ["manual", "manual", "Needs a person", "cu2hip cannot port it"],
  ].forEach(([outcome, status, label, meaning], index) => {
    const title = element("span.muted", element(`span.dot.${outcome}`), label);
    const count = element("b", counted(data.lines[index], "line"));
    byId("legend").append(link("stat", { status }, title, count, element("small", meaning)));
  });
}

function showFileCounts() {
  byId("file-total").append(`${counted(files.length, "file")} read`);
  for (const status of ["automatic", "review", "manual", "unchanged"]) {
    const { label, file: isCounted } = statusFilters.get(status);
    const title = element("span.muted", element(`span.dot.${status}`), label);
    const count = element("b", number(files.filter(isCounted).length));
    byId("file-counts").append(element("li", link("tally", { status }, title, count)));
  }
}

function versionReason(heading, { names }) {
  const list = element("div");
  const draw = (name) => element("li", link("link", { text: name }, element("code.name", ...wrapping(name))));
  showList(list, element("ol"), names, draw, { first: names.length > 3 ? 2 : 3, step: 20 });
  return element("div.reason", element("p", heading), list);
}

function showVersions() {
  const { onAmd, onNvidia, target } = data;
  const differs = onNvidia.version !== onAmd.version;
  byId("version-figure").append(onAmd.version);
  byId("version-scope").append(differs ? `on AMD, ${onNvidia.version} on NVIDIA` : "on AMD and NVIDIA");
  const text = byId("version-text");
  if (data.isTargetTooOld) {
    const advice = ["Pass a later ", element("code", "--hip-version"), ", or do without "];
    const heading = element("b", `This port is for HIP ${target}, which is too old. `);
    const names = link("link", { rule: "hip-version" }, "the newer names");
    text.append(element("p.alert.error", heading, ...advice, names, "."));
  } else text.append(element("p", `This port is for HIP ${target} and later.`));
  if (onAmd.names.length) text.append(versionReason(`HIP ${onAmd.version} is the first to have:`, onAmd));
  if (differs) text.append(versionReason(`On NVIDIA, HIP ${onNvidia.version} is the first to have:`, onNvidia));
  if (!differs && !onAmd.names.length)
    text.append(element("p", `${onAmd.version} is the oldest that cu2hip supports.`));
}

function showCauses(parent, severity, empty) {
  const chosen = causes.filter((cause) => cause.severity === severity);
  const draw = (cause, rank) =>
    element(
      "li.cause",
      element("span.rank", String(rank + 1)),
      element(
        "div",
        element("p.title", ...sentence(cause.message)),
        element("p.muted", ...sentence(cause.nextStep)),
        element(
          "p.tags",
          element("code.tag", cause.rule),
          cause.library && element("span.tag", cause.library),
          cause.messages > 1 && element("span.tag", `and ${counted(cause.messages - 1, "similar message")}`),
        ),
      ),
      element(
        "div.size",
        element("b", counted(cause.places, "place")),
        bar(severity === "error" ? [0, 0, cause.places] : [0, cause.places, 0], chosen[0].places),
        link("link", { cause: cause.id }, `in ${counted(cause.files, "file")}`),
      ),
    );
  showList(parent, element("ol"), chosen, draw, { first: 5, step: 20, empty });
}

export function showSummary() {
  showLines();
  showFileCounts();
  showVersions();
  showCauses(byId("errors"), "error", "Nothing. The port reports no error.");
  showCauses(byId("warnings"), "warning", "Nothing. The port reports no warning.");
  byId("uncovered").hidden = data.warnings.length === 0;
  showList(byId("uncovered-list"), element("ol"), data.warnings, (text) => element("li.muted", text), { first: 5 });
  byId("added").hidden = data.addedFiles.length === 0;
  showList(byId("added-list"), element("p.tags"), data.addedFiles, (path) => element("code.tag", path), { first: 7 });
}
