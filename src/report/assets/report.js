// Draws the report from the two blocks of data that src/report/assessment_html.cpp writes. The data holds users' text,
// so it enters the page only as text nodes. Long lists are drawn a part at a time.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("index").textContent);

// A tally is [automatic, review, manual].
const outcomes = ["automatic", "review", "manual"];
const labels = { manual: "Needs a person", review: "To review", automatic: "Automatic", unchanged: "Needs no change" };
const sum = (tally) => tally[0] + tally[1] + tally[2];
const statusOf = (tally) => outcomes.findLast((_, index) => tally[index] > 0) ?? "unchanged";
const number = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const byLines = (a, b) => sum(b.lines) - sum(a.lines);
const largest = (values) => values.reduce((a, b) => Math.max(a, b), 1);

const files = data.files.map((file, index) => ({
  ...file,
  index,
  status: statusOf(file.lines),
  libraries: file.libraries.map((text) => data.texts[text]),
  findings: file.findings.map(([line, cause, message, nextStep]) => ({
    line,
    cause: String(cause + 1),
    severity: data.causes[cause].severity,
    rule: data.causes[cause].rule,
    message: data.texts[message],
    nextStep: data.texts[nextStep],
  })),
}));

// Parts of the page

function element(tagAndClasses, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const child of children) if (child) node.append(child);
  return node;
}

function button(classes, action, ...children) {
  const node = element(`button.${classes}`, ...children);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}

/** A message, with the names that it quotes set as code. */
function sentence(text) {
  const parts = text.split(/(?<=^|[\s(])'([^']+)'(?![a-z])/);
  return parts.map((part, index) => (index % 2 ? element("code", part) : part));
}

function describe(tally) {
  const words = ["automatic", "to review", "for a person"];
  const parts = tally.map((count, index) => count && `${number(count)} ${words[index]}`).filter(Boolean);
  return parts.reverse().join(", ") || "needs no change";
}

function bar(tally, full = sum(tally)) {
  const node = element("span.bar");
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", describe(tally));
  node.title = describe(tally);
  node.style.width = `${(100 * sum(tally)) / Math.max(full, 1)}%`;
  tally.forEach((count, index) => {
    if (count) node.appendChild(element(`span.${outcomes[index]}`)).style.flex = `${count} 1 0`;
  });
  return node;
}

/** Fills `parent` with `list`, the `first` items in it, and a button that adds `step` more. */
function showList(parent, list, items, draw, { first, step = 200, empty = "" }) {
  let shown = 0;
  const add = (count) => {
    for (const end = Math.min(shown + count, items.length); shown < end; shown++)
      list.append(draw(items[shown], shown));
    const left = items.length - shown;
    more.textContent = left > step ? `Show ${number(step)} more of ${number(left)}` : `Show ${number(left)} more`;
    if (left === 0) more.remove();
  };
  const more = button("more", () => {
    const last = list.lastElementChild;
    add(step);
    const next = last.nextElementSibling;
    next.tabIndex = -1;
    (next.querySelector("button, summary") ?? next).focus({ preventScroll: true });
  });
  parent.replaceChildren(items.length ? list : element("p.empty", empty), more);
  add(first);
}

// The summary

function showVersions() {
  const reason = (need) => {
    if (need.names.length === 0) return ["the oldest that cu2hip serves"];
    const names = need.names
      .slice(0, 2)
      .map((name) => button("link", () => jumpTo({ text: name }), element("code", name)));
    const rest = need.names.length - names.length;
    return ["for ", names[0], names[1] && ", ", names[1], rest && ` and ${number(rest)} more`];
  };
  const differs = data.onNvidia.version !== data.onAmd.version;
  byId("version-figure").append(data.onAmd.version);
  byId("version-text").append(
    element("p", differs ? "On AMD, " : "On both platforms, ", ...reason(data.onAmd), "."),
    differs ? element("p", `${data.onNvidia.version} on NVIDIA, `, ...reason(data.onNvidia), ".") : "",
    element("p", `This port is for ${data.target}.`),
  );
}

