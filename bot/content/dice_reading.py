"""Reading the whole of a /roll. Whatever could change a total is counted or refused."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.content import dice_tokens
from bot.content.dice_grammar import EXAMPLE
from bot.content.dice_tokens import Token
from bot.rules.state.names import fold
from bot.rules.state.values import SENTENCE_LIMIT, RuleError, clipped

MOST_ROLLS = 20
_COMMENT = re.compile(r"#(?! ?\(?\d*[dDwW][\d%fF])|(?<!\d)(?<!\d )#")
_COINS = re.compile(
    r"(?i)(?:(?:flip|toss) )?(?:an? |(\d{1,2}) ?x? ?)?coins?(?: (?:flip|toss)e?s?)?\b"
)
_SIGN_WORDS = {"plus": "+", "minus": "-", "times": "*", "x": "*", "divided by": "/"}
_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_COMPARISONS = {"≤": "<=", "≥": ">=", "=<": "<=", "=>": ">="}
# Left among the words of a label, any of these would have been meant to change the roll.
_DICE_TALK = re.compile(
    r"\d ?[dw]\d|\b[dw]\d|\dk\b|[-+*/^=%<>&] ?\(?\d|\d ?[+*/^%]|\d-\d|\b0\d\d\b"
    r"|\b(?:k[hl]?|d[hl]|p[hl]?|r[roa]?|i?e|m[ia]|min|max|c[sf]|[fbt])\d+\b"
    r"|\b(?:keep|drop|add|subtract|less|min|max|minimum|maximum|under|over|above|below|best)"
    r" (?:of )?\d|\b(?:re-?roll\w*|explod\w+) (?:on |all |any )?(?:\d|ones|sixes|tens)"
    r"|\d or (?:more|less|higher|lower|better|under|over)\b|\b(?:plus|minus) (?:one|two|three)\b"
    r"|^(?:re-?roll|explod\w+|highest|lowest|keep|drop|half|halved?|doubled?|twice|plus|minus)$"
    r"|^(?:plus|minus|times) \w+$|\bround(?:ed)? up$|^\d+$"
)
_NAMES_A_STAT = re.compile(r"[A-Z]{2,4}\b|\S+ (?:mod|modifier|bonus|penalty|score)\b")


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
    comment = _COMMENT.search(text)
    rolled, said = (text[: comment.start()], text[comment.end() :]) if comment else (text, "")
    found = list(dice_tokens.with_names(dice_tokens.tokens(rolled), rolled, names))
    if any(token.kind == "dice" for token in found):
        asked = [_Reader(rolled, part).read() for part in _parts(found)]
    elif coins := _COINS.match(rolled):
        label = _checked_label(rolled[coins.end() :])
        asked = [Asked(coins=max(int(coins[1] or 1), 1), typed=coins[0], label=label)]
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
    label = text.strip(" :,;-–—")
    if talk := _DICE_TALK.search(dice_tokens.plain(label)):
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
        self._advantages: list[Token] = []
        self._brackets: list[bool] = []  # for each open one, whether it belongs to the label

    def read(self) -> Asked:
        while self._place < len(self._tokens):
            self._take(self._tokens[self._place])
            self._place += 1
        if self._wants_a_term:
            raise _not_understood(self._typed(self._tokens[0], self._tokens[-1]))
        self._apply_advantage()
        rolled = [token for token in self._tokens if token not in self._words]
        self._asked.typed = " ".join(self._runs(rolled))
        labels = (self._label_of(run) for run in self._runs(self._words))
        self._asked.label = ", ".join(filter(None, labels))
        return self._asked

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
        return self._ahead(-1) in self._words and self._ahead(-1).kind in ("word", "number")

    def _take(self, token: Token) -> None:
        match token.kind:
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
                self._advantages.append(token)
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
        is_spaced = token.kind == "dice" and " " in token.text
        if is_spaced and self._follows_a_word() and self._ahead(-1).text != "roll":
            raise _not_understood(self._typed(self._ahead(-1), token))  # as in "day 3 d20"
        if token.kind == "name":
            self._asked.tracks.append(fold(self._typed(token)))
        self._side.append(token.text.replace(" ", "").replace("w", "d"))

    def _take_number(self, token: Token) -> None:
        after, is_first = self._ahead(), not self._asked.dice
        if is_first and self._is_a_count_of_rolls(token):
            self._asked.times, self._place = int(token.text), self._place + 1
        elif after.text == "times" and self._ahead(2).kind == "end" and not self._follows_a_word():
            if self._wants_a_term or not token.text.isdecimal():
                raise _not_understood(self._typed(token, after))
            self._asked.times, self._place = self._asked.times * int(token.text), self._place + 1
        elif not self._wants_a_term or (is_first and after.kind not in ("sign", "versus")):
            self._words.append(token)
        elif is_first and after.text == "-" and self._follows_a_word():  # as in "day 3 - d20"
            raise _not_understood(self._typed(self._ahead(-1), after))
        elif re.fullmatch(r"[1-9]\d*\.\d00", token.text):  # a thousand, in much of the world
            raise _not_understood(token.text)
        elif after.start == token.end and re.fullmatch(r"[k%]|[a-z]\d.*|d", after.text):
            raise _not_understood(self._typed(token, after))
        else:
            self._side.append(token.text.replace(",", ""))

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
            if is_a_dash and not _NAMES_A_STAT.fullmatch(self._typed(before)):
                self._words.append(token)  # as in "attack - d20"
                return
            raise self._unknown_name(before)
        if sign == "-" and self._follows_a_word() and before.end == token.start:
            raise _not_understood(self._typed(before, after))  # as in "B-52"
        if self._term_follows():
            self._side.append(sign)
        elif after.kind == "end" or self._wants_a_term:
            raise _not_understood(self._typed(self._tokens[0], token))
        elif self._starts_a_label(token) if is_a_dash else sign != "+" and self._follows_a_word():
            self._words.append(token)
        else:
            raise self._unknown_name(after)

    def _starts_a_label(self, dash: Token) -> bool:
        """`d8 - the chase` has a label, and `d8 - wits` may have lost a number."""
        if _NAMES_A_STAT.match(self._text[self._ahead().start :]):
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
        groups = [place for place, piece in enumerate(self._side) if "d" in piece]
        is_last_term = bool(groups) and groups[-1] == len(self._side) - 1
        if token.text.strip("!") == "" and not (is_last_term and not self._follows_a_word()):
            self._words.append(token)  # an exclamation
        elif is_last_term or len(groups) == 1:
            self._side[groups[-1]] += _as_modifier(token)
        else:
            raise _not_understood(self._typed(token))

    def _take_test(self, token: Token) -> None:
        if token.kind == "versus" and not (self._term_follows() and self._asked.dice):
            self._take_word(token)  # as in "vs the troll"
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

    def _apply_advantage(self) -> None:
        if not self._advantages:
            return
        dice = self._asked.dice
        groups = [place for place, piece in enumerate(dice) if "d" in piece]
        if len(groups) > 1:
            groups = [place for place in groups if dice[place].endswith("d20")]
        die = re.fullmatch(r"1?d(\d+|%)|2d(20)", dice[groups[0]]) if len(groups) == 1 else None
        if die is None or len(self._advantages) > 1:
            raise RuleError(
                f"I cannot tell what “{self._typed(self._advantages[-1])}” does to those dice. Say "
                "which to keep, as in 3d6kh2 or 2d20kl1."
            )
        dice[groups[0]] = (
            f"2d{die[1] or die[2]}k{'l' if 'dis' in self._advantages[0].text else 'h'}1"
        )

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
        return "" if label in ("(", ")") or label.lower() == "roll" else label


def _as_modifier(token: Token) -> str:
    if token.kind != "keep":
        return "!" if token.kind == "explode" else token.text
    words = [_NUMBER_WORDS.get(word, word) for word in token.text.split()]
    amount = next((word for word in words if word.isdecimal()), "1")
    drops = words[0].startswith(("drop", "discard"))
    says_low = any(word in ("lowest", "low", "worst", "bottom") for word in words)
    says_high = any(word in ("highest", "high", "best", "top") for word in words)
    is_low = says_low or (drops and not says_high)
    return f"{'d' if drops else 'k'}{'l' if is_low else 'h'}{amount}"
