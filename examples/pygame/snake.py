"""Orchard: steer with the arrow keys, and keep off the walls."""

import random

import pygame

COLUMNS, ROWS, SIZE = 18, 14, 32
ARROWS = {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}


class Orchard:
    def __init__(self):
        self.snake = [(9, 7)]  # The head is last.
        self.size = 1
        self.direction = self.wanted = (0, 0)
        self.score = 0
        self.dead = False
        self.drop_apple()

    def drop_apple(self):
        self.apple = random.choice([(x, y) for x in range(COLUMNS) for y in range(ROWS) if (x, y) not in self.snake])

    def turn(self, dx, dy):
        if (-dx, -dy) != self.direction:
            self.wanted = dx, dy

    def move(self):
        self.direction = self.wanted
        x, y = self.snake[-1][0] + self.direction[0], self.snake[-1][1] + self.direction[1]
        self.snake = [*self.snake, (x, y)][-self.size:]
        if not (0 <= x < COLUMNS and 0 <= y < ROWS) or (x, y) in self.snake[:-1]:
            self.dead = True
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
            if event.type != pygame.KEYDOWN:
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
