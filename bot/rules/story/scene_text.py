"""What a scene's card says."""

from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.shapes import Part
from bot.rules.engine.system import Lines
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame
from bot.rules.state.values import lines
from bot.rules.story import frames, pieces


def describe(rulebook: Rulebook, game: Game, frame: Frame) -> tuple[str, Lines, Lines]:
    """A frame's title, its text, and its help with play."""
    structure, story = frames.structure_of(rulebook, game), game.running_story
    hooks = rulebook.system(game).scenes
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

    part, rolled = structure.part(story.part), frames.scene_type(structure, frame)
    name = "The Beginning" if frame.opening else ""
    if part:
        name = part.name
    if frame.subject == "epilogue":
        added, checklist = hooks.epilogue_text(rulebook, game)
        name, text = "Epilogue", lines(structure.epilogue, *added)
    elif frames.is_interlude(structure, frame):
        name = hooks.rest_name(rulebook, game)
        when = "during" if story.part_begun else "before"
        coming = f"The dice call for a pause {when} {part.name}." if rolled and part else ""
        text = lines(coming or "A pause for breath.")
        checklist = lines(hooks.interlude_aid)
    elif part:
        kind = f"{rolled.meaning} ({rolled.name})" if rolled else ""
        heading = " · ".join(filter(None, (part.act, kind)))
        text = lines(heading, *text, ("Show", part.show), ("Then continue", part.go_on))
        checklist = hooks.checklist(rulebook, game, frame, part)
    else:
        checklist = ()
    if frame.opening:
        checklist += lines(hooks.opening_aid)
    subtitle = ": ".join(filter(None, (name, frame.title)))
    return " · ".join(filter(None, (f"Scene {story.scene}", subtitle))), text, checklist


def event_of(rulebook: Rulebook, game: Game, frame: Frame) -> str:
    part = frames.structure_of(rulebook, game).part(game.running_story.part)
    told = pieces.read(rulebook, game, frame, part.passages if part else ())
    return next((line.text for line in told if line.label), "")


def checkbox(done: bool) -> str:
    return "☑" if done else "☐"
