// A message's drop-down list. What is open and ticked is kept here and not in the page, so it outlives a redraw.

import { element } from "./dom.js";
import { emoji } from "./markdown.js";

const TALLEST = 320;
let open = null; // { message, select, values, before, marked, place }

export function drawSelect(select, message, view) {
  const { custom_id, options, placeholder, disabled, min_values, max_values } = select;
  const state = !disabled && open?.message === message.id && open.select === custom_id ? open : null;
  const isChosen = (option) => (state ? state.values.includes(option.value) : Boolean(option.default));
  const labels = options.filter(isChosen).map((option) => element("span", { class: "chosen" }, icon(option, view), option.label));
  const prompt = placeholder ?? "Make a selection";
  const box = {
    role: "combobox",
    tabindex: disabled ? undefined : 0,
    "aria-label": prompt,
    "aria-disabled": Boolean(disabled) && "true",
    "aria-expanded": String(Boolean(state)),
    "aria-controls": state ? "options" : undefined,
    "aria-activedescendant": state ? "marked" : undefined,
  };
  const list = {
    role: "listbox",
    id: state ? "options" : undefined,
    hidden: !state,
    style: state?.place,
    tabindex: -1,
    "aria-multiselectable": String(max_values > 1),
  };
  return element(
    "div",
    { class: "select", "data-message": message.id, "data-select": custom_id, "data-min": min_values ?? 1, "data-max": max_values ?? 1 },
    element("div", box, labels.length ? labels : element("span", { class: "placeholder" }, prompt)),
    element("div", list, options.map((option, place) => drawOption(option, isChosen(option), place === state?.marked, view))),
  );
}

function drawOption(option, chosen, marked, view) {
  const { label, value, description } = option;
  return element(
    "div",
    {
      role: "option",
      id: marked && "marked",
      "aria-label": label,
      "aria-description": description ?? undefined,
      "aria-selected": String(chosen),
      "data-key": value,
    },
    icon(option, view),
    element("div", {}, label, description && element("small", {}, description)),
  );
}

function icon(option, view) {
  return option.emoji && element("span", { "aria-hidden": "true" }, emoji(option.emoji, view));
}

/** After a redraw, which may have taken the open select away. */
export function forgetLostSelect() {
  if (!openSelect()) open = null;
}

export function setUpSelects({ redraw, send }) {
  function expand(node) {
    const options = optionsOf(node);
    const chosen = options.filter((option) => option.ariaSelected === "true");
    const values = chosen.map((option) => option.dataset.key);
    const { message, select } = node.dataset;
    open = { message, select, values, before: values, place: placeFor(node) };
    mark(Math.max(options.indexOf(chosen[0]), 0));
  }

  function mark(place) {
    open.marked = place;
    redraw();
    document.querySelector("#marked")?.scrollIntoView({ block: "nearest" });
  }

  function pick(node, place) {
    const { min, max } = node.dataset;
    const value = optionsOf(node)[place].dataset.key;
    const others = open.values.filter((each) => each !== value);
    const ticked = others.length < open.values.length;
    if (max > 1) {
      if (ticked || others.length < max) open.values = ticked ? others : [...others, value];
      mark(place);
    } else {
      open.values = ticked && min < 1 ? [] : [value];
      close({ picked: true });
    }
  }

  /** As on Discord, several ticks go to the bot together, when the list closes. */
  function close({ picked = false } = {}) {
    const node = openSelect();
    const { message, select, before } = open;
    const values = optionsOf(node).map((option) => option.dataset.key).filter((value) => open.values.includes(value));
    const changed = picked || String(values) !== String(before);
    if (changed && values.length >= node.dataset.min) send({ do: "choose", message, select, values });
    open = null;
    redraw();
  }

  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => open && !openSelect().contains(target) && close());
  }

  document.addEventListener("click", ({ target }) => {
    const node = target.closest(".select:not(:has([aria-disabled]))");
    if (!node) return;
    node.firstChild.focus();
    const option = target.closest("[role=option]");
    if (!open) expand(node);
    else if (option) pick(node, optionsOf(node).indexOf(option));
    else close();
  });

  document.addEventListener("keydown", (event) => {
    const node = event.target.closest(".select");
    if (!node) return;
    const last = optionsOf(node).length - 1;
    const marked = Math.min(open?.marked ?? 0, last);
    const next = { ArrowDown: Math.min(marked + 1, last), ArrowUp: Math.max(marked - 1, 0), Home: 0, End: last }[event.key];
    if (open && (event.key === "Escape" || event.key === "Tab")) close();
    if (next === undefined && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!open) expand(node);
    else if (next === undefined) pick(node, marked);
    else mark(next);
  });
}

function openSelect() {
  return document.querySelector("#options")?.parentNode;
}

function optionsOf(node) {
  return [...node.querySelectorAll("[role=option]")];
}

/** The list opens towards the side that has more room. */
function placeFor(node) {
  const box = node.getBoundingClientRect();
  const pane = node.closest(".scroller").getBoundingClientRect();
  const above = box.top - Math.max(pane.top, 0);
  const below = Math.min(pane.bottom, innerHeight) - box.bottom;
  return `${above > below ? "bottom" : "top"}: 100%; max-height: ${Math.min(Math.max(above, below) - 8, TALLEST)}px`;
}
