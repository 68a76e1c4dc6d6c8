"""A starter bot. Try it with: bot bench --exec "python3 examples/starter.py" --board 12x12"""

import json
import sys

STEPS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
BACK = {"U": "D", "R": "L", "D": "U", "L": "R"}


def choose(position):
    """Return the first move of a shortest route to the apple."""
    width, height, rules = position["width"], position["height"], position.get("rules", {})

    def step(cell, move):
        x, y = cell[0] + STEPS[move][0], cell[1] + STEPS[move][1]
        return (x % width, y % height) if rules.get("wrap") else (x, y)

    snake = [tuple(position["head"])]
    for move in position["body"]:
        snake.append(step(snake[-1], move))
    tail_stays = position.get("owed") or rules.get("solid_tail")
    seen = set(snake if tail_stays else snake[:-1])
    queue = [(step(snake[0], move), move) for move in STEPS if move != BACK[position["heading"]]]
    for cell, first_move in queue:
        if cell in seen or not (0 <= cell[0] < width and 0 <= cell[1] < height):
            continue
        if list(cell) == position["apple"]:
            return first_move
        seen.add(cell)
        queue += [(step(cell, move), first_move) for move in STEPS]
    return position["heading"]  # There is no route, so it gives up. Start improving it here.


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
