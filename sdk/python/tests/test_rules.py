import json
import unittest
from pathlib import Path

from snakeproof import Game, Recorder, parse_log, verify

TESTDATA = Path(__file__).parents[3] / "replay" / "testdata"


def vectors(*names):
    return [json.loads(line) for name in names for line in (TESTDATA / name).read_bytes().splitlines()]


def play(replay):
    recorder = Recorder(replay["board"], replay["game"], replay.get("rules"), replay.get("clock"))
    game, fates, cells = recorder.game, [], [recorder.game.apple]
    for step in parse_log(replay["inputs"]):
        if isinstance(step, str):
            fates.append(recorder.press(step))
            continue
        for _ in range(step):
            if recorder.tick() and game.apple not in (None, cells[-1]):
                cells.append(game.apple)
        if step and not game.started:
            break
    return recorder, {"fates": fates, "apple_cells": cells, "apple_ticks": game.apple_ticks, "snake": list(game.body)}


class RulesTest(unittest.TestCase):
    maxDiff = None

    def test_the_vectors_of_both_versions(self):
        every = vectors("rules.jsonl", "rules2.jsonl")
        self.assertEqual(len(every), 117 + 80)
        for number, vector in enumerate(every):
            with self.subTest(number):
                recorder, seen = play(vector["replay"])
                got = json.loads(json.dumps({**verify(vector["replay"]), **seen}))
                self.assertEqual({key: got[key] for key in vector["expect"]}, vector["expect"])
                if got["verdict"] == "verified":
                    self.assertEqual(verify(recorder.replay()), verify(vector["replay"]))

    def test_a_spelling_is_read_as_the_service_reads_it_or_refused(self):
        compared = 0
        for vector in vectors("reading.jsonl"):
            try:
                report = verify(json.loads(vector["text"], object_pairs_hook=self.without_repeats))
            except (KeyError, ValueError):
                continue
            if report["code"] != "invalid_field":
                with self.subTest(vector["name"]):
                    compared += 1
                    want = vector["expect"]
                    want = verify(json.loads(want["canonical"])) if "canonical" in want else want
                    self.assertEqual((report["code"], report.get("result")), (want["code"], want.get("result")))
        self.assertGreater(compared, 10)

    @staticmethod
    def without_repeats(pairs):
        if len(dict(pairs)) < len(pairs):
            raise ValueError("a key is given twice")
        return dict(pairs)

    def test_rules_that_cannot_be_read_are_named(self):
        for rules, named in [
            ({"warp": True}, "not 'warp'"), ({"wrap": 1}, "rules.wrap"), ({"growth": True}, "rules.growth"),
            ({"points": 0}, "rules.points"), ({"snake": [(0, 0), (2, 0)]}, "next to"), ({"snake": [1]}, "cells"),
            ({"snake": [(1, 0), (0, 0), (1, 0)]}, "none twice"), ({"snake": [(12, 0)]}, "on the board"),
        ]:
            self.assertIn(named, verify({"board": "12x12", "rules": rules, "game": 1, "inputs": "R1"})["detail"])

    def test_a_clone_is_independent(self):
        game = Game("12x12", 914)
        twin = game.clone()
        twin.press("D")
        twin.tick()
        self.assertEqual((game.head, game.queue, twin.head), ((4, 6), [], (4, 7)))
