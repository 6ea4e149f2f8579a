// The charts of libraries and of folders.

import { currentPlace, filterOf, go, link, recall, remember } from "./address.js";
import { byLines, data, files, sum } from "./data.js";
import { bar, button, byId, counted, element, forPerson, number, sentence, showList, wrapping } from "./parts.js";

function chartCells(name, about, tally, full) {
  const work = tally[2] ? forPerson(tally[2]) : tally[1] && `${number(tally[1])} to review`;
  return [
    element("span", ...wrapping(name), about && element("small", about)),
    element("span.track", bar(tally, full)),
    element("span.amount", element("b", number(sum(tally))), work && element("small", work)),
  ];
}

export function showLibraries() {
  const full = Math.max(...data.libraries.map((library) => sum(library.uses)));
  const draw = ({ title, counterpart, advice, uses, files: fileCount }) => {
    const about = `${counted(fileCount, "file")}${counterpart ? ` → ${counterpart}` : ", no counterpart in HIP"}`;
    const note = advice && element("small.advice", ...sentence(advice));
    return element("li", link("row", { library: title }, ...chartCells(title, about, uses, full), note));
  };
  const empty = "No CUDA library is used.";
  showList(byId("library-chart"), element("ol"), data.libraries, draw, { first: 8, empty });
}

const isFolder = (part) => part.path.endsWith("/");

/** What lies directly in a folder, with the most lines first. A folder's path ends in "/". */
function partsOf(folder) {
  const parts = new Map();
  for (const file of files) {
    if (!file.path.startsWith(folder)) continue;
    const path = file.path.slice(0, file.path.indexOf("/", folder.length) + 1) || file.path;
    if (!parts.has(path)) parts.set(path, { path, files: 0, lines: [0, 0, 0] });
    const part = parts.get(path);
    part.files++;
    part.lines = part.lines.map((count, index) => count + file.lines[index]);
  }
  return [...parts.values()].sort(byLines);
}

/** A chart of one bar says nothing, and nor does one that is nearly all one bar. So these are opened up. */
function chartOf(folder) {
  const parts = partsOf(folder);
  if (parts.length === 0 || !isFolder(parts[0])) return { folder, parts };
  if (parts.length === 1) return chartOf(parts[0].path);
  const lineCount = parts.reduce((count, part) => count + sum(part.lines), 0);
  const inner = sum(parts[0].lines) > 0.7 * lineCount ? partsOf(parts[0].path) : [];
  return { folder, parts: inner.some(isFolder) ? [...inner, ...parts.slice(1)].sort(byLines) : parts };
}

function enterFolder(folder) {
  go({ ...filterOf(currentPlace()), path: "", folder, at: "folders" });
  byId("trail").focus({ preventScroll: true });
  byId("trail").scrollIntoView({ block: "nearest" });
}

export function showFolders(chosen) {
  const { folder, parts } = chartOf(chosen);
  byId("trail").replaceChildren(button("link", () => enterFolder(""), "All"));
  let path = "";
  for (const name of folder.split("/").slice(0, -1)) {
    path += `${name}/`;
    byId("trail").append(" / ", button("link", enterFolder.bind(null, path), name));
  }
  const draw = (part) => {
    const about = isFolder(part) && counted(part.files, "file");
    const cells = chartCells(part.path.slice(folder.length), about, part.lines, sum(parts[0].lines));
    if (isFolder(part))
      return element(
        "li",
        button("row", () => enterFolder(part.path), ...cells),
      );
    return element("li", link("row", { folder: chosen, file: part.path }, ...cells));
  };
  const onMore = (shown) => remember("folderRows", shown);
  const options = { first: recall("folderRows") ?? 10, step: 50, empty: "No file was read here.", onMore };
  showList(byId("folder-chart"), element("ol"), parts, draw, options);
}

/** The chart counts all of a folder's files, and the list only those that the rest of the filter selects. */
export function showFolderCount(filter, listed) {
  const all = files.filter((file) => file.path.startsWith(filter.folder)).length;
  const text = listed === all ? counted(all, "file") : `${counted(all, "file")}, ${number(listed)} in the filter`;
  byId("folder-count").replaceChildren(link("link", { ...filter, at: "files" }, text));
}
