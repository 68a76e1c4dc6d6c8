// The snippet that embeds a table. The server writes one for each theme.

import { find } from "../dom.js";
import { copiesField } from "./copy.js";

const snippet = find("#snippet", HTMLTextAreaElement);
const theme = find("#snippet-theme", HTMLSelectElement);

theme.addEventListener("change", () => (snippet.value = theme.value));
copiesField(find("#copy-snippet"), snippet);
