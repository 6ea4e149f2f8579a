// Which files a filter selects, and which of their lines.

import { byLines, files, rowsOf } from "./data.js";
import { blocksOf } from "./diff_blocks.js";

const hasStatus = (status) => (file) => file.status === status;
export const blockNeedsPerson = (block) => block.rows.some((row) => row.needsPerson);
const blockHasWarning = (block) => block.findings.some(({ severity }) => severity === "warning");

/** A file has one status, by its worst line, but it can have lines of each outcome. */
export const statusFilters = new Map([
  ["manual", { label: "Needs a person", file: hasStatus("manual"), block: blockNeedsPerson }],
  ["any-review", { label: "Has lines to review", file: (file) => file.lines[1] > 0, block: blockHasWarning }],
  ["review", { label: "Needs only a review", file: hasStatus("review"), block: blockHasWarning }],
  ["any-automatic", { label: "Has automatic lines", file: (file) => file.lines[0] > 0 }],
  ["automatic", { label: "Fully automatic", file: hasStatus("automatic") }],
  ["unchanged", { label: "Needs no change", file: hasStatus("unchanged") }],
]);

export const wordsOf = (filter) => filter.text.toLowerCase().split(/\s+/).filter(Boolean);
/** Code often writes only the end of a name such as `cudaDeviceProp.major`. */
export const wordsToMark = (filter) =>
  wordsOf(filter).flatMap((word) => [word, word.match(/(?:\.|::)(\w{3,})$/)?.[1] ?? word]);

export const textOfRow = (row) => row.pieces.join("");
const textOfFinding = ({ rule, message, nextStep }) => `${message}\n${nextStep}\n${rule}`;
const textOfName = ({ name, library }) => `${name}\n${library}`;

function searchTextOf(file) {
  file.searchText ??= [
    file.path,
    ...file.names.map(textOfName),
    ...new Set(file.findings.map(textOfFinding)),
    ...rowsOf(file).map(textOfRow),
  ]
    .join("\n")
    .toLowerCase();
  return file.searchText;
}

const selectsFinding = (filter) => (finding) =>
  (!filter.rule || finding.rule === filter.rule) && (!filter.cause || finding.cause === filter.cause);

export function matchingFiles(filter) {
  const words = wordsOf(filter);
  const found = files.filter(
    (file) =>
      file.path.startsWith(filter.folder) &&
      (!filter.path || file.path === filter.path) &&
      (!filter.status || statusFilters.get(filter.status)?.file(file)) &&
      (!filter.library || file.libraries.includes(filter.library)) &&
      ((!filter.rule && !filter.cause) || file.findings.some(selectsFinding(filter))) &&
      words.every((word) => searchTextOf(file).includes(word)),
  );
  if (filter.order === "lines") found.sort(byLines);
  if (filter.order === "path") found.sort((a, b) => (a.path < b.path ? -1 : 1));
  return found;
}

/** The blocks where one of the `names` is used. */
function blocksThatUse(file, names) {
  const lines = new Set(names.flatMap((name) => name.lines));
  return blocksOf(file).filter((block) => block.rows.some((row) => lines.has(row.oldLine)));
}

function blocksWithWord(file, word) {
  const has = (text) => text.toLowerCase().includes(word);
  const names = file.names.filter((name) => has(textOfName(name)));
  const named = new Set(blocksThatUse(file, names));
  return blocksOf(file).filter(
    (block) => named.has(block) || block.rows.map(textOfRow).some(has) || block.findings.map(textOfFinding).some(has),
  );
}

const common = (blocks, others) => blocks.filter(Set.prototype.has, new Set(others));

export const wordsBeyondPath = (file, filter) =>
  wordsOf(filter).filter((word) => !file.path.toLowerCase().includes(word));

/** The blocks with all the words, or else those with any. Where the path has some of the words, the others count. */
export function searchHits(file, filter) {
  const beyondPath = wordsBeyondPath(file, filter);
  const words = beyondPath.length ? beyondPath : wordsOf(filter);
  if (words.length === 0) return [];
  const byWord = words.map((word) => blocksWithWord(file, word));
  const withAll = byWord.reduce(common);
  return withAll.length ? withAll : common(blocksOf(file), byWord.flat());
}

/** The findings' blocks. A library with no counterpart has one finding in a file, which stands for all its uses. */
export function blocksOfFindings(file, findings) {
  const lost = findings.filter(({ rule }) => rule === "no-hip-library").map(({ library }) => library);
  const names = file.names.filter(({ library }) => lost.includes(library));
  const chosen = new Set(findings);
  const uses = new Set(blocksThatUse(file, names).filter(blockNeedsPerson));
  return blocksOf(file).filter((block) => uses.has(block) || block.findings.some((finding) => chosen.has(finding)));
}

/** The blocks for which the filter selects the file. Each part of the filter narrows them, unless none would be left. */
export function selectedBlocks(file, filter) {
  const names = file.names.filter(({ library }) => library === filter.library);
  return [
    searchHits(file, filter),
    filter.rule || filter.cause ? blocksOfFindings(file, file.findings.filter(selectsFinding(filter))) : [],
    blocksThatUse(file, names),
    blocksOf(file).filter(statusFilters.get(filter.status)?.block ?? (() => false)),
  ].reduce((chosen, next) => [common(chosen, next), chosen].find((blocks) => blocks.length) ?? next);
}
