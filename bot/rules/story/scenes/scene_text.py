"""What a scene's card says."""

from bot.rules.engine.data.plain_words import plainly
from bot.rules.engine.data.shapes import Part, Passage
from bot.rules.engine.data.wording import number_for, one_of, with_words
from bot.rules.engine.reports.facts import SceneFacts
from bot.rules.engine.rulebook import Rulebook
from bot.rules.engine.system import Lines
from bot.rules.state import roles
from bot.rules.state.game import Game
from bot.rules.state.tasks import Frame
from bot.rules.state.values import Line, capitalised, lines
from bot.rules.story.scenes import frames, piece_text, scripts
from bot.rules.story.sequels import RETURNING


def describe(rulebook: Rulebook, game: Game, frame: Frame) -> tuple[str, Lines, Lines]:
    """Return a frame's title, its text, and its help with play."""
    structure, story = frames.structure_of(rulebook, game), game.running_story
    hooks, text = rulebook.system(game).scenes, _passages(rulebook, game, frame)
    if frame.subject == "enemy":
        return capitalised(structure.enemy_name), text, ()
    part, rolled = structure.part(story.part), frames.scene_type(structure, frame)
    if frame.subject == "epilogue":
        added, checklist = hooks.epilogue_text(rulebook, game)
        text = lines(structure.epilogue, *added)
    elif frames.is_interlude(structure, frame):
        coming = ""
        if rolled and part:
            when = "during" if story.part_begun else "before"
            coming = (
                f"The dice call for a pause {when} {part.name}. Reroll or pick can change that."
            )
        text = lines(_interlude(rulebook, game))
        checklist = lines(coming, hooks.interlude_aid)
    elif part:
        kind = f"{rolled.meaning} ({rolled.name})" if rolled else ""
        stage = Line(text=" · ".join(filter(None, (part.act, kind))), role=roles.STAGE)
        text = lines(stage, *text, ("Show", part.show), ("Then continue", part.go_on))
        checklist = hooks.checklist(rulebook, game, frame, part)
    else:
        checklist = ()
    if frame.opening:
        checklist += lines(hooks.how_to_begin(rulebook, game))
    title = facts_of(rulebook, game, frame).title
    return title, _in_plain_words(rulebook, text), _in_plain_words(rulebook, checklist)


def _in_plain_words(rulebook: Rulebook, text: Lines) -> Lines:
    return tuple(line.but(label=plainly(rulebook, line.label)) for line in text)


def facts_of(rulebook: Rulebook, game: Game, frame: Frame) -> SceneFacts:
    structure, story = frames.structure_of(rulebook, game), game.running_story
    if frame.subject == "epilogue":
        stage = "Epilogue"
    elif frames.is_interlude(structure, frame):
        stage = rulebook.system(game).scenes.rest_name(rulebook, game)
    elif part := structure.part(story.part):
        stage = part.name
    else:
        stage = "The Beginning" if frame.opening and not (frame.is_a_turn and frame.title) else ""
    is_the_epilogue = frame.subject == "epilogue"
    return SceneFacts(
        number=story.scene,
        stage=stage,
        name=frame.title,
        is_the_epilogue=is_the_epilogue,
        is_a_turn=frame.is_a_turn and bool(frame.title or frame.opening),
    )


def event_of(rulebook: Rulebook, game: Game, frame: Frame) -> str:
    part = frames.structure_of(rulebook, game).part(game.running_story.part)
    told = piece_text.read(rulebook, game, frame, part.passages if part else ())
    return next((line.text for line in told if line.label), "")


def held_back(rulebook: Rulebook, game: Game, frame: Frame) -> Lines:
    """Return the lines that an opening keeps behind a button."""
    text = _passages(rulebook, game, frame) if frame.opening else ()
    return _in_plain_words(rulebook, tuple(line for line in text if line.role == roles.ON_REQUEST))


def checkbox(done: bool) -> str:
    return "☑" if done else "☐"


def _passages(rulebook: Rulebook, game: Game, frame: Frame) -> Lines:
    """Return a frame's prose, then its labelled lines. An opening includes the enemy's."""
    passages = (
        passage
        for script in scripts.scripts(rulebook, game, frame)
        for passage in script.passages
        if passage.label or not isinstance(script, Part) or _sets_the_mood(game, frame, passage)
    )
    text = piece_text.read(rulebook, game, frame, passages)
    if frame.opening and (who := game.running_story.known.get(RETURNING)):
        said = one_of(rulebook.sentences["sequel"].texts, frame.wording)
        text += lines(with_words(said, {"who": who}))
    if frame.opening and (enemy := frames.enemy_frame(game)):
        text += _passages(rulebook, game, enemy)
    return lines(*sorted(text, key=lambda line: bool(line.label)))


def _sets_the_mood(game: Game, frame: Frame, passage: Passage) -> bool:
    """Say whether to show a part's prose: in its first scene, and in an opening only if rolled."""
    return bool(passage.slots) if frame.opening else not game.running_story.part_begun


def _interlude(rulebook: Rulebook, game: Game) -> str:
    texts = rulebook.sentences["interlude"].texts
    first = number_for(game.running_story.scenario, game.heroes[0].name)
    return texts[(first + game.running_story.interludes) % len(texts)]
