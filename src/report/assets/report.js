// Draws the report, and keeps its controls and its list in step with the address.

import { addressOf, currentPlace, filterOf, followInPage, go, watchAddress } from "./address.js";
import { showFolderCount, showFolders, showLibraries } from "./charts.js";
import { causes, data, files } from "./data.js";
import { showFiles } from "./file_list.js";
import { matchingFiles, statusFilters } from "./filter.js";
import { button, byId, counted, number, sentence } from "./parts.js";
import { showSummary } from "./summary.js";

const controls = ["text", "status", "library", "rule", "order"];
const sectionLinks = [...byId("navigation").querySelectorAll("a")];
let shownFilter;

function showChips(filter) {
  const chip = (text, next) => {
    const remove = () => {
      go({ ...next, at: "files" });
      byId("files").focus({ preventScroll: true });
    };
    return byId("chips").appendChild(button("chip", remove, ...sentence(text)));
  };
  const cause = causes.find(({ id }) => id === filter.cause)?.message ?? filter.cause;
  byId("chips").replaceChildren();
  for (const [key, name] of Object.entries({ folder: filter.folder, path: filter.path, cause }))
    if (name) chip(`${name} ×`, { ...filter, [key]: "" }).setAttribute("aria-label", `Remove the filter ${name}`);
  if (Object.values(filter).some(Boolean)) chip("Clear all", {});
}

/** Returns the files that the filter selects. */
function applyFilter(filter) {
  const found = matchingFiles(filter);
  for (const id of controls) if (byId(id).value !== filter[id]) byId(id).value = filter[id];
  for (const anchor of sectionLinks) anchor.href = addressOf({ ...filter, at: anchor.dataset.section });
  if (filter.folder !== shownFilter?.folder) showFolders(filter.folder);
  showFolderCount(filter, found.length);
  const all = counted(files.length, "file");
  byId("count").textContent = found.length === files.length ? all : `${number(found.length)} of ${all}`;
  showChips(filter);
  shownFilter = filter;
  return found;
}

/** Scrolls to the place's line, file or section, and moves the keyboard there. A filter alone means the list. */
function revealPlace(place, fileNode) {
  const line = place.line && fileNode?.querySelector(".target");
  const name = place.at || (addressOf(place) === "#" ? "" : "files");
  const node = line || fileNode || [...document.querySelectorAll("section[tabindex]")].find(({ id }) => id === name);
  node?.scrollIntoView({ block: line ? "center" : "start" });
  if (line) line.tabIndex = -1;
  (node === fileNode ? node?.firstElementChild : node)?.focus({ preventScroll: true });
}

function show(place, reveal) {
  const filter = filterOf(place);
  const isNewFilter = !shownFilter || addressOf(filter) !== addressOf(shownFilter);
  const fileNode = showFiles(place, isNewFilter ? applyFilter(filter) : undefined);
  if (reveal) revealPlace(place, fileNode);
}

function setUpControls() {
  for (const [status, { label }] of statusFilters) byId("status").add(new Option(label, status));
  for (const title of data.libraries.map((library) => library.title).sort())
    byId("library").add(new Option(title, title));
  for (const rule of new Set(causes.map((cause) => cause.rule).sort())) byId("rule").add(new Option(rule, rule));
  // For Back, a search is one step, and not one for each letter.
  let typedAddress;
  byId("text").addEventListener("change", () => {
    typedAddress = undefined;
  });
  for (const id of controls)
    byId(id).addEventListener("input", () => {
      const replace = id === "text" && location.href === typedAddress;
      go({ ...filterOf(currentPlace()), [id]: byId(id).value }, { replace });
      typedAddress = id === "text" ? location.href : undefined;
    });
  for (const anchor of sectionLinks) followInPage(anchor);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === byId("text")) return;
    event.preventDefault();
    byId("files").scrollIntoView();
    byId("text").focus();
    byId("text").select();
  });
}

function setUpTheme() {
  const toggle = byId("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const showState = () => toggle.setAttribute("aria-pressed", isDark());
  toggle.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    showState();
  });
  system.addEventListener("change", showState);
  showState();
}

showSummary();
showLibraries();
setUpControls();
setUpTheme();
byId("fallback").remove();
byId("report").hidden = false;
byId("navigation").hidden = false;
watchAddress(show);
