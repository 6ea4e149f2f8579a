// An opened file: its diff with the findings, in one of three views, and what that view leaves out.

import { link } from "./address.js";
import { blockAt, blocksAround, blocksOf, isInDiff } from "./diff_blocks.js";
import { blockNeedsPerson, blocksOfFindings, selectedBlocks, wordsBeyondPath, wordsToMark } from "./filter.js";
import { button, counted, element, marked, number, sentence, showList } from "./parts.js";

const contextLines = 2;
// The findings of a change with more rows than this come before it, where they are seen.
const longChange = 12;

const isChange = (block) => block.rows.some(({ sign }) => sign === "-" || sign === "+");

/** The views that have something to show, and the one that the file opens in. */
function viewsOf(file, filter) {
  const selected = selectedBlocks(file, filter);
  const withFindings = blocksOfFindings(file, file.findings);
  const isSame = selected.length === withFindings.length && selected.every((block, at) => block === withFindings[at]);
  const around = (wanted) => blocksAround(file, wanted, contextLines);
  const views = [
    { name: "selected", label: `Matches (${number(selected.length)})`, blocks: isSame ? [] : around(selected) },
    { name: "findings", label: `All findings (${number(file.findings.length)})`, blocks: around(withFindings) },
    { name: "all", label: "Whole diff", blocks: blocksOf(file).filter(isInDiff) },
  ].filter((view) => view.blocks.length);
  // A search for the file's own name asks for the file, and not for the lines that repeat the name.
  const wantsMatches = selectedBlocks(file, { ...filter, text: wordsBeyondPath(file, filter).join(" ") }).length > 0;
  const usual = file.lines[1] + file.lines[2] > 0 && filter.status !== "any-automatic" ? "findings" : "all";
  return { views, initial: views.find(({ name }) => wantsMatches || name === usual) ?? views[0] };
}

function drawFinding(file, filter, { severity, line, message, nextStep, rule }) {
  const words = wordsToMark(filter);
  const place = link("link", { ...filter, file: file.path, line }, `line ${line}`);
  return element(
    `div.finding.${severity}`,
    element("p", element("b", `${severity}, `, place, ": "), ...sentence(message, words)),
    element("p.muted", ...sentence(nextStep, words), " ", element("code", ...marked(`[${rule}]`, words))),
  );
}

function drawRow({ sign, oldLine, newLine, needsPerson, pieces }, words) {
  const code = element("code");
  pieces.forEach((piece, index) => {
    const text = marked(piece, words);
    code.append(...(index % 2 ? [element(sign === "+" ? "ins" : "del", ...text)] : text));
  });
  const kind = { "+": "added", "-": "removed" }[sign];
  const numbers = [oldLine, newLine].map((line) => element("span", line));
  const line = element(`div.line.${kind ?? "kept"}`, ...numbers, element("span.sign", kind && sign), code);
  if (needsPerson) {
    line.classList.add("manual");
    line.title = "Needs a person";
  }
  return line;
}

/** What to draw, in order, each as its block and a function that draws it. */
function itemsOf(file, filter, blocks) {
  const words = wordsToMark(filter);
  return blocks.flatMap((block, index) => {
    const gap = index > 0 && block.first > blocks[index - 1].last + 1 ? [{ draw: () => element("div.gap", "⋯") }] : [];
    const rows = block.rows.map((row) => ({ block, draw: () => drawRow(row, words) }));
    const findings = block.findings.map((finding) => ({ block, draw: () => drawFinding(file, filter, finding) }));
    return rows.length > longChange ? [...gap, ...findings, ...rows] : [...gap, ...rows, ...findings];
  });
}

function hiddenText(file, blocks) {
  const shown = new Set(blocks);
  const hidden = blocksOf(file).filter((block) => !shown.has(block));
  const findings = hidden.flatMap((block) => block.findings).length;
  const changes = hidden.filter(isChange).length;
  const uses = hidden.filter((block) => blockNeedsPerson(block) && block.findings.length === 0).length;
  const parts = [
    findings && counted(findings, "other finding"),
    uses && `${counted(uses, "more line")} for a person`,
    changes && counted(changes, "change"),
  ].filter(Boolean);
  return parts.length ? `This view hides ${new Intl.ListFormat("en-GB").format(parts)}.` : "";
}

/**
 * `layout` is what the reader has chosen, as { view, shown }, and `onLayout` is told when it changes. If a `line` is
 * given, it is drawn, and has the class "target".
 */
export function drawFileView(file, filter, { layout, line, onLayout }) {
  const { views, initial } = viewsOf(file, filter);
  const target = line ? blockAt(file, line) : undefined;
  const chosen = views.find((view) => view.name === layout.view) ?? initial;
  const changes = element("div.changes");
  const hidden = element("p.hidden-parts");
  hidden.setAttribute("role", "status");
  const choices = views.map((view) => {
    const choose = () => {
      show(view, 0);
      onLayout({ view: view.name });
    };
    return button("choice", choose, view.label);
  });

  function show(view, shown) {
    for (const [index, choice] of choices.entries()) choice.setAttribute("aria-pressed", views[index] === view);
    const blocks = view?.blocks ?? [];
    hidden.textContent = hiddenText(file, blocks);
    const items = itemsOf(file, filter, blocks);
    const draw = (item) => {
      const node = item.draw();
      node.classList.toggle("target", Boolean(target) && item.block === target);
      return node;
    };
    showList(changes, element("div.diff"), items, draw, {
      first: Math.max(shown, 500 + (target ? items.findIndex((item) => item.block === target) : 0)),
      step: 2000,
      empty: "The port leaves this file as it is.",
      onMore: (count) => onLayout({ view: view.name, shown: count }),
    });
  }
  show([chosen, ...views].find((view) => view?.blocks.includes(target)) ?? chosen, layout.shown ?? 0);

  const group = element("div.choices", ...choices);
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", "Show");
  const facts = [file.isBuildFile && "Build file", file.newPath && `Becomes ${file.newPath}`, ...file.libraries];
  const tags = element("p.tags", ...facts.map((fact) => fact && element("span.tag", fact)));
  return element("div.view", element("div.about", views.length > 1 && group, hidden, tags), changes);
}
