"""Reading a move: its trigger, what it rolls, and its outcomes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.content.games.datasworn import ids
from bot.content.games.datasworn.conventions import conventions
from bot.content.games.datasworn.index import Index
from bot.content.games.datasworn.offers import Setting, distinct, marked, offers_in
from bot.content.games.datasworn.package import Part, words_of
from bot.content.games.datasworn.sheet import legacy_name
from bot.content.games.datasworn.text import BULLET, one_line, plain
from bot.rules.engine.game_file.moves import ACTION, PROGRESS, Move, Offer, Outcome, Use
from bot.rules.engine.game_file.sheet import LONGEST_TEXT
from bot.rules.state.names import among, fold
from bot.rules.state.values import NAME_LIMIT, SENTENCE_LIMIT, RuleError, capitalised, clipped

ROLLS = {"action_roll": ACTION, "progress_roll": PROGRESS, "special_track": PROGRESS, "no_roll": ""}
_OUTCOMES = {"strong": "Strong hit", "weak": "Weak hit", "miss": "Miss"}
_FIRST_OUTCOME = re.compile(
    r"\b(On|For each) (an? )?[_*]{0,2}(strong hit|weak hit|hit|miss)(?![a-z])"
)
_LEAD = re.compile(r"\AOn an? (strong hit|weak hit|miss), (?!or\b)")
_MOST_WAYS = 15


def track_kind(part: Part) -> str:
    return one_line(part.child("tracks").raw("category"), NAME_LIMIT)


def category_of(move_id: str) -> str:
    return "".join(move_id.split("/")[1:2])


def trigger_of(part: Part) -> str:
    """Return the Markdown of a move without its outcomes."""
    text = part.raw("text") or part.child("trigger").raw("text")
    found = _FIRST_OUTCOME.search(text) if ROLLS.get(part.raw("roll_type")) else None
    return text[: found.start()] if found else text


def read_move(part: Part, move_id: str, index: Index, holder: Setting | None = None) -> Move:
    """Read a move of the game or, with a `holder`, of an asset."""
    roll = ROLLS.get(part.raw("roll_type"))
    if roll is None or not part.raw("name"):
        raise RuleError("That is no move.")
    using = uses_of(part, index) if roll else ()
    is_on_a_track = part.raw("roll_type") == "progress_roll"
    setting = replace(
        holder or Setting(kind=track_kind(part) or index.track_kinds.get(category_of(move_id))),
        move=move_id,
        rolls_a_track=is_on_a_track,
        legacy=using[0].of[0] if roll == PROGRESS and using and using[0].of else "",
        tables=tuple(index.tables.within(part)),
    )
    trigger = trigger_of(part)
    found = offers_in(marked(trigger, index, setting.tables), index, setting)
    outcomes = tuple(_outcomes(part, index, setting)) if roll else ()
    before = [o for o in found if roll and (o.track or o.asset_meter or o.progress)]
    offers = [o for o in found if not roll or o.new_track]
    if not any(offer.table for outcome in outcomes for offer in outcome.offers):
        suggested = filter(None, map(index.tables.of, part.texts("suggestions")))
        offers += (Offer(table=name) for name in (*setting.tables, *suggested))
    folder = part.parent.name.removesuffix(" Moves") if part.parent else None
    return Move(
        id=move_id,
        name=part.name,
        group=holder.asset if holder else folder or None,
        text=plain(f"{trigger}\n{_afterword(part, outcomes)}"),
        roll=roll,
        using=() if is_on_a_track else using,
        kind=track_kind(part) or None if is_on_a_track else None,
        burns=roll != ACTION or _allows_burning(part, trigger),
        outcomes=outcomes,
        before=tuple(distinct(each.but(then="", choose=0) for each in before)),
        offers=tuple(distinct(offers)),
        aids=not roll and bool(conventions().aids.search(trigger.lower())),
        shares_reward=any(conventions().shares_reward.search(o.text.lower()) for o in outcomes),
        credit=part.credit,
    )


def _allows_burning(part: Part, trigger: str) -> bool:
    """Schema 0.0.10 has no field for this, so the words count too."""
    is_forbidden = conventions().no_burning.search(trigger.lower())
    return part.data.get("allow_momentum_burn") is not False and not is_forbidden


def _afterword(part: Part, outcomes: tuple[Outcome, ...]) -> str:
    """Return a last paragraph that follows the outcomes, and that none of them repeats."""
    earlier, _, last = part.text("text").rpartition("\n")
    if not (outcomes and _FIRST_OUTCOME.search(earlier)) or _FIRST_OUTCOME.search(last):
        return ""
    is_told = any(last[:40] in each.text for each in outcomes)
    return "" if is_told or last.startswith(BULLET) else last


def _outcomes(part: Part, index: Index, setting: Setting) -> Iterator[Outcome]:
    earlier: dict[str, Outcome] = {}
    for on, name in _OUTCOMES.items():
        markdown = part.child("outcomes").child(name.lower().replace(" ", "_")).raw("text")
        if not markdown:
            raise RuleError("That move lacks an outcome.")
        text = capitalised(_LEAD.sub("", plain(markdown)))
        offers = offers_in(marked(markdown, index, setting.tables), index, setting)
        like = conventions().like_another.search(text.lower())
        if other := like and earlier.get(like["on"] or ("weak" if on == "miss" else "strong")):
            offers = [*(each for each in other.offers if not each.match), *offers]
            text = clipped(f"{text}\n{other.name}: {other.text}", LONGEST_TEXT)
        offers = distinct(_at_their_rank(offers, plain(markdown).lower(), earlier))
        earlier[on] = Outcome(on=on, name=name, text=text, offers=tuple(offers))
        yield earlier[on]


def _at_their_rank(offers: list[Offer], text: str, earlier: dict[str, Outcome]) -> list[Offer]:
    """Lower an outcome's reward by one rank if it says so. The full one may stay as a choice."""
    if not conventions().rank_lower.search(text):
        return offers
    above = [each for outcome in earlier.values() for each in outcome.offers if each.by_rank]
    rewards = [each for each in offers if each.by_rank] or above
    lowered = [each.but(by_rank=(0, *each.by_rank[:-1])) for each in rewards]
    if conventions().full_reward.search(text):
        lowered = [each.but(choose=1) for each in (*lowered, *rewards)]
    return [*lowered, *(each for each in offers if not each.by_rank)]


