"""Plays a pygame example twice by its keys, from what its window shows, and prints the last words there.

The first game is played at once, and ends with typing a name. The second is played at the game's own pace.
"""

import runpy
import sys
import time

import pygame

COLUMNS, ROWS, SIZE = 18, 14, 32
KEYS = {(0, -1): pygame.K_UP, (0, 1): pygame.K_DOWN, (-1, 0): pygame.K_LEFT, (1, 0): pygame.K_RIGHT}
words = []
clock = pygame.time.Clock()


def press(key, text=""):
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key, unicode=text))


def shows(*texts):
    return any(text in line for text in texts for line in words)


def find_apple():
    screen = pygame.display.get_surface()
    return next((x, y) for x in range(COLUMNS) for y in range(ROWS)
                if any(screen.get_at((x * SIZE + SIZE // 2, y * SIZE + dy)) == pygame.Color("red") for dy in (2, 29)))


def play(pace):
    """Eat an apple, and go straight on into a wall."""
    head, heading = (9, 7), (0, 0)
    x, y = find_apple()
    while head != (x, y):
        heading = (1 if x > head[0] else -1, 0) if x != head[0] else (0, 1 if y > head[1] else -1)
        head = head[0] + heading[0], head[1] + heading[1]
        press(KEYS[heading])
        clock.tick(pace)
        yield
    while not shows("Game over"):
        clock.tick(pace)
        yield


def until(*texts):
    while not shows(*texts):
        time.sleep(0.01)
        yield


def player(pace):
    yield from play(0)
    yield from until("Your name")
    for letter in "adder🐍\r":
        press(ord(letter), letter)
    yield from until("1. adder")
    press(pygame.K_SPACE, " ")
    yield
    yield from play(pace)
    yield from until("A new best", "was sent")
    print("\n".join(words))
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    yield


class Font(pygame.font.Font):
    def render(self, text, *args):
        words.append(text)
        return super().render(text, *args)


class Clock:
    """The game calls this after each frame, and so gives the player a turn."""

    turns = None

    def tick(self, pace):
        self.turns = self.turns or player(pace)
        next(self.turns)
        words.clear()


pygame.font.Font, pygame.time.Clock = Font, Clock
runpy.run_path(sys.argv[1])
