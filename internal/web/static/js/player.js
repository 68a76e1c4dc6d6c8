// A player's page leads its owner to their account, and lets anyone else add them as a friend.

import { find, onAccountView } from "./dom.js";
import "./friend-buttons.js";
import { me } from "./identity.js";

onAccountView(() => (find("#manage").hidden = me()?.id !== find("#player").dataset.id));