def uses_of(part: Part, index: Index) -> tuple[Use, ...]:
    """Return the ways to roll a move, or those that an ability adds to one."""
    found: list[Use] = []
    for condition in part.child("trigger").children("conditions")[:_MOST_WAYS]:
        when, method = one_line(condition.raw("text"), SENTENCE_LIMIT), condition.raw("method")
        options = condition.children("roll_options")[:_MOST_WAYS]
        uses = [use for option in options for use in _uses(option, when, index)]
        if method in ("highest", "lowest") and len(uses) > 1:
            if all(use.of for use in uses):
                names = tuple({fold(use.of[0]): use.of[0] for use in uses}.values())
                uses = [Use(of=names, lowest=method == "lowest", when=when)]
            else:
                uses = [use.but(when=when or f"if it is the {method}") for use in uses]
        found += uses
    return tuple(dict.fromkeys(found))[:_MOST_WAYS]


def _uses(option: Part, when: str, index: Index) -> Iterator[Use]:
    using = option.raw("using")
    if using == "custom":
        yield Use(value=option.number("value"), name=option.name, when=when)
    elif using in ("asset_control", "attached_asset_control"):
        kinds = tuple(filter(None, map(_asset_kind, option.texts("assets"))))
        kinds = conventions().given if using.startswith("attached") else kinds
        yield Use(asset_meter=words_of(option.raw("control")), kinds=kinds, when=when)
    elif using == "asset_option":
        for choice in _choices(option, option.raw("option"))[:_MOST_WAYS]:
            if choice.raw("using") != using:
                yield from _uses(choice, when or f"if you chose {choice.name}", index)
    else:
        name = words_of(option.raw(using)) or legacy_name(using)
        if among(name, index.sheet.stats.names) or index.number(name):
            yield Use(of=(index.number(name) or name,), when=when)
        elif using != "progress_track":
            index.notes.add("Left out: rolling with {}, which is not on the sheet.", f"“{name}”")


def _asset_kind(pattern: str) -> str:
    """Return the asset, or the kind of asset, that an id with wildcards stands for."""
    named = [step for step in ids.key_of(pattern).split("/")[1:] if "*" not in step]
    return words_of(named[-1]) if named else ""


def _choices(part: Part | None, key: str) -> list[Part]:
    """Return the choices of an option of the asset that this part is in."""
    while part and not part.child("options").child(key).data:
        part = part.parent
    return part.child("options").child(key).children("choices") if part else []
