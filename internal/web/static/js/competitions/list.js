// The list of competitions offers a moderator the form that creates one.

import { mount } from "../console/competitions.js";
import { isModerator, signInHref } from "../console/session.js";
import { find } from "../dom.js";

const section = find("#new-competition");

function showForm() {
  section.hidden = !isModerator();
  find("#organise", HTMLAnchorElement).href = isModerator() ? "#new-competition" : signInHref();
}

mount(section);
addEventListener("moderatorchange", showForm);
showForm();
