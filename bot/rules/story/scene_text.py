"""What a scene's card says."""

from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Part, Structure
from bot.rules.state.game import Game, Story
from bot.rules.state.tasks import Frame
from bot.rules.state.values import Line, counted, lines
from bot.rules.story import pieces
from bot.rules.systems.calypso import ledger

Lines = tuple[Line, ...]


def describe(rulebook: Rulebook, game: Game, frame: Frame) -> tuple[str, Lines, Lines]:
    """A frame's title, its text, and its help with play."""
    structure, story = ledger.structure_of(rulebook, game), game.running_story
    scripts = pieces.scripts(rulebook, game, frame)
    # An opening sets the mood by itself, so its part adds only what was rolled.
    passages = (
        passage
        for script in scripts
        for passage in script.passages
        if passage.slots or not (frame.opening and isinstance(script, Part))
    )
    text = lines(*pieces.read(rulebook, game, frame, passages))
    if frame.subject == "enemy":
        return structure.enemy_name, text, ()

    part, rolled = structure.part(story.part), ledger.scene_type(structure, frame)
    name = part.name if part else "The Beginning" if frame.opening else ""
    if frame.subject == "epilogue":
        name, text, checklist = "Epilogue", *_epilogue(structure, story)
    elif ledger.is_interlude(structure, frame):
        name = "Interlude"
        coming = f"The dice call for a pause before {part.name}." if rolled and part else ""
        text = lines(coming or "A pause for breath.")
        checklist = lines("Nothing is scored here, and time may mend what it can.")
    elif part:
        kind = f"{rolled.meaning} ({rolled.name})" if rolled else ""
        heading = " · ".join(filter(None, (part.act, kind)))
        text = lines(heading, *text, ("Show", part.show), ("Then continue", part.go_on))
        checklist = _checklist(story, part, interrupt=bool(rolled and rolled.interrupt))
    else:
        checklist = ()
    if frame.opening:
        checklist += lines("Write what happens, below. When success is in doubt, Strive.")
    subtitle = ": ".join(filter(None, (name, frame.title)))
    return " · ".join(filter(None, (f"Scene {story.scene}", subtitle))), text, checklist


def event_of(rulebook: Rulebook, game: Game, frame: Frame) -> str:
    part = ledger.structure_of(rulebook, game).part(game.running_story.part)
    told = pieces.read(rulebook, game, frame, part.passages if part else ())
    return next((line.text for line in told if line.label), "")


def _checklist(story: Story, part: Part, *, interrupt: bool) -> Lines:
    event, core = ("☑" if done else "☐" for done in (story.event_done, story.core_done))
    if part.show:
        return lines(f"{event} Write it, then press Shown")
    return lines(
        ("Remember", part.reminder),
        f"{event} What must happen",
        f"{core} The Core roll, which counts toward your ending" + " (-1 here)" * interrupt,
    )


def _epilogue(structure: Structure, story: Story) -> tuple[Lines, Lines]:
    points = ledger.to_spend(structure, story)
    left = max(points - len(story.outcomes), 0)
    unit = ("Coin", "Coin") if structure.ledger == "coin" else ("True die", "True dice")
    unpaid = max(story.debt - story.coin, 0)
    text = lines(
        structure.epilogue,
        ledger.standing(structure, story),
        ("Loose end", f"{unpaid} Debt is never paid" if unpaid else ""),
        *(("True", outcome) for outcome in story.outcomes),
    )
    if not structure.outcomes:
        return text, ()
    if not left:
        return text, lines("Nothing is left to spend. The rest stays unknown.")
    return text, lines(
        f"{counted(left, *unit)} to spend. Each makes one outcome true.",
        ledger.how_earned(structure, story),
    )