function showSummary() {
  const total = sum(data.lines);
  byId("share").append(total ? data.share : "Nothing");
  byId("share-text").append(total ? `of the ${counted(total, "line")} to port are automatic` : "here needs porting");
  if (total) byId("share-bar").append(bar(data.lines));
  outcomes.forEach((status, index) => {
    const label = element("span.muted", element(`span.dot.${status}`), labels[status]);
    const count = element("b", counted(data.lines[index], "line"));
    byId("legend").append(button("stat", () => jumpTo({ status }), label, count));
  });
  const fileCounts = [...data.fileTally, data.filesRead - sum(data.fileTally)];
  [...outcomes, "unchanged"].forEach((status, index) => {
    const label = element("span.muted", element(`span.dot.${status}`), labels[status]);
    byId("file-counts").append(element("li", label, element("b", number(fileCounts[index]))));
  });
  showVersions();

  byId("uncovered").hidden = data.warnings.length === 0;
  showList(byId("uncovered-list"), element("ol"), data.warnings, (text) => element("li.muted", text), { first: 5 });
  byId("added").hidden = data.addedFiles.length === 0;
  for (const path of data.addedFiles) byId("added-list").append(element("code.tag", path));
}

function showCauses(parent, severity, empty) {
  const causes = data.causes.map((cause, index) => ({ ...cause, id: String(index + 1) }));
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
          cause.messages > 1 && element("span.tag", `and ${number(cause.messages - 1)} like it`),
        ),
      ),
      element(
        "div.size",
        element("b", counted(cause.places, "place")),
        bar(severity === "error" ? [0, 0, cause.places] : [0, cause.places, 0], chosen[0].places),
        button("link", () => jumpTo({ cause: cause.id }), `in ${counted(cause.files, "file")}`),
      ),
    );
  showList(parent, element("ol"), chosen, draw, { first: 5, step: 20, empty });
}

// The charts

function chartRow(name, tally, full, action, advice) {
  const work = tally[2] ? `${number(tally[2])} for a person` : tally[1] && `${number(tally[1])} to review`;
  const amount = element("span.amount", element("b", number(sum(tally))), work && element("small", work));
  const note = advice && element("small.advice", ...sentence(advice));
  return element("li", button("row", action, name, element("span.track", bar(tally, full)), amount, note));
}

function showLibraries() {
  const full = largest(data.libraries.map((library) => sum(library.uses)));
  const draw = ({ title, counterpart, advice, uses }) => {
    const name = element("span", title, element("small", counterpart ? `→ ${counterpart}` : "No counterpart"));
    return chartRow(name, uses, full, () => jumpTo({ library: title }), advice);
  };
  const empty = "No CUDA library is used.";
  showList(byId("library-chart"), element("ol"), data.libraries, draw, { first: 8, empty });
}

/** What lies directly in a folder, with the most lines first. A folder's path ends in "/". */
function partsOf(folder) {
  const parts = new Map();
  for (const file of files) {
    if (!file.path.startsWith(folder) || file.status === "unchanged") continue;
    const path = file.path.slice(0, file.path.indexOf("/", folder.length) + 1) || file.path;
    if (!parts.has(path)) parts.set(path, { path, files: 0, lines: [0, 0, 0] });
    const part = parts.get(path);
    part.files++;
    part.lines = part.lines.map((count, index) => count + file.lines[index]);
  }
  return [...parts.values()].sort(byLines);
}

function showFolders(chosen) {
  let folder = chosen;
  let parts = partsOf(folder);
  // A chart of one bar says nothing.
  while (parts.length === 1 && parts[0].path.endsWith("/")) {
    folder = parts[0].path;
    parts = partsOf(folder);
  }
  // Nor does a chart that is nearly all one bar.
  const lineCount = parts.reduce((count, part) => count + sum(part.lines), 0);
  if (parts.length > 1 && sum(parts[0].lines) > 0.7 * lineCount && parts[0].path.endsWith("/")) {
    const inner = partsOf(parts[0].path);
    if (inner.some((part) => part.path.endsWith("/"))) parts = [...inner, ...parts.slice(1)].sort(byLines);
  }
  const enter = (path) => {
    setFilter({ ...filter, folder: path });
    byId("trail").focus({ preventScroll: true });
  };
  byId("trail").replaceChildren(button("link", () => enter(""), "All"));
  let path = "";
  for (const name of folder.split("/").slice(0, -1)) {
    path += `${name}/`;
    byId("trail").append(" / ", button("link", enter.bind(null, path), name));
  }
  const draw = (part) => {
    const isFolder = part.path.endsWith("/");
    const [, parent, own] = part.path.slice(folder.length).match(/^(.*\/)?(.+)$/);
    const about = [isFolder && counted(part.files, "file"), parent && `in ${parent}`].filter(Boolean).join(" ");
    const name = element("span", own, about && element("small", about));
    const action = () => (isFolder ? enter(part.path) : jumpTo({ path: part.path }));
    return chartRow(name, part.lines, sum(parts[0].lines), action);
  };
  showList(byId("folder-chart"), element("ol"), parts, draw, { first: 10, step: 50, empty: "No line needs porting." });
}

