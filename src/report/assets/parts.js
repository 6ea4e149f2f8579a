// The parts that the page is built from. The data holds users' text, so it enters the page only as text nodes.

import { outcomes, sum } from "./data.js";

export const byId = (id) => document.getElementById(id);
export const number = new Intl.NumberFormat("en").format;
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export function element(tagAndClasses, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const child of children) if (child) node.append(child);
  return node;
}

export function button(classes, action, ...children) {
  const node = element(`button.${classes}`, ...children);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}

/** The text in pieces, with each of the lower-case `words` marked. */
export function marked(text, words) {
  if (words.length === 0) return [text];
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const pattern = longestFirst.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return text.split(new RegExp(`(${pattern})`, "i")).map((part, index) => (index % 2 ? element("mark", part) : part));
}

/** A name or a path that wraps only if it must: after a ".", "::" or "/" if that is enough, and else between words. */
export function wrapping(name, words = []) {
  const breakable = (piece) =>
    piece.split?.(/(?<=_)|(?<=[a-z])(?=[A-Z])/).flatMap((word, at) => (at ? [element("wbr"), word] : word)) ?? piece;
  // A file's suffix stays with its name.
  const parts = name.split(/(?<=::|\/)|(?<=\.)(?=\w{6})/);
  const partsOfWords = words.flatMap((word) => word.split("/")).filter(Boolean);
  return parts.map((part) => element("span.whole", ...marked(part, partsOfWords).flatMap(breakable)));
}

/** A message, with the names that it quotes set as code. */
export function sentence(text, words = []) {
  const parts = text.split(/(?<=^|[\s(])'([^']+)'(?![a-z])/);
  return parts.flatMap((part, index) => (index % 2 ? element("code", ...wrapping(part, words)) : marked(part, words)));
}

export const forPerson = (count) => `${number(count)} ${count === 1 ? "needs" : "need"} a person`;

export function describe([automatic, review, manual]) {
  const parts = [
    manual && forPerson(manual),
    review && `${number(review)} to review`,
    automatic && `${number(automatic)} automatic`,
  ];
  return parts.filter(Boolean).join(", ") || "needs no change";
}

export function bar(tally, full = sum(tally)) {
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

/** Fills `parent` with `list`, the `first` items in it, and a button that adds `step` more and tells `onMore`. */
export function showList(parent, list, items, draw, { first, step = 200, empty = "", onMore }) {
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
    (next.querySelector("a, button, summary") ?? next).focus({ preventScroll: true });
    onMore?.(shown);
  });
  parent.replaceChildren(items.length ? list : element("p.empty", empty), more);
  add(first);
}
