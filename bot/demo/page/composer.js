// The command box, which suggests commands as they are typed.

import { element, patchChildren } from "./dom.js";

const form = document.querySelector("#composer");
const input = form.querySelector("input");
const suggestions = form.querySelector("#suggestions");
const mistake = form.querySelector("#mistake");

/** `send` resolves to what was wrong with the command, if anything. */
export function setUpComposer({ commands, send }) {
  function matches() {
    const typed = input.value.trimStart().toLowerCase().replace(/^\//, "");
    const fits = ({ name }) => name.includes(typed) || typed.startsWith(`${name} `);
    return input.value.trim() ? commands().filter(fits) : [];
  }

  function suggest() {
    mistake.textContent = "";
    patchChildren(suggestions, matches().map(drawSuggestion));
    suggestions.hidden = !suggestions.firstChild;
  }

  function complete(name) {
    if (!input.value.includes(name)) input.value = `/${name} `;
    input.focus();
    suggest();
  }

  input.addEventListener("input", suggest);
  input.addEventListener("blur", () => (suggestions.hidden = true));
  input.addEventListener("keydown", (event) => {
    const [first] = matches();
    if (event.key === "Escape") suggestions.hidden = true;
    if (event.key === "Tab" && !event.shiftKey && first && !input.value.includes(first.name)) {
      event.preventDefault();
      complete(first.name);
    }
  });
  suggestions.addEventListener("mousedown", (event) => {
    event.preventDefault(); // the box keeps the focus
    const chosen = event.target.closest("[data-key]");
    if (chosen) complete(chosen.dataset.key);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    suggest();
    mistake.textContent = await send(text);
    if (mistake.textContent && !input.value) input.value = text;
  });
}

function drawSuggestion({ name, description, options }) {
  return element(
    "div",
    { "data-key": name },
    element("b", {}, `/${name}`),
    options.map((option) => element("code", {}, `${option}:`)),
    element("small", {}, description),
  );
}
