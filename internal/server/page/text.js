// The page's words, in the chosen language.

import { en } from "./text-en.js";
import { ko } from "./text-ko.js";

/** @type {"en" | "ko"} */
export let language = "en";
export let t = en;

/**
 * Translates the fixed parts of the page. Each view redraws the rest.
 * @param {"en" | "ko"} chosen
 */
export function setLanguage(chosen) {
  language = document.documentElement.lang = chosen;
  t = { en, ko }[chosen];
  for (const [source, property] of [["text", "textContent"], ["label", "ariaLabel"], ["placeholder", "placeholder"]]) {
    for (const element of document.querySelectorAll(`[data-${source}]`)) {
      const name = /** @type {keyof typeof en} */ (element.getAttribute(`data-${source}`));
      if (typeof t[name] !== "string") throw new TypeError(`there is no text named ${name}`);
      Reflect.set(element, property, t[name]);
    }
  }
  for (const icon of document.querySelectorAll("button.icon")) icon.setAttribute("title", icon.ariaLabel ?? "");
}

/**
 * Lists the first few of any number of words.
 * @param {string[]} words
 */
export function someOf(words, most = 8, separator = ", ") {
  const shown = words.slice(0, most).join(separator);
  return words.length > most ? `${shown} ${t.more(words.length - most)}` : shown;
}
