"""A handful of dice or of totals, and keeping, rerolling, exploding or counting some of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from bot.rules.engine.dice.modifiers import COMPARISONS, COUNTS, Modifier, in_words
from bot.rules.engine.dice.source import Dice
from bot.rules.engine.reports.facts import Die
from bot.rules.state.values import RuleError

MOST_DICE = 100
_SCORED = {"count": "{}", "double": "twice for {}", "fail": "minus one for {}"}


@dataclass
class Supply:
    """The dice of one expression. It counts them, so that endless rerolls are refused."""

    dice: Dice
    thrown: list[Die] = field(default_factory=list)

    def roll(self, sides: int) -> int:
        if len(self.thrown) >= MOST_DICE:
            raise RuleError(f"That needs more than {MOST_DICE} dice, or never stops. Roll fewer.")
        self.thrown.append(Die(sides, self.dice.roll(sides)))
        return self.thrown[-1].face


@dataclass(eq=False)
class Member:
    """A die, or one of the totals in `{2d6, 2d8}`."""

    face: int | Fraction
    shown: str = ""  # where that is not its face
    kept: bool = True
    inside: Sequence["Member"] = ()  # what a total is made of

    def drop(self) -> None:
        self.kept = False
        for each in self.inside:
            each.drop()

    def __str__(self) -> str:
        return f"{self.shown or self.face}{'' if self.kept else ' (dropped)'}"


@dataclass
class Pool:
    supply: Supply
    members: list[Member]
    sides: int = 0  # none if its members cannot be rolled again
    scores: list[Modifier] = field(default_factory=list)  # with any, it counts successes

    @property
    def kept(self) -> list[Member]:
        return [each for each in self.members if each.kept]

    @property
    def total(self) -> Fraction:
        if not self.scores:
            return Fraction(sum(each.face for each in self.kept))
        hits, doubles, failures = (set(self._picked(self._scoring(verb))) for verb in _SCORED)
        return Fraction(len(hits) + len(hits & doubles) - len(failures - hits))

    @property
    def counting(self) -> str:
        """Say what it counts, as in "5 or more, minus one for 1 or less"."""
        return ", ".join(
            words.format(in_words(each.picks, each.number))
            for verb, words in _SCORED.items()
            for each in self._scoring(verb)
        )

    def modify(self, modifiers: list[Modifier]) -> None:
        """Apply modifiers in order, and count last. Neighbours such as kh1kl1 act together."""
        self.scores = [each for each in modifiers if each.verb in COUNTS]
        if self.scores and not self._scoring("count"):
            raise RuleError("That does not say what a success is. Try 10d6>=5f1.")
        changes = (each for each in modifiers if each.verb not in COUNTS)
        for verb, group in groupby(changes, lambda each: each.verb):
            if not self.sides and verb not in ("keep", "drop", "sort"):
                raise RuleError(
                    "Only ordinary dice can be rerolled, exploded or limited. Put that straight "
                    "after each of them, as in d8!+d6!."
                )
            self._apply(verb, list(group))

    def _scoring(self, verb: str) -> list[Modifier]:
        """Return one kind of score. Doubles lie on the side of success, and failures opposite."""
        low_is_good = any(m.verb == "count" and m.picks in ("<", "<=") for m in self.scores)
        picks = "<=" if low_is_good == (verb == "double") else ">="
        return [m._replace(picks=m.picks or picks) for m in self.scores if m.verb == verb]

    def _apply(self, verb: str, modifiers: list[Modifier]) -> None:
        picked, first = self._picked(modifiers), modifiers[0]
        match verb:
            case "keep":
                for each in set(self.kept).difference(picked):
                    each.drop()
            case "drop":
                if first.picks in ("high", "low") and (first.number or 1) >= len(self.kept):
                    raise RuleError("That drops every die. To add dice, use +, as in 2d6+d8.")
                for each in picked:
                    each.drop()
            case "reroll" | "reroll once":
                for each in picked:
                    self._reroll(each)
                while verb == "reroll" and (picked := self._picked(modifiers)):
                    for each in picked:
                        self._reroll(each)
            case "unique" | "unique once":
                self._make_unique(modifiers)
            case "add one":
                self.members += [Member(self.supply.roll(self.sides)) for _ in picked[:1]]
            case "raise" | "lower":
                limit = max if verb == "raise" else min
                for each in self.kept:
                    each.face = limit(each.face, *(m.number or 0 for m in modifiers))
                    each.shown = ""
            case "sort":
                self.members.sort(key=lambda each: each.face, reverse=first.picks == "high")
            case _:
                for each in picked:
                    self._explode(each, modifiers)

    def _explode(self, die: Member, modifiers: list[Modifier]) -> None:
        verb = modifiers[0].verb
        extra = [self.supply.roll(self.sides)]
        while "once" not in verb and any(self._meets(extra[-1], each) for each in modifiers):
            extra.append(self.supply.roll(self.sides))
        faces = [face - ("penetrate" in verb) for face in extra]
        if "compound" in verb:
            parts = "+".join(map(str, (die.face, *faces)))
            die.face += sum(faces)
            die.shown = f"{die.face} ({parts})"
        else:
            self.members += map(Member, faces)

    def _make_unique(self, modifiers: list[Modifier]) -> None:
        seen: set[int | Fraction] = set()
        for die in self.kept:
            while die.face in seen and any(self._meets(die.face, each) for each in modifiers):
                self._reroll(die)
                if "once" in modifiers[0].verb:
                    break
            seen.add(die.face)

    def _reroll(self, die: Member) -> None:
        die.face, die.shown = self.supply.roll(self.sides), ""

    def _picked(self, modifiers: list[Modifier]) -> list[Member]:
        picked = {each for modifier in modifiers for each in self._picked_by(modifier)}
        return [each for each in self.members if each in picked]

    def _picked_by(self, modifier: Modifier) -> list[Member]:
        if modifier.picks in COMPARISONS:
            return [each for each in self.kept if self._meets(each.face, modifier)]
        amount = 1 if modifier.number is None else modifier.number
        ranked = sorted(self.kept, key=lambda each: each.face, reverse=modifier.picks == "high")
        skipped = max(len(ranked) - amount, 0) // 2 if modifier.picks == "middle" else 0
        return ranked[skipped : skipped + amount]

    def _meets(self, face: int | Fraction, modifier: Modifier) -> bool:
        usual = self.sides if modifier.explodes else 1
        passes, _ = COMPARISONS[modifier.picks]
        return passes(face, usual if modifier.number is None else modifier.number)
