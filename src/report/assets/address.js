// The address holds the reader's place: the filter, the open file and line, or a section. So each place can be linked
// to, and Back undoes one step. What a link need not carry, such as how much of a list is drawn, is the history's state.

import { element } from "./parts.js";

const filterKeys = ["text", "status", "library", "rule", "cause", "folder", "path", "order"];
const placeKeys = [...filterKeys, "file", "line", "at"];
const only = (keys, values) => Object.fromEntries(keys.map((key) => [key, values[key] ?? ""]));

export const filterOf = (place) => only(filterKeys, place);

export function currentPlace() {
  const fragment = location.hash.slice(1);
  return only(placeKeys, fragment.includes("=") ? Object.fromEntries(new URLSearchParams(fragment)) : { at: fragment });
}

export function addressOf(place) {
  const given = Object.entries(only(placeKeys, place)).filter(([, value]) => value);
  return `#${new URLSearchParams(given)}`.replaceAll("%2F", "/");
}

export const recall = (key) => history.state?.[key];
export const remember = (key, value) => history.replaceState({ ...history.state, [key]: value }, "");

let showPlace;

/** `reveal` scrolls to the place. `replace` makes it no step of its own for Back. */
export function go(place, { reveal = false, replace = false, state = {} } = {}) {
  const before = currentPlace();
  const keepsList = addressOf(filterOf(place)) === addressOf(filterOf(before));
  const isStep = !replace && addressOf(place) !== addressOf(before);
  const next = { ...(keepsList ? history.state : {}), ...state };
  history[isStep ? "pushState" : "replaceState"](next, "", addressOf(place));
  showPlace(currentPlace(), reveal);
}

/** Makes a link go to the place in its address. With a modifier key, the browser opens it as it would any link. */
export function followInPage(anchor) {
  anchor.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(Object.fromEntries(new URLSearchParams(anchor.hash.slice(1))), { reveal: true });
  });
  return anchor;
}

export function link(classes, place, ...children) {
  const anchor = element(`a.${classes}`, ...children);
  anchor.href = addressOf(place);
  return followInPage(anchor);
}

/** Calls `show` now, and whenever the place changes. */
export function watchAddress(show) {
  showPlace = show;
  const arrive = () => {
    // A place with a state has been seen before, and the browser scrolls back to where the reader was.
    const isNew = history.state === null;
    if (isNew) history.replaceState({}, "");
    show(currentPlace(), isNew);
  };
  addEventListener("popstate", arrive);
  arrive();
}
