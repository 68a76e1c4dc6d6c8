// The form that registers a player.

import { find, onSubmit } from "./dom.js";
import { asAnyone, setMe } from "./identity.js";
import { sentence } from "./words.js";

/** Brings the page's name form to life, and returns it. @param {() => void} joined */
export function nameForm(joined) {
  const form = find("#name-form", HTMLFormElement);
  const failure = find("#name-error");
  onSubmit(form, async () => {
    failure.textContent = "";
    try {
      setMe(await asAnyone().register(find("#name", HTMLInputElement).value));
      joined();
    } catch (error) {
      failure.textContent = sentence(error);
    }
  });
  return form;
}