// A file's diff

let diffs;

/** The rows of the diff, with each finding after the last row that its line became. */
function rowsOf(file) {
  diffs ??= byId("diffs").textContent.split("\n");
  const rows = [];
  let next = 0;
  let line = 0;
  const addFindings = (last) => {
    for (; file.findings[next]?.line <= last; next++) rows.push({ line, finding: file.findings[next] });
  };
  for (const [sign, oldLine, newLine, needsPerson, ...pieces] of JSON.parse(diffs[file.index])) {
    const previous = rows.at(-1)?.sign;
    const isInChange = (sign === "+" && previous !== " ") || (sign === "-" && previous === "-");
    if (!isInChange) addFindings(line);
    line = oldLine || line;
    rows.push({ line, sign, oldLine, newLine, needsPerson, pieces });
  }
  addFindings(Infinity);
  return rows;
}

function nearFindings(rows) {
  let wanted = rows.filter((row) => row.finding && matchesFinding(row.finding));
  // One such finding stands for every use of its library.
  if (wanted.some((row) => row.finding.rule === "no-hip-library"))
    wanted = wanted.concat(rows.filter((row) => row.needsPerson));
  const near = new Set(wanted.flatMap(({ line }) => [line - 2, line - 1, line, line + 1, line + 2]));
  const kept = rows.map((row) => (near.has(row.line) ? row : { sign: "@" }));
  return kept.filter((row, index) => row.sign !== "@" || (kept[index + 1] && kept[index + 1].sign !== "@"));
}

function drawRow({ finding, sign, oldLine, newLine, needsPerson, pieces }) {
  if (finding)
    return element(
      `div.finding.${finding.severity}`,
      element("p", element("b", `${finding.severity}, line ${finding.line}: `), ...sentence(finding.message)),
      element("p.muted", ...sentence(finding.nextStep), " ", element("code", `[${finding.rule}]`)),
    );
  if (sign === "@") return element("div.gap", "⋯");
  const code = element("code");
  pieces.forEach((piece, index) => {
    code.append(index % 2 ? element(sign === "+" ? "ins" : "del", piece) : piece);
  });
  const kind = { "+": "added", "-": "removed", " ": "kept" }[sign];
  const line = element(
    `div.line.${kind}`,
    element("span", oldLine),
    element("span", newLine),
    element("span.sign", sign),
    code,
  );
  if (needsPerson) {
    line.classList.add("manual");
    line.title = labels.manual;
  }
  return line;
}

function drawDetails(file) {
  const rows = rowsOf(file);
  const changes = element("div.changes");
  const only = element("input");
  only.type = "checkbox";
  only.checked = Boolean(filter.cause || filter.rule);
  const show = () => {
    const options = { first: 500, step: 2000, empty: "HIP accepts this file as it is." };
    showList(changes, element("div.diff"), only.checked ? nearFindings(rows) : rows, drawRow, options);
  };
  only.addEventListener("change", show);
  show();
  const tags = [file.isBuildFile && "Build file", file.newPath && `Becomes ${file.newPath}`, ...file.libraries];
  const about = element("div.about", ...tags.map((tag) => tag && element("span.tag", tag)));
  if (file.findings.length) about.append(element("label", only, "Findings only"));
  return element("div", about, changes);
}

function drawFile(file, isOpen) {
  const cut = file.path.lastIndexOf("/") + 1;
  const path = element("span.path", element("span", file.path.slice(0, cut)), file.path.slice(cut));
  const counts = element("span.counts", element(`span.dot.${file.status}`), describe(file.lines));
  const picture = element("span", bar(file.lines));
  picture.setAttribute("aria-hidden", "true");
  const details = element("details.file", element("summary", path, counts, picture));
  details.addEventListener("toggle", () => details.append(drawDetails(file)), { once: true });
  details.open = isOpen;
  return details;
}

// The list of files, and its filter. The address holds the filter, so that a view can be shared.

