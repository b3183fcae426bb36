"""Reading the whole of a /roll. Whatever could change a total is counted or refused."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.content import dice_tokens, dice_words
from bot.content.dice_grammar import EXAMPLE
from bot.content.dice_tokens import NUMBER_WORDS, Token
from bot.rules.state.names import fold
from bot.rules.state.values import SENTENCE_LIMIT, RuleError, clipped

MOST_ROLLS = 20
# The # of `3#d20` and of `goblin #2` starts no comment.
_HASHES = re.compile(
    r"(?<![\w+*/-])(?<![-+*/] )\d+ ?#(?=\(?\d*[dDwW][\d%fF])|^\d+ ?#(?= \(?\d*[dDwW][\d%fF])"
    r"|[^\W\d] #\d+(?![^ ,;:])|(?P<comment>#)"
)
_ROLL_IN_A_COMMENT = re.compile(r"(?i)[,;] ?(\d*d\d[^#]*)#")
_COINS = re.compile(
    r"(?i)heads or tails\b"
    r"|(?:(?:flip|toss) )?(?:an? |([1-9]\d?) ?x? ?)?coins?(?: (?:flip|toss)e?s?)?\b"
    r"(?: ?x ?([1-9]\d?)\b| ([1-9]\d?) times\b)?"
)
_COIN_IN_A_LIST = re.compile(r"(?i)^coin ?[,;]|[,;] ?coin ?(?:[,;]|$)")
_SIGN_WORDS = {
    "plus": "+",
    "minus": "-",
    "times": "*",
    "x": "*",
    "multiplied by": "*",
    "divided by": "/",
}
_COMPARISONS = {"≤": "<=", "≥": ">=", "=<": "<=", "=>": ">="}


@dataclass
class Asked:
    """One roll, in the grammar's own terms."""

    dice: list[str] = field(default_factory=list)  # the pieces of its expression
    test: str = ""  # vs, t, or a comparison
    target: list[str] = field(default_factory=list)
    times: int = 1
    coins: int = 0
    typed: str = ""  # without its label
    label: str = ""
    tracks: list[str] = field(default_factory=list)  # those that it names, folded


def read(text: str, names: Mapping[str, int]) -> list[Asked]:
    """`names` are the tracks that may stand in for a number."""
    text = " ".join(text.split())
    if len(text) > SENTENCE_LIMIT:
        raise RuleError(f"A roll can be {SENTENCE_LIMIT} characters long. Split it in two.")
    comment = next((each for each in _HASHES.finditer(text) if each["comment"]), None)
    rolled, said = (text[: comment.start()], text[comment.end() :]) if comment else (text, "")
    if lost := _ROLL_IN_A_COMMENT.search(said):
        raise RuleError(
            f"All that follows the first # is a label, so “{clipped(lost[1].strip(), 80)}” would "
            "not be rolled. Leave out each #, as in d20 attack, d8 damage."
        )
    if _COIN_IN_A_LIST.search(rolled):
        raise RuleError("I flip coins in a roll of their own. Try coin, or 2 coins.")
    found = list(dice_tokens.with_names(dice_tokens.tokens(rolled), rolled, names))
    if any(token.kind == "dice" for token in found):
        asked = [_Reader(rolled, part).read() for part in _parts(found)]
    elif coins := _COINS.match(rolled):
        label = _checked_label(rolled[coins.end() :])
        count = int(coins[1] or 1) * int(coins[2] or coins[3] or 1)
        asked = [Asked(coins=count, typed=coins[0], label=label)]
    else:
        raise RuleError(f"I cannot read “{clipped(text, 80)}” as dice. {EXAMPLE}")
    asked[-1].label = " ".join(filter(None, (asked[-1].label, said.strip())))
    if sum(each.times for each in asked) > MOST_ROLLS or not all(each.times for each in asked):
        raise RuleError(f"I make from 1 to {MOST_ROLLS} rolls at once. To multiply, use *.")
    return asked


def _parts(found: list[Token]) -> list[list[Token]]:
    """A comma starts another roll only where new dice follow it."""
    pieces: list[list[Token]] = [[]]
    for token in found:
        if token.kind == "comma":
            pieces.append([])
        pieces[-1].append(token)
    parts = [pieces[0]]
    for piece in pieces[1:]:
        both_have_dice = all(any(t.kind == "dice" for t in each) for each in (parts[-1], piece))
        if both_have_dice and piece[1].kind not in ("sign", "versus"):
            parts.append(piece[1:])
        else:
            parts[-1] += piece
    return parts


