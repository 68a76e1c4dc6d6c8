"""These tests need a service, which `go test ./sdk` starts for them."""

import json
import os
import tempfile
import threading
import unittest
import urllib.error
import urllib.request
from pathlib import Path
from unittest import mock

from snakeproof import Client, Recorder, Scoreboard, SnakeproofError, TrackedRun, random_key

URL = os.environ["TEST_SERVICE"]
ADMIN = Client(URL, os.environ["TEST_ADMIN_TOKEN"])
DISAGREEMENTS = json.loads((Path(__file__).parents[2] / "testdata" / "disagreements.json").read_bytes())
PATIENCE = 90
urlopen = urllib.request.urlopen


def tour(run, apples):
    """Go round every cell of 12x12 until so many apples are eaten, and return the score."""
    x, y, length = 4, 6, 3
    while length < 3 + apples:
        if x == 0:
            dx, dy = (0, -1) if y else (1, 0)
        elif y % 2 == 0:
            dx, dy = (1, 0) if x < 11 else (0, 1)
        else:
            dx, dy = (-1, 0) if x > 1 or y == 11 else (0, 1)
        x, y = x + dx, y + dy
        length += run.apple == (x, y)
        run.tick((dx, dy))
    return length * (length + 1) // 2 - 6


def play(scores, apples=1):
    run = scores.start()
    return run.finish(tour(run, apples))


def down(*_, **__):
    raise urllib.error.URLError("the service is down")


class ScoreboardTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.storage, self.problems, self.name, self.network = Path(folder.name), [], random_key()[:12], urlopen
        self.addCleanup(mock.patch.stopall)
        mock.patch("urllib.request.urlopen", lambda *args, **options: self.network(*args, **options)).start()
        mock.patch("time.sleep").start()
        mock.patch("snakeproof._FIRST_RETRY", 0.02).start()

    def open(self, **options):
        defaults = {"mode": "12x12", "board": "12x12", "storage": self.storage, "on_problem": self.problems.append}
        scores = Scoreboard(URL, **{**defaults, **options})
        self.addCleanup(scores.close)
        self.assertTrue(scores.wait(PATIENCE))
        return scores

    def joined(self, **options):
        scores = self.open(**options)
        scores.join(self.name)
        self.assertTrue(scores.wait(PATIENCE))
        return scores

    def runs(self, scores):
        return scores.api.request("GET", f"/v1/players/{scores.api.request('GET', '/v1/me')['id']}/runs")["runs"]

    def test_a_name_is_asked_for_until_one_will_do_and_then_never_again(self):
        Client(URL).register(self.name)
        scores = self.open()
        self.assertFalse(scores.type("x"))
        finish = play(scores)
        self.assertTrue(all(map(scores.type, self.name)))
        self.assertEqual(scores.message, f"Your name for the leaderboard: {self.name}_")
        scores.type("\r")
        scores.wait(PATIENCE)
        self.assertIn("That name is taken", scores.question)
        scores.join("bell\a")
        scores.wait(PATIENCE)
        self.assertIn("That name will not do", scores.question)
        scores.start()  # A game that starts again at once keeps the question, and its arrow keys.
        self.assertFalse(scores.type(""))
        self.assertTrue(all(map(scores.type, f"{self.name}éx\b\r")))
        answer = finish.result(PATIENCE).answer
        self.assertEqual((answer["player"]["name"], answer["result"]["score"]), (f"{self.name}é", 4))
        self.assertRegex(answer["client"], "^snakeproof-python/")
        scores.close()

        again = self.open(client="mygame/1.4.0")
        answer = play(again, 2).result(PATIENCE).answer
        self.assertEqual((answer["player"]["name"], answer["client"]), (f"{self.name}é", "mygame/1.4.0"))
        self.assertNotEqual(answer["not_live_reason"], "no_ticket")
        self.assertRegex(again.message, r"^A new best! You are number \d+\.$")
        self.assertEqual([path.stat().st_mode & 0o777 for path in self.storage.glob("*/*")], [0o600])

    def test_a_player_is_told_once_that_a_rejected_run_was_accepted(self):
        scores = self.joined(client=self.name)
        run = scores.start()
        self.assertEqual(run.finish(tour(run, 1) + 1).result(PATIENCE).status, "rejected")
        [attempt] = ADMIN.request("GET", "/v1/runs", query={"client": self.name})["runs"]
        ADMIN.request("POST", f"/v1/runs/{attempt['id']}/accept", body={"reason": "Our bug."})
        self.assertEqual(self.open().message, "A score of yours that was refused now counts.")
        self.assertEqual(self.open().message, "")

    def test_a_name_that_is_taken_on_a_title_screen_is_asked_for_again_at_once(self):
        Client(URL).register(self.name)
        self.assertIn("That name is taken", self.joined().question)

    def test_a_player_who_declines_is_asked_again_only_for_a_better_score(self):
        scores = self.open()
        finish = play(scores, 2)
        scores.type("\x1b")
        self.assertEqual(finish.result(PATIENCE)[:2], ("unsent", "Your score is kept until you give a name."))
        for _ in range(24):
            play(scores).result(PATIENCE)
        self.assertIsNone(scores.question)
        play(scores, 3)
        scores.join(self.name if scores.question else None)
        scores.wait(PATIENCE)
        sent = sorted(run["result"]["score"] for run in self.runs(scores))
        self.assertEqual(sent[-3:], [4, 9, 15])
        self.assertIn(len(sent), (20, 21, 22))

    def test_a_first_start_in_an_outage_loses_nothing(self):
        self.network = down
        scores = self.open()
        finish = play(scores)
        scores.join(self.name)
        self.assertEqual(finish.result(PATIENCE)[:2], ("unsent", "Your score is kept, and will be sent later."))
        scores.close()
        self.network = urlopen
        again = self.open()
        self.assertEqual([(run["player"]["name"], run["result"]["score"]) for run in self.runs(again)],
                         [(self.name, 4)])
        self.assertEqual(self.problems, [])

    def test_lost_answers_make_one_player_and_one_run(self):
        losses = {"/v1/players": 3, "/v1/runs": 3}
        answered = threading.Event()

        def lossy(request, **options):
            response, path = urlopen(request, **options), request.selector.split("?")[0]
            if losses.get(path):
                losses[path] -= 1
                response.close()
                down()
            if path.endswith("/receipt"):
                answered.set()
            return response

        self.network = lossy
        scores = self.open()
        play(scores)
        scores.join(self.name)
        self.assertTrue(answered.wait(PATIENCE) and scores.wait(PATIENCE))
        self.assertEqual((len(self.runs(scores)), scores.question, sum(losses.values())), (1, None, 0))

    def test_no_call_waits_for_a_service_that_hangs(self):
        scores, released = self.joined(), threading.Event()
        self.network = lambda *args, **options: released.wait(PATIENCE) and urlopen(*args, **options)
        finishes = [play(scores), play(scores, 2)]
        self.assertFalse(any(finish.done() for finish in finishes))
        released.set()
        self.assertEqual([finish.result(PATIENCE).status for finish in finishes], ["verified"] * 2)

    def test_a_held_run_says_why(self):
        scores = self.joined()
        status, message, answer = play(scores, 141).result(PATIENCE)
        self.assertEqual((status, answer["result"]["outcome"]), ("held", "won"))
        self.assertEqual({message, scores.message}, {answer["hold"]["message"]})

    def test_a_forgotten_player_is_asked_again_and_their_token_is_kept(self):
        scores = self.joined()
        token = scores.api.token
        ADMIN.request("DELETE", f"/v1/players/{scores.api.request('GET', '/v1/me')['id']}")
        finish = play(scores)
        scores.wait(PATIENCE)
        self.assertIn("no longer knows you", scores.question)
        scores.join(self.name + "2")
        self.assertEqual(finish.result(PATIENCE).status, "verified")
        self.assertIn(token, "".join(path.read_text() for path in self.storage.glob("*/former-*")))

    def test_a_refusal_reaches_the_developer_and_is_not_repeated(self):
        scores = self.joined(rules={"solid_tail": True})
        self.assertEqual(play(scores).result(PATIENCE).status, "rejected")
        self.assertRegex(self.problems[-1], r"wrong_rules.*solid_tail")
        self.assertEqual(list(self.storage.glob("*/run-*")), [])
        self.assertEqual(scores.start().finish(0).result().status, "skipped")

    def test_a_folder_that_cannot_be_written_costs_no_run(self):
        (self.storage / "file").touch()
        scores = self.joined(storage=self.storage / "file")
        self.assertEqual(play(scores).result(PATIENCE).status, "verified")
        self.assertIn("cannot be written", self.problems[0])

    def test_the_first_disagreement_is_named(self):
        for case in DISAGREEMENTS:
            with self.subTest(case["name"]):
                problems = []
                run = TrackedRun(Recorder("12x12", 914, case.get("rules")), problems.append, lambda replay: replay)
                for tick in case["ticks"]:
                    run.tick(tick[0], **(tick[1] if tick[1:] else {}))
                replay = run.finish(case["score"])
                self.assertEqual((problems, replay["inputs"]), (case["problems"], case["inputs"]))
                self.assertEqual(list(run.apple) == case["apple"], not case.get("moved"))

    def test_a_heading_that_is_none_of_the_four_is_refused(self):
        run = self.open().start()
        for heading in (1, 1), "north", 273:
            self.assertRaisesRegex(SnakeproofError, "a heading is", run.tick, heading)
