// A file's diff in blocks, which are shown or hidden whole: one unchanged line, or one change with its old and new lines.

import { rowsOf } from "./data.js";

/** Each block has its `rows` and `findings`, and its `first` and `last` line in the original. */
export function blocksOf(file) {
  if (file.blocks) return file.blocks;
  const blocks = [];
  let line = 0;
  for (const row of rowsOf(file)) {
    const previous = blocks.at(-1)?.rows.at(-1).sign;
    const continues = row.sign === "+" ? previous === "-" || previous === "+" : row.sign === "-" && previous === "-";
    // An insertion counts as the line that follows it.
    if (!continues) blocks.push({ first: row.oldLine || line + 1, last: line + 1, rows: [], findings: [] });
    blocks.at(-1).rows.push(row);
    if (row.oldLine) line = blocks.at(-1).last = row.oldLine;
  }
  if (blocks.length === 0 && file.findings.length) blocks.push({ first: 1, last: 1, rows: [], findings: [] });
  let index = 0;
  for (const finding of file.findings) {
    while (blocks[index + 1]?.first <= finding.line) index++;
    blocks[index].findings.push(finding);
  }
  file.blocks = blocks;
  return blocks;
}

export const blockAt = (file, line) => blocksOf(file).findLast((block) => block.first <= line);

export const isInDiff = (block) => block.rows[0]?.sign !== "=";

/** The `wanted` blocks, and those of the diff that are within `distance` lines of one. */
export function blocksAround(file, wanted, distance) {
  const near = new Set();
  for (const { first, last } of wanted)
    for (let line = first - distance; line <= last + distance; line++) near.add(line);
  const isNear = (block) => isInDiff(block) && (near.has(block.first) || near.has(block.last));
  const kept = new Set(wanted);
  return blocksOf(file).filter((block) => kept.has(block) || isNear(block));
}
