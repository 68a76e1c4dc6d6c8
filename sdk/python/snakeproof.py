"""Snakeproof's SDK: a leaderboard for your Snake game, the rules, a recorder and an API client.

    scores = Scoreboard("https://scores.example.com", mode="orchard", board="18x14", rules={"points": 1})
    run = scores.start()    # when a game begins
    apple = run.apple       # wherever you place an apple
    run.tick((dx, dy))      # on each tick, before the snake moves
    run.finish(score)       # at the end; then draw scores.message and scores.top

It needs Python 3.9 or later, and nothing but the standard library.
"""

from __future__ import annotations

import atexit
import contextlib
import copy
import hashlib
import http.client
import itertools
import json
import logging
import os
import random
import re
import secrets
import sys
import tempfile
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple

__version__ = "1.1.0"

JSON = dict[str, Any]

TICK_MS = {"steady": 120, "blitz": 60}

_STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
_KEYS = {step: key for key, step in _STEPS.items()}
_OPPOSITE = {"U": "D", "R": "L", "D": "U", "L": "R"}
_CLAIMS = ("score", "length", "apples", "ticks", "last_apple_tick", "outcome", "apple_ticks")
_FIELDS = ("version", "board", "rules", "game", "clock", "inputs", "claim")
_MAX_UINT32 = 0xFFFFFFFF
_MAX_TICKS = 10_000_000
_MAX_UNSENT = 20
_SDK_LABEL = f"snakeproof-python/{__version__}"

# These are in seconds.
_REPORT_EVERY = 2.0
_REPORT_TIMEOUT = 3.0
_FIRST_TICK_POLL = 0.1
_OPENING_WAIT = 1.5
_CLOSING_WAIT = 3.0
_SYNC_EVERY = 5.0
_TICKET_RENEWAL = 12.0
_TICKET_LIFE = 40.0
_FIRST_RETRY = 2.0
_LAST_RETRY = 15.0

_NAME_QUESTION = "Your name for the leaderboard:"
_TAKEN_QUESTION = "That name is taken. Try another:"
_SIGNED_OUT_QUESTION = "The leaderboard no longer knows you. Your name:"
_SENDING = "Sending your score..."
_ACCEPTED = "A score of yours that was refused now counts."
_UNSENT_NAMELESS = "Your score is kept until you give a name."
_UNSENT_OFFLINE = "Your score is kept, and will be sent later."

_random = random.SystemRandom()  # The game's own random numbers, which it may have seeded, are left alone.