const controls = ["text", "status", "library", "rule", "order"];
const noFilter = { text: "", status: "", library: "", rule: "", order: "", cause: "", folder: "", path: "" };
let filter = {};

function matchesFinding({ rule, cause }) {
  return (!filter.rule || rule === filter.rule) && (!filter.cause || cause === filter.cause);
}

function searchTextOf(file) {
  file.searchText ??= [
    file.path,
    ...file.libraries,
    ...file.names.map((text) => data.texts[text]),
    ...new Set(file.findings.flatMap(({ rule, message, nextStep }) => [rule, message, nextStep])),
  ]
    .join("\n")
    .toLowerCase();
  return file.searchText;
}

function matchingFiles() {
  const words = filter.text.toLowerCase().split(/\s+/).filter(Boolean);
  const found = files.filter(
    (file) =>
      file.path.startsWith(filter.folder) &&
      (!filter.path || file.path === filter.path) &&
      (!filter.status || file.status === filter.status) &&
      (!filter.library || file.libraries.includes(filter.library)) &&
      ((!filter.rule && !filter.cause) || file.findings.some(matchesFinding)) &&
      words.every((word) => searchTextOf(file).includes(word)),
  );
  if (filter.order === "lines") found.sort(byLines);
  if (filter.order === "path") found.sort((a, b) => (a.path < b.path ? -1 : 1));
  return found;
}

function showChips() {
  const chip = (text, next) =>
    button(
      "chip",
      () => {
        setFilter(next);
        byId("files-title").focus({ preventScroll: true });
      },
      ...sentence(text),
    );
  const names = { folder: filter.folder, path: filter.path, cause: data.causes[filter.cause - 1]?.message };
  byId("chips").replaceChildren();
  for (const [key, name] of Object.entries(names)) {
    if (!name) continue;
    const node = byId("chips").appendChild(chip(`${name} ×`, { ...filter, [key]: "" }));
    node.setAttribute("aria-label", `Remove the filter ${name}`);
  }
  if (Object.values(filter).some(Boolean)) byId("chips").append(chip("Clear all", {}));
}

function applyFilter(next) {
  const oldFolder = filter.folder;
  filter = { ...noFilter, ...next };
  for (const id of controls) if (byId(id).value !== filter[id]) byId(id).value = filter[id];
  if (filter.folder !== oldFolder) showFolders(filter.folder);
  const found = matchingFiles();
  byId("count").textContent = `${number(found.length)} of ${counted(files.length, "file")}`;
  showChips();
  const draw = (file) => drawFile(file, found.length === 1);
  showList(byId("file-list"), element("div"), found, draw, { first: 50, empty: "No file matches." });
}

function setFilter(next) {
  applyFilter(next);
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(filter).filter(([, value]) => value))}`);
}

function jumpTo(next) {
  setFilter(next);
  byId("files").scrollIntoView();
  byId("files-title").focus({ preventScroll: true });
}

function filterInAddress() {
  const given = [...new URLSearchParams(location.hash.slice(1))];
  return Object.fromEntries(given.filter(([key, value]) => value && Object.hasOwn(noFilter, key)));
}

function setUpFilter() {
  for (const [status, label] of Object.entries(labels)) byId("status").add(new Option(label, status));
  for (const title of data.libraries.map((library) => library.title).sort())
    byId("library").add(new Option(title, title));
  for (const rule of new Set(data.causes.map((cause) => cause.rule).sort())) byId("rule").add(new Option(rule, rule));
  for (const id of controls) byId(id).addEventListener("input", () => setFilter({ ...filter, [id]: byId(id).value }));
  addEventListener("hashchange", () => location.hash.includes("=") && jumpTo(filterInAddress()));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === byId("text")) return;
    event.preventDefault();
    byId("text").focus();
  });
  applyFilter(filterInAddress());
  if (location.hash.includes("=")) byId("files").scrollIntoView();
}

function setUpTheme() {
  const toggle = byId("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const show = () => toggle.setAttribute("aria-pressed", isDark());
  toggle.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    show();
  });
  system.addEventListener("change", show);
  show();
}

showSummary();
showCauses(byId("errors"), "error", "Nothing. The port reports no error.");
showCauses(byId("warnings"), "warning", "Nothing. The port reports no warning.");
showLibraries();
setUpTheme();
byId("fallback").remove();
byId("report").hidden = false;
byId("navigation").hidden = false;
setUpFilter();