def _checked_label(text: str) -> str:
    label = text.removeprefix("->").removesuffix("->").strip(" :,;-–—")
    plain = dice_tokens.plain(label)
    for token in dice_tokens.tokens(label):
        if token.kind == "phrase":
            plain = plain.replace(token.text, "_")
    if talk := dice_words.DICE_TALK.search(plain):
        raise _not_understood(label if len(label) < 40 else talk[0])
    return label


def _not_understood(part: str) -> RuleError:
    return RuleError(
        f"I cannot read “{clipped(part, 80)}” as part of a roll, so I rolled nothing. Join it with "
        "+ or a comma or, if it is only a label, put # before it."
    )


class _Reader:
    """Sorts the tokens of one roll into its expression, its target and its label."""

    def __init__(self, text: str, found: list[Token]) -> None:
        self._text, self._tokens, self._place = text, found, 0
        self._asked = Asked()
        self._side = self._asked.dice  # the expression that terms are joining
        self._words: list[Token] = []
        self._advantages: list[tuple[Token, list[str]]] = []  # each with the side it is on
        self._brackets: list[bool] = []  # for each open one, whether it belongs to the label

    def read(self) -> Asked:
        while self._place < len(self._tokens):
            self._take(self._tokens[self._place])
            self._place += 1
        if self._wants_a_term:
            raise _not_understood(self._typed(self._tokens[0], self._tokens[-1]))
        for side in (self._asked.dice, self._asked.target):
            self._apply_advantage(side)
        rolled = [token for token in self._tokens if token not in self._words]
        self._asked.typed = " ".join(self._runs(rolled))
        labels = (self._label_of(run) for run in self._runs(self._words))
        self._asked.label = ", ".join(filter(None, labels))
        self._check_label_against_dice()
        return self._asked

    def _check_label_against_dice(self) -> None:
        dice, label = self._asked.dice, self._asked.label.lower()
        is_a_pool = len(dice) == 1 and re.match(r"(?!1d)\d+d(?:6|10)\b", dice[0])
        if is_a_pool and not self._asked.test and (talk := dice_words.POOL_TALK.search(label)):
            raise RuleError(
                f"I cannot tell what “{talk[0]}” counts. For successes, try 5d10>=6. If it is "
                "only a label, put # before it."
            )
        if dice_words.PERCENTILE.fullmatch(dice[0]) and (
            talk := dice_words.PERCENTILE_TALK.search(label)
        ):
            raise RuleError(
                f"I cannot roll a “{talk[0]}” with d100. Roll a d10 for the other tens die, or "
                "put # before it if it is only a label."
            )

    @property
    def _wants_a_term(self) -> bool:
        return not self._side or self._side[-1] in ("+", "-", "*", "/", "//", "(")

    def _ahead(self, steps: int = 1) -> Token:
        place = self._place + steps
        return self._tokens[place] if 0 <= place < len(self._tokens) else Token("end", "", -1, -1)

    def _term_follows(self) -> bool:
        steps = 1
        while self._ahead(steps).text in ("(", "+", "-"):
            steps += 1
        return self._ahead(steps).kind in ("dice", "number", "name")

    def _follows_a_word(self) -> bool:
        before = self._ahead(-1)
        kinds = ("word", "phrase", "number", "name", "versus")
        return before in self._words and before.kind in kinds

    def _take(self, token: Token) -> None:
        match token.kind:
            case "name" if not self._wants_a_term:
                self._take_word(token)  # as in "d6+2 wits vs 2d10"
            case "repeat":
                self._take_repeat(token)
            case "dice" | "name":
                self._take_term(token)
            case "number":
                self._take_number(token)
            case "sign":
                self._take_sign(token)
            case "bracket":
                self._take_bracket(token)
            case "modifier" | "keep" | "explode":
                self._take_modifier(token)
            case "advantage":
                side = self._side if _groups(self._side) else self._asked.dice
                self._advantages.append((token, side))
            case "versus" | "compare" | "threshold":
                self._take_test(token)
            case _:
                self._take_word(token)

    def _take_word(self, token: Token) -> None:
        if self._side and self._wants_a_term:
            raise self._unknown_name(token)
        self._words.append(token)

    def _take_term(self, token: Token) -> None:
        if not self._wants_a_term:
            raise _not_understood(self._typed(token))
        before, after = self._ahead(-1), self._ahead()
        if token.kind == "name":
            is_a_heading = not self._asked.dice and self._text.startswith(" - ", token.end)
            if is_a_heading:  # "Vow - d20" may only say what the roll is for
                raise _not_understood(self._typed(token, after))
            self._asked.tracks.append(fold(self._typed(token)))
        elif self._count_is_unsure(token) or (before.kind, before.end) == ("number", token.start):
            raise _not_understood(self._typed(before, token))
        elif after.text == "!" and after.start == token.end:  # as in "d6!p"
            raise _not_understood(self._typed(token, self._ahead(2)))
        self._side.append(_in_digits(token.text).replace(" ", "").replace("w", "d"))

    def _count_is_unsure(self, dice: Token) -> bool:
        """The number in `day 3 d20` or `+5 d20` need not be how many dice to roll."""
        before = self._ahead(-1)
        is_a_bonus = before.text in ("+", "-") and before.end == dice.start
        return " " in dice.text and (
            (self._follows_a_word() and before.text != "roll")
            or (is_a_bonus and not _groups(self._side))
        )

    def _take_repeat(self, token: Token) -> None:
        if self._follows_a_word():  # as in "knock 3 times"
            self._take_word(token)
        elif self._wants_a_term:
            raise _not_understood(self._typed(token))
        else:
            amount = _in_digits(token.text.replace("twice", "2")).split()[0].rstrip("x")
            self._asked.times *= int(amount)

    def _take_number(self, token: Token) -> None:
        after, is_first = self._ahead(), not self._asked.dice
        is_joined = after.start == token.end
        if is_first and self._is_a_count_of_rolls(token):
            self._asked.times, self._place = int(token.text), self._place + 1
        elif not self._wants_a_term or (is_first and after.kind not in ("sign", "versus")):
            self._words.append(token)
        elif is_first and after.text == "-" and self._follows_a_word():  # as in "day 3 - d20"
            raise _not_understood(self._typed(self._ahead(-1), after))
        elif re.fullmatch(r"[1-9]\d*\.\d00", token.text):  # a thousand, in much of the world
            raise _not_understood(token.text)
        elif is_joined and self._ends_a_target(after):
            self._side.append(token.text.replace(",", ""))
            self._place += 1
        elif after.text in dice_words.SCALES or (
            is_joined and re.fullmatch(r"[k%do]|[a-z]\d.*", after.text)  # o is a slip for 0
        ):
            raise _not_understood(self._typed(token, after))
        else:
            self._side.append(token.text.replace(",", ""))

    def _ends_a_target(self, mark: Token) -> bool:
        """The marks of `d100 <= 45%` and `d20 vs 15+` add nothing."""
        if not self._asked.test or self._asked.target:
            return False
        if mark.text == "%":
            return bool(dice_words.PERCENTILE.fullmatch(self._asked.dice[0]))
        return mark.text == "+" and self._asked.test in ("vs", ">=") and not self._ahead(2).text

    def _is_a_count_of_rolls(self, token: Token) -> bool:
        """`3x d6` and `3 x d6` are three rolls, and `10 x d6` is one roll multiplied."""
        after = self._ahead()
        if not token.text.isdecimal() or after.text not in ("x", "#", "times"):
            return False
        return after.text == "#" or after.start == token.end or int(token.text) < 10

    def _take_sign(self, token: Token) -> None:
        sign, before, after = (
            _SIGN_WORDS.get(token.text, token.text),
            self._ahead(-1),
            self._ahead(),
        )
        is_a_dash = sign == "-" and after.start != token.end
        if not self._asked.dice and self._words and self._words[-1] is before:
            if is_a_dash and not dice_words.NAMES_A_STAT.fullmatch(self._typed(before)):
                self._words.append(token)  # as in "attack - d20"
                return
            raise self._unknown_name(before)
        is_joined = self._follows_a_word() and before.end == token.start
        if is_joined and (sign, before.kind, after.kind) == ("-", "number", "word"):
            self._words.append(token)  # as in "10-foot pole"
        elif is_joined and (sign == "-" or before.kind == "number"):
            last = token if after.kind == "end" else after
            raise _not_understood(self._typed(before, last))  # as in "B-52" or "hp 10/12"
        elif self._term_follows():
            self._check_sign(token, sign)
            self._side.append(sign)
        elif self._typed(token) == "X" and after.kind == "end" and self._follows_a_word():
            self._words.append(token)  # as in "planet X"
        elif after.kind == "end" or self._wants_a_term:
            raise _not_understood(self._typed(self._tokens[0], token))
        elif self._starts_a_label(token) if is_a_dash else self._joins_words(sign):
            self._words.append(token)
        else:
            raise self._unknown_name(after)

    def _check_sign(self, token: Token, sign: str) -> None:
        """Refuses arithmetic that may belong to the label, or mean something else."""
        before, after = self._ahead(-1), self._ahead()
        is_a_sum = "+" in self._side or "-" in self._side
        if any(self._brackets) and _groups(self._asked.dice) and not self._wants_a_term:
            # `d20+5 (3 dex + 2 prof)` explains a bonus, and `d20 (+5)` gives one.
            is_unsure = after.kind != "dice" and (is_a_sum or before.text != "(")
        elif self._asked.target and not _groups(self._side) and self._follows_a_word():
            is_unsure = True  # the +2 of `d20 vs 15 climb +2` is hardly for the 15
        elif sign in ("+", "-"):  # as in "with my +1 sword"
            thing = self._ahead(2)
            is_a_thing = thing.kind == "word" and thing.text not in dice_words.AFTER_A_BONUS
            is_unsure = (
                before.text in dice_words.BEFORE_A_THING and after.kind == "number" and is_a_thing
            )
        elif before in self._words:  # `d8+3 fire /2` would halve only the 3
            is_in_label = after.kind == "name" or (sign, before.kind) == ("/", "number")
            is_unsure = is_a_sum or is_in_label or _is_few_times(token, after)
        else:  # `4d6kh3 x6` is how many ask for six scores
            is_unsure = (token.text, after.text) == ("x", "6") and bool(
                self._side and re.match(r"4d6[kd]", self._side[-1])
            )
        if is_unsure and sign == "*":
            raise RuleError(
                f"I cannot tell what “{self._typed(token, after)}” applies to. For several rolls, "
                "try 6x 4d6kh3. To multiply, try (d8+3)*2."
            )
        if is_unsure:
            raise RuleError(
                f"I cannot tell whether “{self._typed(token, after)}” changes the total. Put it "
                "straight after the dice or, if it is only a label, put # before it."
            )

    def _joins_words(self, sign: str) -> bool:
        """`hack / slash` is a label, and `damage x level` has lost a number."""
        rest = self._text[self._ahead().start :]
        return sign != "+" and self._follows_a_word() and not dice_words.NAMES_A_STAT.match(rest)

    def _starts_a_label(self, dash: Token) -> bool:
        """`d8 - the chase` has a label, and `d8 - wits` may have lost a number."""
        rest = self._text[self._ahead().start :]
        if dice_words.NAMES_A_ROLL.match(rest) or self._ahead().kind in ("phrase", "quoted"):
            return True
        if dice_words.NAMES_A_STAT.match(rest):
            return False
        is_long_dash = self._text[dash.start] in "–—"
        return is_long_dash or self._follows_a_word() or self._ahead(2).kind == "word"

    def _take_bracket(self, token: Token) -> None:
        if token.text == "(":
            self._brackets.append(not (self._wants_a_term and self._term_follows()))
            is_label = self._brackets[-1]
        else:
            is_label = self._brackets.pop() if self._brackets else self._follows_a_word()
        if is_label:
            self._take_word(token)
        else:
            self._side.append(token.text)

    def _take_modifier(self, token: Token) -> None:
        side = self._side if _groups(self._side) else self._asked.dice  # as in "5d10 t8 e10"
        groups = _groups(side)
        is_last_term = bool(groups) and groups[-1] == len(side) - 1
        if token.text.strip("!") == "":
            is_a_pool = is_last_term and not _is_one_die(side[-1])
            if self._follows_a_word() or not (is_last_term if side is self._side else is_a_pool):
                self._words.append(token)  # an exclamation
                return
        # Words such as "drop lowest" may speak of every group of dice, and not just the last.
        has_one_group = len(groups) == 1 or (is_last_term and token.kind == "modifier")
        if not has_one_group or (self._follows_a_word() and re.fullmatch(r"[kpe]\d+", token.text)):
            raise _not_understood(self._typed(token))
        modifier = _as_modifier(token)
        if modifier[0] in "kd" and _is_one_die(side[groups[-1]]):
            raise RuleError(
                f"“{self._typed(token)}” needs several dice of one kind, as in 2d20 keep highest. "
                "If it is only a label, put # before it."
            )
        side[groups[-1]] += modifier

    def _take_test(self, token: Token) -> None:
        if token.kind == "versus" and not (self._term_follows() and self._asked.dice):
            self._take_word(token)  # as in "vs the troll"
            return
        if token.text.startswith("dc") and dice_words.DAMAGE.fullmatch(self._asked.dice[0]):
            self._take_word(token)  # the DC of "8d6 fireball DC 15" is for another roll
            return
        if self._asked.test or self._wants_a_term:
            raise _not_understood(self._typed(token, self._tokens[-1]))
        self._side = self._asked.target
        if token.kind == "threshold":
            self._asked.test = "t"
            self._side.append(token.text[1:])
        elif token.kind == "versus":
            self._asked.test = "vs"
        elif self._term_follows():
            self._asked.test = _COMPARISONS.get(token.text, token.text)
        else:
            raise self._unknown_name(self._ahead() if self._ahead().kind == "word" else token)

    def _apply_advantage(self, dice: list[str]) -> None:
        said = [token for token, side in self._advantages if side is dice]
        if not said:
            return
        groups = _groups(dice)
        if len(groups) > 1:
            groups = [place for place in groups if dice[place].endswith("d20")]
        die = re.fullmatch(r"1?d(\d+|%)|2d(20)", dice[groups[0]]) if len(groups) == 1 else None
        test = self._asked.test if dice is self._asked.dice else ""
        # Games differ on whether a high d100 is good.
        if (
            die is None
            or len(said) > 1
            or (dice_words.PERCENTILE.fullmatch(die[0]) and test in ("", "vs"))
        ):
            raise RuleError(
                f"I cannot tell what “{self._typed(said[-1])}” does to those dice. Say "
                "which to keep, as in 3d6kh2 or 2d20kl1."
            )
        is_worse = bool(re.search(r"dis|dadv", said[0].text))
        keeps_low = is_worse != test.startswith("<")  # to roll under, the lower die is better
        dice[groups[0]] = f"2d{die[1] or die[2]}k{'l' if keeps_low else 'h'}1"

    def _unknown_name(self, token: Token) -> RuleError:
        if token.kind != "word":
            return _not_understood(self._typed(token))
        return RuleError(
            f"I cannot read “{clipped(self._typed(token), 80)}” as a number, so I rolled nothing. "
            "Type its number, or keep it as a meter with /track add. If it is only a label, put # "
            "before it."
        )

    def _typed(self, first: Token, last: Token | None = None) -> str:
        return self._text[first.start : max(first.end, (last or first).end)]

    def _runs(self, chosen: list[Token]) -> list[str]:
        """The chosen tokens as they were typed, in a piece for each unbroken run."""
        runs: list[list[Token]] = []
        for place, token in enumerate(self._tokens):
            if token in chosen and place and self._tokens[place - 1] in chosen:
                runs[-1].append(token)
            elif token in chosen:
                runs.append([token])
        return [self._typed(run[0], run[-1]) for run in runs]

    def _label_of(self, run: str) -> str:
        if re.fullmatch(r'["“„].*["”“]', run):
            return run[1:-1]
        label = _checked_label(run[1:-1] if re.fullmatch(r"\[[^\[\]]*\]", run) else run)
        for opens, closes in ("()", "[]"):  # the other of the pair stood around a part of the roll
            if opens not in label:
                label = label.lstrip(f"{closes} ")
                label = label if label.endswith((":)", ";)")) else label.rstrip(f"{closes} ")
            if closes not in label and not label.endswith(":("):
                label = label.rstrip(f"{opens} ")
        says_nothing = re.fullmatch(r"(?i)[/!]r|[/!]?roll(?: an?)?|[.`=]*", label)
        return "" if says_nothing else label


def _groups(side: list[str]) -> list[int]:
    """The places of the dice among an expression's pieces."""
    return [place for place, piece in enumerate(side) if "d" in piece]


def _is_one_die(piece: str) -> bool:
    return bool(re.match(r"1?d", piece))


def _is_few_times(sign: Token, number: Token) -> bool:
    """`attack x2` may be two attacks, where `gold x10` is multiplied."""
    return sign.text == "x" and number.text in ("2", "3", "4", "6")


def _in_digits(text: str) -> str:
    return " ".join(NUMBER_WORDS.get(word, word) for word in text.split())


def _as_modifier(token: Token) -> str:
    if token.kind != "keep":
        return "!" if token.kind == "explode" else token.text.replace(" ", "")
    words = _in_digits(token.text.replace("-", " "))
    amount = re.search(r"\d+", words)
    drops = words.startswith(("drop", "discard", "remov", "ignor"))
    says_low = re.search(r"low|wors|bottom", words)
    says_high = re.search(r"high|best|better|top", words)
    is_low = says_low or (drops and not says_high)
    return f"{'d' if drops else 'k'}{'l' if is_low else 'h'}{amount[0] if amount else 1}"
