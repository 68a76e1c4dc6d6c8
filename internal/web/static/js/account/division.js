// The owner of an account that a program plays on can move it to the bot division.

import { find } from "../dom.js";
import { asMe } from "../identity.js";
import { checkAccount, playerPath, profile } from "../session.js";

/** @param {import("../identity.js").Account} account */
export async function moveToBots(account) {
  if (!confirm(`Move ${account.name} to the bot division, with all their runs? Only a moderator can undo it.`)) {
    return "";
  }
  await asMe({ token: account.token }).request("PATCH", playerPath(account), {
    body: { division: "bot" }, expect: (answer) => answer?.id === account.id,
  });
  await checkAccount();
  return "You now play in the bot division.";
}

addEventListener("accountcheck", () => {
  const isBot = profile()?.division === "bot";
  find("#among-people").hidden = isBot;
  find("#among-bots").hidden = !isBot;
});
