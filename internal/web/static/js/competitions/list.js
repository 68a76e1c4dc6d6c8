// The list of competitions offers a moderator the form that creates one.

import { competitionForm } from "../console/competitions.js";
import { isModerator, signInHref } from "../console/session.js";
import { find } from "../dom.js";

const section = find("#new-competition");

function showForm() {
  section.hidden = !isModerator();
  find("#organise", HTMLAnchorElement).href = isModerator() ? "#new-competition" : signInHref();
}

section.append(competitionForm());
addEventListener("moderatorchange", showForm);
showForm();
