import random


class FixedDice:
    """Rolls exactly the given faces, and fails the test if asked for more."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        assert self.faces, f"an unexpected d{sides} was rolled"
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"{face} is not a face of the d{sides} that was rolled"
        return face


class LoadedDice(FixedDice):
    """Rolls the given faces first, and seeded ones after that."""

    def __init__(self, *faces, seed=1):
        super().__init__(*faces)
        self.random = random.Random(seed)

    def roll(self, sides):
        return super().roll(sides) if self.faces else self.random.randint(1, sides)
