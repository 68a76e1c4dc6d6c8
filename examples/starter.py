"""A starter bot. Try it with: bot bench --exec "python3 examples/starter.py" --board 12x12"""

import json
import sys

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def step(cell, move):
    return cell[0] + STEPS[move][0], cell[1] + STEPS[move][1]


def choose(position):
    """Return the first move of a shortest route to the apple."""
    snake = [tuple(position["head"])]
    for move in position["body"]:
        snake.append(step(snake[-1], move))
    seen = set(snake[:-1])  # The tail moves out of the way.
    queue = [(step(snake[0], move), move) for move in STEPS]
    for cell, first_move in queue:
        if cell in seen or not (0 <= cell[0] < position["width"] and 0 <= cell[1] < position["height"]):
            continue
        if list(cell) == position["apple"]:
            return first_move
        seen.add(cell)
        queue += [(step(cell, move), first_move) for move in STEPS]
    return position["heading"]  # There is no route, so it gives up. Start improving it here.


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
