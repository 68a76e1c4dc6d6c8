// Registers a player, submits a run and reads a leaderboard, with the types that openapi-typescript generates.

import createClient from "openapi-fetch";
import type { components, paths } from "./api.gen.js";

declare const process: { argv: string[] };

const api = createClient<paths>({ baseUrl: process.argv[2] });

const player = await api.POST("/v1/players", { body: { name: "typed snake" } });
if (!player.data) throw new Error(`register: ${player.error.detail}`);

const run = await api.POST("/v1/runs", {
  headers: { Authorization: `Bearer ${player.data.token}` },
  body: { board: "12x12", game: 914, inputs: "R7D6", claim: { score: 4 } },
});
if (!run.data) throw new Error(`submit: ${run.error.detail}`);

const page = await api.GET("/v1/leaderboards/{mode}", { params: { path: { mode: "12x12" } } });
if (typeof page.data !== "object") throw new Error("the leaderboard did not come as JSON");
if (page.data.entries.find((entry) => entry.run_id === run.data.id)?.score !== 4) throw new Error("the leaderboard lacks the run");
console.log("The generated TypeScript client made a run that ranks.");

// A list that may grow must take a value that this version does not know, and a closed one must not.
"a_later_flag" satisfies components["schemas"]["Flag"]["name"];
// @ts-expect-error
"a_later_clock" satisfies components["schemas"]["Clock"];