class SnakeproofError(Exception):
    """Everything the SDK refuses or is refused. `code` is stable, and the message says what to do."""

    def __init__(self, code: str, message: str, status: int = 0, problem: JSON | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.status = status
        self.problem = problem or {}
        self.temporary = code in ("unreachable", "unexpected_answer") or status in (408, 429) or status >= 500


class Cell(NamedTuple):
    x: int
    y: int


def _invalid(field: str, takes: str) -> SnakeproofError:
    return SnakeproofError("invalid_field", f"{field} takes {takes}")


def _is_within(value: object, least: int, most: int) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and least <= value <= most


def _mix(x: int) -> int:
    """MurmurHash3's 32-bit finalizer."""
    x = (x ^ x >> 16) * 0x85EBCA6B & _MAX_UINT32
    x = (x ^ x >> 13) * 0xC2B2AE35 & _MAX_UINT32
    return x ^ x >> 16


def _key_between(start: Cell, end: Cell) -> str | None:
    return _KEYS.get((end.x - start.x, end.y - start.y))


def _default_rules(width: int, height: int) -> JSON:
    """Version 1's rules, in canonical order."""
    snake = [Cell(width // 3 - i, height // 2) for i in range(3)]
    return {"snake": snake, "wrap": False, "growth": 1, "grow_late": False, "solid_tail": False,
            "points": None, "tick_ms": None}


def _read_rules(given: object, width: int, height: int) -> JSON:
    """Check rules, and fill in their defaults."""
    if not isinstance(given, Mapping):
        raise _invalid("rules", 'a dict such as {"wrap": True}')
    rules = _default_rules(width, height)
    for key, value in given.items():
        if key not in rules:
            raise _invalid("rules", f"{', '.join(rules)}, and not {key!r}")
        if value is not None:
            rules[key] = value
    for key in ("wrap", "grow_late", "solid_tail"):
        if not isinstance(rules[key], bool):
            raise _invalid(f"rules.{key}", "True or False")
    for key, least, most in (("growth", 1, 16), ("points", 1, 10_000), ("tick_ms", 10, 1000)):
        if rules[key] is not None and not _is_within(rules[key], least, most):
            raise _invalid(f"rules.{key}", f"a whole number from {least} to {most}")
    return {**rules, "snake": _read_snake(rules["snake"], width, height)}


def _read_snake(cells: Any, width: int, height: int) -> list[Cell]:
    try:
        snake = [Cell(*cell) for cell in cells]
    except TypeError:
        snake = []
    if not 1 <= len(snake) <= 32 or not all(_is_within(x, 0, width - 1) and _is_within(y, 0, height - 1)
                                            for x, y in snake):
        raise _invalid("rules.snake", "1 to 32 cells (x, y) on the board, head first")
    covered = len(set(snake))
    if not all(_key_between(snake[i], snake[i - 1]) if i < covered else snake[i] == snake[i - 1]
               for i in range(1, len(snake))):
        raise _invalid("rules.snake", "each cell next to the one before, and none twice unless it repeats the last")
    return snake


class Game:
    """One game under either version of the rules. Read its fields, and change it only with `press` and `tick`."""

    def __init__(self, board: str, number: int, rules: Mapping[str, Any] | None = None) -> None:
        size = re.fullmatch(r"([1-9][0-9]?)x([1-9][0-9]?)", str(board))
        width, height = map(int, size.groups()) if size else (0, 0)
        if not (6 <= width <= 96 and 6 <= height <= 96 and width * height <= 4096):
            raise _invalid("board", '"WxH", each side from 6 to 96, with at most 4,096 cells')
        if not _is_within(number, 1, _MAX_UINT32):
            raise _invalid("game", f"a whole number from 1 to {_MAX_UINT32}")
        self.board, self.number, self.width, self.height = board, number, width, height
        self.rules = _read_rules({} if rules is None else rules, width, height)
        self.body: deque[Cell] = deque(dict.fromkeys(self.rules["snake"]))  # The head is first.
        self._occupied = set(self.body)
        self.owed = len(self.rules["snake"]) - len(self.body)
        # A snake that opens on one cell has no heading, and may set off in any direction.
        self.heading = _key_between(self.body[1], self.head) if len(self.body) > 1 else None
        self.queue: list[str] = []
        self.started = False
        self.ticks = 0
        self.score = 0
        self.apple_ticks: list[int] = []
        self.outcome = "unfinished"
        self.apple = self._next_apple()

    @property
    def over(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def head(self) -> Cell:
        return self.body[0]

    @property
    def length(self) -> int:
        """The snake's length, with the cells that it has yet to grow."""
        return len(self.body) + self.owed

    @property
    def result(self) -> JSON:
        return {"score": self.score, "length": self.length, "apples": len(self.apple_ticks), "ticks": self.ticks,
                "last_apple_tick": self.apple_ticks[-1] if self.apple_ticks else 0, "outcome": self.outcome}

    def step(self, cell: Cell, key: str) -> Cell:
        """Return the cell that a move leads to. It is off the board only if the rules do not wrap."""
        x, y = cell[0] + _STEPS[key][0], cell[1] + _STEPS[key][1]
        return Cell(x % self.width, y % self.height) if self.rules["wrap"] else Cell(x, y)

    def press(self, key: str) -> str:
        """Offer a direction to the two-deep queue, and return its fate."""
        if key not in _STEPS:
            raise SnakeproofError("invalid_inputs", 'a press is "U", "D", "L" or "R"')
        last = self.queue[-1] if self.queue else self.heading
        if self.over:
            return "after_end"
        if _OPPOSITE[key] == last:
            return "reverse"
        self.started = True
        if key == last:
            return "straight"
        if len(self.queue) == 2:
            return "queue_full"
        self.queue.append(key)
        return "queued"

    def tick(self) -> bool:
        """Play one tick. Before the first accepted press and after the end, do nothing and return False."""
        heading = self.queue[0] if self.queue else self.heading
        if heading is None or not self.started or self.over:
            return False
        self.ticks += 1
        self.heading, self.queue = heading, self.queue[1:]
        target = self.step(self.head, heading)
        if not (0 <= target.x < self.width and 0 <= target.y < self.height):
            self.outcome = "wall"
        elif target in self._occupied and (target != self.body[-1] or self.owed or self.rules["solid_tail"]):
            self.outcome = "self"
        else:
            self._move(target)
        return True

    def clone(self) -> Game:
        """Return an independent copy, for looking ahead."""
        twin = copy.copy(self)
        twin.body, twin._occupied = self.body.copy(), self._occupied.copy()
        twin.queue, twin.apple_ticks = self.queue.copy(), self.apple_ticks.copy()
        return twin

    def _move(self, target: Cell) -> None:
        eats = target == self.apple
        if self.owed or (eats and not self.rules["grow_late"]):
            self.owed -= 1
        else:
            self._occupied.remove(self.body.pop())
        self.body.appendleft(target)
        self._occupied.add(target)
        if eats:
            self.owed += self.rules["growth"]
            self.score += self.rules["points"] or self.length
            self.apple_ticks.append(self.ticks)
            self.apple = self._next_apple()
            if self.apple is None:
                self.outcome = "won"

    def _next_apple(self) -> Cell | None:
        free = self.width * self.height - len(self.body)
        draw = _mix(_mix(self.number) + 0x9E3779B9 * (len(self.apple_ticks) + 1) & _MAX_UINT32)
        index = draw * free >> 32
        for taken in sorted(y * self.width + x for x, y in self.body):
            index += taken <= index
        return Cell(index % self.width, index // self.width) if free else None


def parse_log(inputs: str) -> list[str | int]:
    """Read a text log into its presses and its counts of ticks, in order."""
    steps: list[str | int] = []
    for token in re.finditer(r"([UDLRudlr])|([0-9]+)|[^\t-\r ,]", inputs):
        key, count = token.groups()
        if not key and (not count or (steps and isinstance(steps[-1], int))):
            fault = "a second count with no press before it" if count else f"{token[0]!r}, not U, D, L, R or a count"
            raise SnakeproofError("invalid_inputs", f"inputs: position {token.start() + 1} holds {fault}")
        # Nine digits are past the limit already, and Python refuses to read thousands.
        steps.append(key.upper() if key else int(count.lstrip("0")[:9] or 0))
    ticks = sum(step for step in steps if isinstance(step, int))
    if ticks > _MAX_TICKS:
        raise SnakeproofError("too_large", f"inputs: a log holds at most {_MAX_TICKS} ticks")
    if ticks == 0:
        raise SnakeproofError("no_ticks", 'inputs: the log has no tick; write "R3U2" for three moves right and two up')
    return steps


class Recorder:
    """A game that keeps its own input log. Send every press and tick through it, and draw from `game`."""

    def __init__(self, board: str, game: int, rules: Mapping[str, Any] | None = None, clock: str | None = None) -> None:
        self.game = Game(board, game, rules)
        if clock not in (None, *TICK_MS):
            raise _invalid("clock", '"steady" or "blitz"')
        self.tick_ms: int = self.game.rules["tick_ms"] or TICK_MS[clock or "steady"]
        self._log = ("", 0)  # The text and the ticks since are one value, since a referee's thread reads them.

    def press(self, key: str) -> str:
        """Record a press, whatever its fate, and return that."""
        fate = self.game.press(key)
        self._log = (self.inputs + key, 0)
        return fate

    def tick(self) -> bool:
        """Play and record one tick, if the game is running."""
        played = self.game.tick()
        self._log = (self._log[0], self._log[1] + played)
        return played

    @property
    def inputs(self) -> str:
        """The text log so far."""
        text, ticks = self._log
        return f"{text}{ticks or ''}"

    def replay(self) -> JSON:
        """Return the run so far, with a full claim and its keys in canonical order."""
        game = self.game
        clock = next((name for name, ms in TICK_MS.items() if ms == self.tick_ms), None)
        defaults = _default_rules(game.width, game.height)
        rules = {**game.rules, "tick_ms": None if clock else self.tick_ms}
        changed = {key: copy.copy(value) for key, value in rules.items() if value != defaults[key]}
        replay = {"version": 2 if changed or _is_wide(game) else 1, "board": game.board, "rules": changed,
                  "game": game.number, "clock": clock, "inputs": self.inputs,
                  "claim": {**game.result, "apple_ticks": game.apple_ticks.copy()}}
        return {key: value for key, value in replay.items() if value or key == "inputs"}


def _is_wide(game: Game) -> bool:
    """Say whether a board is too large for version 1."""
    return max(game.width, game.height) > 64


def verify(replay: Mapping[str, Any]) -> JSON:
    """Verify a plainly written replay, here and at once. An unreadable one is "invalid", and raises nothing."""
    try:
        game, claim = _open(replay)
        code, detail = _simulate(game, parse_log(replay["inputs"]), claim)
    except SnakeproofError as error:
        return {"verdict": "invalid", "code": error.code, "detail": str(error)}
    return {"verdict": "rejected" if code else "verified", "code": code, "detail": detail, "result": game.result}


def _open(replay: Any) -> tuple[Game, JSON]:
    """Check a replay's fields, and return its opening and its claim."""
    if not isinstance(replay, Mapping):
        raise SnakeproofError("malformed", "a replay is one object")
    version, claim = replay.get("version"), replay.get("claim") or {}
    if version not in (None, 1, 2):
        raise SnakeproofError("unsupported_version" if isinstance(version, int) else "invalid_field",
                              "version takes 1 or 2")
    game = Recorder(replay.get("board", ""), replay.get("game", 0), replay.get("rules"), replay.get("clock")).game
    if version == 1 and (replay.get("rules") is not None or _is_wide(game)):
        raise _invalid("version", "2 in a replay that has rules, or a side above 64")
    if not isinstance(replay.get("inputs"), str):
        raise _invalid("inputs", 'text such as "R7D6"; Client.verify reads the array form')
    if not isinstance(claim, Mapping):
        raise _invalid("claim", "an object")
    # The service reads "Claim" as "claim", so passing over it here could verify what the service rejects.
    for key in (*replay, *claim):
        if key not in _FIELDS + _CLAIMS and str(key).strip().lower() in _FIELDS + _CLAIMS:
            raise _invalid(repr(key), "lower case; Client.verify reads other spellings")
    claim = {field: claim[field] for field in _CLAIMS if claim.get(field) is not None}
    for field, value in claim.items():
        if not _is_claimable(field, value, game.width * game.height):
            raise _invalid(f"claim.{field}", "what Recorder.replay writes; Client.verify reads other spellings")
    return game, claim


def _is_claimable(field: str, value: object, cells: int) -> bool:
    if field == "outcome":
        return value in ("unfinished", "won", "wall", "self")
    counts = value if field == "apple_ticks" else [value]
    return isinstance(counts, list) and len(counts) <= cells and all(_is_within(n, 0, 2**53 - 1) for n in counts)


def _simulate(game: Game, steps: list[str | int], claim: JSON) -> tuple[str | None, str]:
    """Play a log and compare its claim. Return the code and the detail of any rejection."""
    for step in steps:
        if isinstance(step, str):
            game.press(step)
        elif not all(game.tick() for _ in range(step)):
            if game.over:
                return "ticks_after_end", f"the run ended on tick {game.ticks} ({game.outcome}), but the log has more"
            return "clock_not_started", "a tick comes before the press that starts the clock"
    simulated = {**game.result, "apple_ticks": game.apple_ticks}
    differences = "; ".join(f"{field}: claimed {value}, simulated {simulated[field]}"
                            for field, value in claim.items() if value != simulated[field])
    return "claim_mismatch" if differences else None, differences


def random_game() -> int:
    """Return a game number for play without a ticket."""
    return _random.randint(1, _MAX_UINT32)


def random_key() -> str:
    """Return an idempotency key. Store it before a request whose answer must survive a restart."""
    return secrets.token_hex(16)


class Referee:
    """Reports a game to the service while it is played, from a thread of its own. `Client.referee` makes one."""

    def __init__(self, send: Callable[[str | None, str], str], recorder: Recorder) -> None:
        self.stamp: str | None = None
        self._send, self._recorder = send, recorder
        self._offset = self._count = 0  # The service has the log before the offset, and so many ticks after it.
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._report_until_stopped, name="snakeproof-referee", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()

    def finish(self) -> str | None:
        """Stop, and return the stamp for `Client.submit`. This waits only if no report has been answered."""
        self.stop()
        if not self.stamp:
            self._thread.join(_REPORT_TIMEOUT)
        if not self.stamp:
            self._report()
        return self.stamp

    def _report_until_stopped(self) -> None:
        delay = _FIRST_TICK_POLL
        while not self._stopped.wait(delay):
            sent_at = time.monotonic()
            if self._report() or self.stamp:
                delay = max(sent_at + _REPORT_EVERY - time.monotonic(), 0)

    def _report(self) -> bool:
        """Send all that was played since the last answer, if any tick was. A failure leaves it for the next report."""
        played = self._recorder.inputs[self._offset:].rstrip("UDLR")  # A press waits for its tick.
        piece = re.sub(r"^\d+", lambda ticks: str(int(ticks[0]) - self._count or ""), played)
        if piece:
            with contextlib.suppress(SnakeproofError):
                self.stamp = self._send(self.stamp, piece)
                last = len(played.rstrip("0123456789"))
                self._offset, self._count = self._offset + last, int(played[last:])
        return bool(piece)


class Client:
    """A client for a Snakeproof service. Its methods wait for the answer, and raise SnakeproofError."""

    def __init__(self, url: str, token: str | None = None, *, client: str = _SDK_LABEL, attempts: int = 5,
                 timeout: float = 15) -> None:
        """`client` labels each run with your game's release, such as "mygame/1.4.0". The timeout is per attempt."""
        if not re.match(r"https?://[^/\s]", url, re.IGNORECASE):
            raise _invalid("url", 'an address such as "https://scores.example.com"')
        self.url, self.token, self.client = url.strip().rstrip("/"), token, client
        self.attempts, self.timeout = attempts, timeout

    def register(self, name: str, division: str = "human", idempotency_key: str | None = None) -> JSON:
        """Register a player and act as them from now on. Keep the token: it is the account."""
        player: JSON = self.request("POST", "/v1/players", body={"name": name, "division": division},
                                    idempotency_key=idempotency_key, expect="token")
        self.token = player["token"]
        return player

    def ticket(self, mode: str, clock: str | None = None, deal: str = "new") -> JSON:
        """Ask for a deal to play live. Start it within its "start_within_ms"."""
        body = _present({"mode": mode, "clock": clock, "deal": deal})
        return dict(self.request("POST", "/v1/tickets", body=body, repeatable=True, expect="ticket"))

    def referee(self, recorder: Recorder, ticket: str) -> Referee:
        """Start reporting a game, so that its run can be refereed."""
        impatient = Client(self.url, self.token, attempts=1, timeout=_REPORT_TIMEOUT)

        def send(stamp: str | None, inputs: str) -> str:
            body = _present({"ticket": ticket, "stamp": stamp, "inputs": inputs})
            return str(impatient.request("POST", "/v1/progress", body=body, repeatable=True, expect="stamp")["stamp"])

        return Referee(send, recorder)

    def submit(self, replay: Mapping[str, Any], ticket: str | None = None, stamp: str | None = None, *,
               mode: str | None = None, client: str | None = None) -> JSON:
        """Submit a run, and return it with its receipt. Repeating the call is always safe."""
        query = {"ticket": ticket, "stamp": stamp, "mode": mode, "client": client or self.client}
        run = self.request("POST", "/v1/runs", query=query, body=replay, repeatable=True, expect="result")
        return {**run, "receipt": self.request("GET", f"/v1/runs/{run['id']}/receipt", expect="snakeproof receipt ")}

    def verify(self, replay: Mapping[str, Any]) -> JSON:
        """Audit a replay in any spelling, and store nothing."""
        return dict(self.request("POST", "/v1/verify", body=replay, repeatable=True, expect="verdict"))

    def leaderboard(self, mode: str, **query: Any) -> JSON:
        """Return one page of a leaderboard. The query takes the API's parameters."""
        path = f"/v1/leaderboards/{urllib.parse.quote(mode, safe='')}"
        return dict(self.request("GET", path, query=query, expect="entries"))

    def request(self, method: str, path: str, *, query: Mapping[str, Any] | None = None, body: Any = None,
                repeatable: bool = False, idempotency_key: str | None = None, expect: str | None = None) -> Any:
        """Call any route, and return its JSON or text. A temporary failure is retried, as Retry-After asks.

        A write carries an Idempotency-Key unless it is `repeatable`. `expect` is a key or some text that the
        service's answer has, and a proxy's has not.
        """
        fields = {name: json.dumps(v) if isinstance(v, bool) else v for name, v in _present(query or {}).items()}
        url = self.url + path + (f"?{urllib.parse.urlencode(fields)}" if fields else "")
        request = urllib.request.Request(url, None if body is None else json.dumps(body).encode(), method=method,
                                         headers={"Content-Type": "application/json", "User-Agent": _SDK_LABEL})
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        if idempotency_key or not (repeatable or method == "GET"):
            request.add_unredirected_header("Idempotency-Key", idempotency_key or random_key())
        for attempt in itertools.count(1):
            answer, retry_after = self._attempt(request, expect)
            if not isinstance(answer, SnakeproofError):
                break
            if not answer.temporary or retry_after > 60 or attempt >= self.attempts:
                raise answer
            time.sleep(retry_after + min(0.25 * 2**attempt, 10) * _random.uniform(0.5, 1))
        return answer

    def _attempt(self, request: urllib.request.Request, expect: str | None) -> tuple[Any, int]:
        """Return the answer or the error, and the seconds to wait before another attempt."""
        try:
            try:
                response = urllib.request.urlopen(request, timeout=self.timeout)
            except urllib.error.HTTPError as refusal:
                response = refusal
            with response:
                status, media_type = response.status, response.headers.get_content_type()
                text = response.read().decode(errors="replace")
            value = json.loads(text) if text and "json" in media_type else text
        except (OSError, ValueError, http.client.HTTPException) as cause:
            return SnakeproofError("unreachable", f"{self.url} cannot be reached: {cause}"), 0
        if status < 300:
            # The API never answers with a page, and only a read can give plain text.
            plausible = status == 204 or "json" in media_type or (request.method == "GET" and "html" not in media_type)
            if plausible and (expect is None or (isinstance(value, (dict, str)) and expect in value)):
                return value, 0
            return SnakeproofError("unexpected_answer", f"something other than the service answered at {self.url}"), 0
        problem = value if media_type == "application/problem+json" and isinstance(value, dict) else {}
        message = problem.get("detail", f"{self.url} answered {status}")
        retry_after = response.headers.get("Retry-After", "")
        error = SnakeproofError(problem.get("code", "http_error"), message, status, problem)
        return error, int(retry_after) if retry_after.isdecimal() else 0


def _present(fields: Mapping[str, Any]) -> JSON:
    return {name: value for name, value in fields.items() if value is not None}


class Finish(NamedTuple):
    """What became of a run. An "unsent" one is kept, and one with no score is "skipped"."""

    status: str  # It may also be "verified", "held", "disqualified" or "rejected".
    message: str  # This is for the player.
    answer: JSON | None = None


def _pair(point: Any) -> tuple[Any, Any]:
    if isinstance(point, Mapping):
        return point["x"], point["y"]
    return (point.x, point.y) if hasattr(point, "x") else (point[0], point[1])


def _key_for(heading: Any) -> str | None:
    """Return the key for a game's heading, or None if the snake stands still."""
    name = getattr(heading, "name", heading)  # A member of an enum goes by its name.
    if isinstance(name, str) and re.fullmatch("up?|d(own)?|l(eft)?|r(ight)?", name, re.IGNORECASE):
        return name[0].upper()
    if name is None or (isinstance(name, str) and not name):
        return None
    with contextlib.suppress(TypeError, LookupError):
        x, y = (int(n > 0) - int(n < 0) for n in _pair(heading))
        return _KEYS[x, y] if x or y else None
    raise SnakeproofError("invalid_inputs",
                          f'a heading is a name such as "up", or a step such as (0, -1), and not {heading!r}')


class TrackedRun:
    """One run of a game that has its own engine. `Scoreboard.start` makes one."""

    def __init__(self, recorder: Recorder, warn: Callable[[str], None], end: Callable[[JSON], Future[Finish]]) -> None:
        self._recorder, self._game, self._warn, self._end = recorder, recorder.game, warn, end
        self._head = self._game.head
        self._strayed = ""  # These are the ticks that the game went on to play, after the mode could not follow.
        self._ticks = 0
        self._finish: Future[Finish] | None = None
        self.apple = self._game.apple or self._head
        self.disagreement: str | None = None  # This is the first sign that the game and the mode differ.

    def tick(self, heading: Any, *, snake: Iterable[Any] | None = None, score: int | None = None) -> None:
        """Call this on each tick, before the snake moves.

        The heading is a name such as "up", or a step such as (0, -1). None or (0, 0) is no tick. The snake and the
        score are the game as it stands, to compare with the mode.
        """
        key, game = _key_for(heading), self._game
        if not key or self._finish:
            return
        if game.outcome == "wall":
            self._disagree('the snake hits a wall, but your game goes on: check "wrap"')
        elif game.outcome == "self":
            self._disagree('the snake hits itself, but your game goes on: check "solid_tail"')
        elif self._strayed and not game.over:
            self._disagree("your snake turns straight back, which no mode allows")
        self._compare(snake, score)
        self._ticks += 1
        # Many games let a snake die by turning back, so that alone is no disagreement.
        turns = not game.started or key != game.heading
        if game.over or self._strayed or (turns and self._recorder.press(key) == "reverse"):
            self._strayed += f"{key}1"
        else:
            self._recorder.tick()
        if self._strayed or game.outcome in ("wall", "self"):
            self._move_head(key)
        else:
            self._head, self.apple = game.head, game.apple or self.apple

    def finish(self, score: int) -> Future[Finish]:
        """End the run with the game's own score, and send it. This never waits, and a second call changes nothing."""
        if not self._finish:
            self._compare(None, score)
            replay = self._recorder.replay()
            if score != self._game.score:
                # The service gets all that the game did, so that its audit can name the cause.
                replay.update(inputs=replay["inputs"] + self._strayed, claim={"score": int(score)})
            self._finish = self._end(replay)
        return self._finish

    def _compare(self, snake: Iterable[Any] | None, score: int | None) -> None:
        if snake is not None and not self.disagreement:
            # Games keep the head at either end, and some repeat the tail to grow.
            theirs, ours = set(map(_pair, snake)), set(map(_pair, self._game.body))
            rule = '"growth" and "grow_late"' if self._ticks else '"snake"'
            for x, y in theirs - ours:
                self._disagree(f"your snake is on ({x:g},{y:g}), and the mode's is not: check {rule}")
            for x, y in ours - theirs:
                self._disagree(f"the mode's snake is on ({x},{y}), and yours is not: check {rule}")
        if score is not None and score != self._game.score:
            self._disagree(f"your score is {score!r}, and the mode's is {self._game.score}: check \"points\"")

    def _disagree(self, how: str) -> None:
        if not self.disagreement:
            self.disagreement = f"your game and the mode disagree on tick {self._ticks}: {how}"
            self._warn(self.disagreement)

    def _move_head(self, key: str) -> None:
        """Follow a head that the mode has lost, so that the game still gets apples."""
        width, height = self._game.width, self._game.height
        x, y = self._game.step(self._head, key)
        self._head = Cell(x % width, y % height)
        while self.apple == self._head:
            self.apple = Cell(_random.randrange(width), _random.randrange(height))


def _data_folder() -> Path:
    """Return the place where this system keeps a user's application data."""
    usual = {"win32": "~/AppData/Roaming", "darwin": "~/Library/Application Support"}.get(sys.platform)
    return Path(os.path.expanduser(os.environ.get("XDG_DATA_HOME") or usual or "~/.local/share"), "snakeproof")


class _Shelf:
    """JSON values as private files in a folder, or in memory where that cannot be written."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder, self._warn = folder, warn
        self._memory: dict[str, JSON] = {}

    def get(self, name: str) -> JSON:
        try:
            return self._memory.get(name) or dict(json.loads((self._folder / f"{name}.json").read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def put(self, name: str, value: JSON, *, durably: bool = False) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=self._folder, delete=False) as file:
                json.dump(value, file)
                if durably:
                    file.flush()
                    os.fsync(file.fileno())
            os.replace(file.name, self._folder / f"{name}.json")
            self._memory.pop(name, None)
        except OSError as error:
            self._memory[name] = value
            self._warn(f"{self._folder} cannot be written, so the name and unsent runs will be lost: {error.strerror}")

    def remove(self, name: str) -> None:
        self._memory.pop(name, None)
        with contextlib.suppress(OSError):
            (self._folder / f"{name}.json").unlink()

    def runs(self) -> dict[str, JSON]:
        """Return the runs that wait to be sent, oldest first."""
        names = set(self._memory.copy())
        with contextlib.suppress(OSError):
            names.update(path.stem for path in self._folder.glob("run-*.json"))
        return {name: run for name in sorted(names) if "replay" in (run := self.get(name))}


def _score_of(run: JSON) -> int:
    return int(run["replay"]["claim"]["score"])


class _Awaited(NamedTuple):
    run: JSON
    referee: Referee | None
    finish: Future[Finish]


class Scoreboard:
    """A mode's leaderboard, for a game that keeps its own loop, drawing and input. It works in the background.

    Making one waits a moment for a ticket, so that a game that starts at once is refereed. Nothing else waits.

    `board` and `rules` are the game's own, by which it gets apples even when the service is down. `client` is its
    name and release, such as "mygame/1.4.0". With a `token` from a studio's own accounts, no name is asked for.
    `on_problem` is told what the developer must mend, from any thread. `storage` is the folder for the player's
    token and unsent runs.
    """

    def __init__(self, url: str, *, mode: str, board: str, rules: Mapping[str, Any] | None = None,
                 clock: str | None = None, client: str = _SDK_LABEL, division: str = "human", token: str | None = None,
                 on_problem: Callable[[str], object] | None = None, storage: str | Path | None = None) -> None:
        self._rules = Recorder(board, 1, rules, clock).game.rules  # Bad rules are refused now, and not in a frame.
        self._mode, self._board, self._clock = mode, board, clock
        self._division, self._given_token = division, token
        self._on_problem = on_problem or (lambda text: logging.getLogger(__name__).warning("Snakeproof: %s", text))
        self.api = Client(url, client=client, attempts=2, timeout=10)  # It acts as the player, for other routes.
        self.top: list[JSON] = []  # These are the ten best entries, once they have been fetched.
        self.question: str | None = None  # It is set while a name is wanted: answer with `join` or `type`.
        owner = hashlib.sha256(f"{self.api.url} {token or division}".encode()).hexdigest()[:16]
        self._shelf = _Shelf(Path(storage or _data_folder(), owner), self._warn)
        self._warned: set[str] = set()
        self._message = self._typed = ""
        self._next_question = _NAME_QUESTION
        self._declined_at = 0  # A player who gives no name is asked again only for a better score than this.
        self._refused_token: str | None = None
        self._top_is_stale, self._has_read_news = True, False
        self._deal: JSON = {}
        self._playing: Recorder | None = None
        self._referee: Referee | None = None
        self._awaited: dict[str, _Awaited] = {}
        # The lock guards what the game's thread and the worker both change. It is never held over a request.
        self._changed = threading.Condition()
        self._due, self._busy, self._closed = True, False, False
        threading.Thread(target=self._work, name="snakeproof", daemon=True).start()
        atexit.register(self.close)
        self.wait(_OPENING_WAIT)

    @property
    def message(self) -> str:
        """A line for the player: the question and what they have typed, or else news of the latest run."""
        question = self.question
        return f"{question} {self._typed}_" if question else self._message

    def start(self) -> TrackedRun:
        """Start a run, and abandon any that is unfinished. With no ticket at hand, the run ranks but is not live."""
        with self._changed:
            deal = self._deal if self._deal_age() < _TICKET_LIFE else {}
            recorder = Recorder(self._board, deal.get("game") or random_game(), self._rules, self._clock)
            referee = self.api.referee(recorder, deal["ticket"]) if deal else None
            if self._referee:
                self._referee.stop()
            self._playing, self._referee, self._deal = recorder, referee, {}
            if deal:
                self._sync()
        return TrackedRun(recorder, self._warn, lambda replay: self._keep(replay, recorder, deal, referee))

    def join(self, name: str | None) -> None:
        """Register the player under a name, unless they are already. None or "" declines the question."""
        with self._changed:
            if not name:
                self._declined_at = self._best_awaited()
            elif self._is_nameless():
                # The key is stored first, so that a lost answer never costs the player their name.
                self._shelf.put("joining", {"name": name, "key": random_key()})
                self._message = _SENDING if self._awaited else ""
                self._declined_at = -1  # If the name is refused, they are asked again even with no run to send.
            self.question, self._typed = None, ""
            self._sync()

    def type(self, text: str) -> bool:
        """Give a typed character to the question, and return whether it took it, so that the game ignores the key.

        Backspace erases, Enter joins and Escape declines. In pygame, pass a KEYDOWN event's `unicode`.
        """
        if not self.question or not text:
            return False
        if text in ("\r", "\n", "\x1b"):
            self.join(None if text == "\x1b" else self._typed)
        elif text in ("\b", "\x7f"):
            self._typed = self._typed[:-1]
        elif text.isprintable():
            self._typed = (self._typed + text).lstrip()[:32]
        return True

    def wait(self, timeout: float | None = None) -> bool:
        """Wait until the work in the background has been tried, and return whether that happened in time."""
        with self._changed:
            return self._changed.wait_for(lambda: self._closed or not (self._due or self._busy), timeout)

    def close(self) -> None:
        """Give a last run a moment to be sent, and stop. Unsent runs stay stored. This is called at exit."""
        atexit.unregister(self.close)
        with self._changed:
            if self._awaited:
                self.wait(_CLOSING_WAIT)
            if self._referee:
                self._referee.stop()
            self._closed = True
            self._changed.notify_all()

    def _token(self) -> str | None:
        return self._given_token or self._shelf.get("player").get("token")

    def _is_nameless(self) -> bool:
        return not self._given_token and self._token() in (None, self._refused_token)

    def _deal_age(self) -> float:
        return float(time.time() - self._deal.get("at", 0))  # The monotonic clock stops while a computer sleeps.

    def _best_awaited(self) -> int:
        return max((_score_of(awaited.run) for awaited in self._awaited.values()), default=0)

    def _keep(self, replay: JSON, recorder: Recorder, deal: JSON, referee: Referee | None) -> Future[Finish]:
        finish: Future[Finish] = Future()
        run = {"mode": self._mode, "client": self.api.client, "replay": replay, "ticket": deal.get("ticket"),
               "stamp": referee.stamp if referee else None}
        if referee:
            referee.stop()
        with self._changed:
            if self._playing is recorder:
                self._playing = None
            self._message = _SENDING if _score_of(run) else ""
            if not _score_of(run):
                finish.set_result(Finish("skipped", ""))
                return finish
            name = f"run-{time.time_ns()}-{random_key()}"
            self._shelf.put(name, run)
            self._awaited[name] = _Awaited(run, referee, finish)
            self._ask()
            self._sync()
        return finish

    def _ask(self) -> None:
        """Ask for a name if a run needs one, but never in the middle of a game."""
        with self._changed:
            wanted = self._is_nameless() and not self._shelf.get("joining") and self._best_awaited() > self._declined_at
            if wanted and not self._playing:
                self.question = self._next_question

    def _sync(self) -> None:
        self._due = True
        self._changed.notify_all()

    def _work(self) -> None:
        """Do all that is due, whenever the game asks or the time has come."""
        delay, retry = 0.0, _FIRST_RETRY
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._due or self._closed, delay)
                if self._closed:
                    return
                self._due, self._busy = False, True
            steps = (self._register, self._take_ticket, self._send_runs, self._fetch_top, self._read_news)
            failed = sum(not self._succeeds(step) for step in steps)
            self._note_unsent()
            delay = retry * _random.uniform(0.5, 1) if failed else _SYNC_EVERY
            retry = min(2 * retry, _LAST_RETRY) if failed else _FIRST_RETRY

    def _succeeds(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except SnakeproofError as error:
            if error.code == "unauthorized" and self._refused_token != self.api.token:
                # The token is not erased: it is the only copy, and the fault may be the service's.
                self._refused_token, self._next_question = self.api.token, _SIGNED_OUT_QUESTION
                self._ask()
            if not error.temporary:
                self._warn(str(error))
            return False
        return True

    def _note_unsent(self) -> None:
        """Say so of the runs that are still here, and drop the worst if there are too many."""
        with self._changed:
            message = _UNSENT_NAMELESS if self._is_nameless() and not self._shelf.get("joining") else _UNSENT_OFFLINE
            unsent = [] if self._due or self.question else list(self._awaited.values())
            if unsent:
                self._message = message
        for awaited in unsent:
            if not awaited.finish.done():
                awaited.finish.set_result(Finish("unsent", message))
        runs = self._shelf.runs()
        for worst in sorted(runs, key=lambda name: -_score_of(runs[name]))[_MAX_UNSENT:]:
            if worst != max(runs):  # The latest may not have been tried yet.
                self._forget(worst, Finish("unsent", message))

    def _forget(self, name: str, finish: Finish) -> None:
        with self._changed:
            self._shelf.remove(name)
            awaited = self._awaited.pop(name, None)
        if awaited and not awaited.finish.done():
            awaited.finish.set_result(finish)

    def _register(self) -> None:
        joining = self._shelf.get("joining")
        try:
            if not joining:
                return
            anonymous = Client(self.api.url, attempts=2, timeout=10)
            player = anonymous.register(joining["name"], self._division, joining["key"])
            former = self._shelf.get("player")
            if former and former["id"] != player["id"]:
                self._shelf.put(f"former-{former['id']}", former, durably=True)
            self._shelf.put("player", {key: player[key] for key in ("id", "name", "token")}, durably=True)
            self._shelf.remove("joining")
        except SnakeproofError as error:
            if error.code not in ("name_taken", "invalid_name"):
                raise
            self._shelf.remove("joining")
            taken = error.code == "name_taken"
            self._next_question = _TAKEN_QUESTION if taken else f"That name will not do: {error}. Try another:"
            self._ask()
        finally:
            self.api.token = self._token()

    def _take_ticket(self) -> None:
        """Keep a fresh ticket at hand, so that `start` need not wait for one."""
        if self.api.token and self._deal_age() >= _TICKET_RENEWAL:
            deal = {"at": time.time(), **self.api.ticket(self._mode, self._clock)}
            with self._changed:
                self._deal, self._refused_token = deal, None

    def _send_runs(self) -> None:
        if self._is_nameless() or not self.api.token:
            return
        # Another copy of the game may have sent one of this one's runs. Sending it again fetches the answer.
        runs = self._shelf.runs()
        with self._changed:
            awaited = self._awaited.copy()
        for name, (run, referee, _) in awaited.items():
            runs[name] = {**run, "stamp": referee.finish() if referee else None}
        for name, run in runs.items():
            finish = self._send(run)
            self._message = finish.message
            self._forget(name, finish)

    def _send(self, run: JSON) -> Finish:
        try:
            answer = self.api.submit(run["replay"], run["ticket"], run["stamp"], mode=run["mode"], client=run["client"])
        except SnakeproofError as error:
            if error.code == "http_error" or error.status not in (400, 413, 422):
                raise
            self._warn(f"a run was refused ({error.code}): {error}")
            return Finish("rejected", "The leaderboard could not accept this score.")
        if (reason := answer["not_live_reason"]) in ("too_fast", "wrong_deal"):
            self._warn(f"a run was not live ({reason}): check that \"tick_ms\" is the game's real pace")
        self._top_is_stale = True
        ranked = f"A new best! You are number {answer['rank']}." if answer["personal_best"] else "Your score was sent."
        return Finish(answer["status"], answer["hold"]["message"] if answer.get("hold") else ranked, answer)

    def _fetch_top(self) -> None:
        if self._top_is_stale:
            self.top = self.api.leaderboard(self._mode, division=self._division, limit=10)["entries"]
            self._top_is_stale = False

    def _read_news(self) -> None:
        """Say, once, that a moderator has accepted a rejected run. Players may never see the service's pages."""
        if self._has_read_news or self._is_nameless() or self._message:
            return
        accepted = self.api.request("GET", "/v1/me").get("accepted")
        with self._changed:
            self._has_read_news = True
            if accepted and accepted[0]["at"] != self._shelf.get("told").get("at") and not self._message:
                self._shelf.put("told", {"at": accepted[0]["at"]})
                self._message = _ACCEPTED

    def _warn(self, problem: str) -> None:
        if problem not in self._warned:
            self._warned.add(problem)
            self._on_problem(problem)
