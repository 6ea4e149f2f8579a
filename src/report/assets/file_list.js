// The list of files. The address names the file that was opened last, and the history's state has all that are open.

import { currentPlace, filterOf, go, link, recall, remember } from "./address.js";
import { drawFileView } from "./file_view.js";
import { searchHits, textOfRow, wordsOf, wordsToMark } from "./filter.js";
import { bar, byId, counted, describe, element, marked, showList, wrapping } from "./parts.js";

const firstFiles = 50;
const shownHits = 3;

/** The files that the filter selects, and the node of each one that is drawn. */
let listed = [];
const fileNodes = new Map();

/** The layouts of the open files, by index. Until the reader opens or closes one, a list of one file is open. */
const openFiles = () => recall("open") ?? (listed.length === 1 ? { [listed[0].index]: {} } : {});

/** A line or a message that has a searched word, from shortly before that word. */
function excerptOf(block, filter) {
  const texts = [...block.rows.map(textOfRow), ...block.findings.map(({ message }) => message)];
  const places = texts.flatMap((text, index) =>
    wordsToMark(filter).map((word) => ({ text, row: block.rows[index], at: text.toLowerCase().indexOf(word) })),
  );
  const { text, row, at } = places.find((place) => place.at >= 0) ?? places[0];
  const before = text.slice(0, Math.max(at, 0)).trimStart();
  const rest = text.slice(Math.max(at, 0), Math.max(at, 0) + 200);
  return { line: row?.oldLine || block.first, text: (before.length > 40 ? `…${before.slice(-30)}` : before) + rest };
}

function drawHits(file, filter) {
  const hits = searchHits(file, filter);
  if (hits.length === 0) return undefined;
  const hit = (line, ...children) => element("li", link("hit", { ...filter, file: file.path, line }, ...children));
  const list = element("ol.hits");
  for (const { line, text } of hits.slice(0, shownHits).map((block) => excerptOf(block, filter)))
    list.append(hit(line, element("span", line), element("code", ...marked(text, wordsToMark(filter)))));
  const rest = hits.slice(shownHits);
  if (rest.length) list.append(hit(rest[0].first, element("span"), `and ${counted(rest.length, "more line")}`));
  return list;
}

function toggleFile(file) {
  const { [file.index]: wasOpen, ...others } = openFiles();
  const summary = fileNodes.get(file).querySelector("summary");
  const { top } = summary.getBoundingClientRect();
  const place = currentPlace();
  const staysAt = place.file === file.path ? filterOf(place) : place;
  const next = wasOpen ? { ...staysAt, at: "files" } : { ...filterOf(place), file: file.path };
  go(next, { state: { open: wasOpen ? others : { ...others, [file.index]: {} } } });
  // The name sticks to the top of the window while a long file is read, and stays there when the file closes.
  scrollBy(0, summary.getBoundingClientRect().top - top);
  summary.focus({ preventScroll: true });
}

function drawFile(file, filter) {
  const cut = file.path.lastIndexOf("/") + 1;
  const [folder, name] = [file.path.slice(0, cut), file.path.slice(cut)].map((part) => wrapping(part, wordsOf(filter)));
  const path = element("span.path", element("span.folder", ...folder), ...name);
  const counts = element("span.counts", element(`span.dot.${file.status}`), describe(file.lines));
  const picture = element("span", bar(file.lines));
  picture.setAttribute("aria-hidden", "true");
  const summary = element("summary", path, counts, picture);
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    toggleFile(file);
  });
  const details = element("details", summary);
  details.addEventListener("keydown", (event) => event.key === "Escape" && details.open && toggleFile(file));
  fileNodes.set(file, details);
  return element("div.file", details, drawHits(file, filter));
}

/** Opens and closes the drawn files. One that is open stays as it is, unless it must now show another line. */
function showOpenFiles(place) {
  const open = openFiles();
  for (const [file, details] of fileNodes) {
    const layout = open[file.index];
    const line = file.path === place.file ? place.line : "";
    if (details.open === Boolean(layout) && (!layout || !line || details.dataset.line === line)) continue;
    details.querySelector(".view")?.remove();
    details.open = Boolean(layout);
    details.dataset.line = line;
    const onLayout = (next) => remember("open", { ...openFiles(), [file.index]: next });
    if (layout) details.append(drawFileView(file, filterOf(place), { layout, line: Number(line), onLayout }));
  }
}

function drawList(place) {
  const first = recall("fileRows") ?? firstFiles;
  // A linked file from far down comes first, which spares drawing all those before it.
  const linked = listed.findIndex((file) => file.path === place.file);
  if (linked >= first) remember("pinned", place.file);
  const pinned = listed.find((file) => file.path === recall("pinned"));
  const ordered = pinned ? [pinned, ...listed.filter((file) => file !== pinned)] : listed;
  const scope = " The search reads paths, findings, the diffs and the lines that mention CUDA, but not all the source.";
  const filter = filterOf(place);
  fileNodes.clear();
  showList(byId("file-list"), element("div"), ordered, (file) => drawFile(file, filter), {
    first,
    empty: `No file matches.${place.text ? scope : ""}`,
    onMore: (shown) => remember("fileRows", shown),
  });
}

/** `found` is given where the filter has changed. Returns the node of the file that the place names, if any. */
export function showFiles(place, found) {
  listed = found ?? listed;
  const file = listed.find(({ path }) => path === place.file);
  if (found || (file && !fileNodes.has(file))) drawList(place);
  if (file && !openFiles()[file.index]) remember("open", { ...openFiles(), [file.index]: {} });
  showOpenFiles(place);
  byId("no-file").textContent = place.file && !file ? `The link names ${place.file}, which is not in this list.` : "";
  return fileNodes.get(file);
}
