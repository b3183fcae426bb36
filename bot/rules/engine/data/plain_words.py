"""The everyday words that a scene's card uses in place of a rulebook's terms."""

from bot.rules.engine.rulebook import Rulebook


def plainly(rulebook: Rulebook, label: str) -> str:
    """Return the glossary's plain words for a label, or the label itself if it has none.

    Scenarios and packs keep the rulebook's terms, so one that was written earlier gains too.
    """
    found = (term.plainly for term in rulebook.terms.values() if term.name == label)
    return next(found, "") or label
