"""Orchard: steer with the arrow keys, and keep off the walls."""

import textwrap

import pygame

from snakeproof import Scoreboard

COLUMNS, ROWS, SIZE = 18, 14, 32
ARROWS = {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}
RULES = {"snake": [(9, 7)], "growth": 3, "grow_late": True, "points": 1, "tick_ms": 100}
scores = Scoreboard("http://127.0.0.1:8080", mode="orchard", board="18x14", rules=RULES)


class Orchard:
    def __init__(self):
        self.snake = [(9, 7)]  # The head is last.
        self.size = 1
        self.direction = self.wanted = (0, 0)
        self.score = 0
        self.dead = False
        self.run = scores.start()
        self.drop_apple()

    def drop_apple(self):
        self.apple = self.run.apple

    def turn(self, dx, dy):
        if (-dx, -dy) != self.direction:
            self.wanted = dx, dy

    def move(self):
        self.direction = self.wanted
        self.run.tick(self.direction, snake=self.snake, score=self.score)
        x, y = self.snake[-1][0] + self.direction[0], self.snake[-1][1] + self.direction[1]
        self.snake = [*self.snake, (x, y)][-self.size:]
        if not (0 <= x < COLUMNS and 0 <= y < ROWS) or (x, y) in self.snake[:-1]:
            self.dead = True
            self.run.finish(self.score)
        elif (x, y) == self.apple:
            self.score += 1
            self.size += 3
            self.drop_apple()


def draw(screen, font, game):
    screen.fill("darkgreen")
    for colour, cells in ("red", [game.apple]), ("orange", game.snake):
        for x, y in cells:
            pygame.draw.rect(screen, colour, (x * SIZE + 1, y * SIZE + 1, SIZE - 2, SIZE - 2), border_radius=8)
    lines = [f"Apples: {game.score}"]
    if game.dead:
        lines.append("Game over. Press Space to play again.")
        lines += textwrap.wrap(scores.message, 56)
        lines += [f"{entry['rank']}. {entry['player']['name']}  {entry['score']}" for entry in scores.top]
    for row, line in enumerate(lines):
        screen.blit(font.render(line, True, "white"), (12, 12 + 28 * row))
    pygame.display.flip()


def main():
    pygame.init()
    pygame.display.set_caption("Orchard")
    screen = pygame.display.set_mode((COLUMNS * SIZE, ROWS * SIZE))
    font, clock, game = pygame.font.Font(None, 28), pygame.time.Clock(), Orchard()
    while not pygame.event.get(pygame.QUIT):
        for event in pygame.event.get(exclude=pygame.QUIT):
            if event.type != pygame.KEYDOWN or scores.type(event.unicode):
                continue
            if event.key in ARROWS:
                game.turn(*ARROWS[event.key])
            elif event.key == pygame.K_SPACE and game.dead:
                game = Orchard()
        if game.wanted != (0, 0) and not game.dead:
            game.move()
        draw(screen, font, game)
        clock.tick(10)


main()
