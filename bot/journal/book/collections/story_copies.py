"""A story of an anthology as JSON, which is how the copy that its authors agreed to is stored."""

import json
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from bot.journal.book.collections.anthology import Story
from bot.journal.book.model import Aside, Chapter, DateLine, Signpost
from bot.journal.entries import Prose

_PROSE: dict[str, type[Prose]] = {"date": DateLine, "signpost": Signpost, "prose": Prose}
_UNPRINTED = {"with_asides", "hidden", "caption", "pasted", "fingerprint"}


def dumped(story: Story) -> str:
    return _Copier().dumped(story)


def loaded(text: str) -> Story:
    return _Copier().loaded(text)


class _Copier:
    def __init__(self) -> None:
        self._aside, self._chapter = TypeAdapter(Aside), TypeAdapter(Chapter)

    def dumped(self, story: Story) -> str:
        parts = {
            "opening": self._chapter_out(story.opening),
            "chapters": list(map(self._chapter_out, story.chapters)),
            "back_matter": list(map(self._chapter_out, story.back_matter)),
        }
        return json.dumps(vars(story) | parts)

    def loaded(self, text: str) -> Story:
        data = json.loads(text)
        return Story(
            self._chapter_in(data["opening"]),
            list(map(self._chapter_in, data["chapters"])),
            list(map(self._chapter_in, data["back_matter"])),
            data["language"],
            data["has_endnotes"],
            tuple(data["authors"]),
            tuple(data["sources"]),
        )

    def _chapter_out(self, chapter: Chapter) -> dict[str, Any]:
        entries = [replace(each, hero=None) for each in chapter.entries]
        bare = replace(chapter, passages=[], entries=entries)
        data: dict[str, Any] = self._chapter.dump_python(bare, mode="json", exclude_defaults=True)
        return data | {"passages": list(map(self._passage_out, chapter.passages))}

    def _chapter_in(self, data: dict[str, Any]) -> Chapter:
        chapter = self._chapter.validate_python(data | {"passages": []})
        chapter.passages = [self._passage_in(*each) for each in data["passages"]]
        return chapter

    def _passage_out(self, passage: Prose | Aside) -> tuple[str, Any]:
        if isinstance(passage, Aside):
            return "aside", self._aside.dump_python(passage, mode="json")
        kind = next(name for name, each in _PROSE.items() if isinstance(passage, each))
        return kind, passage.model_dump(mode="json", exclude=_UNPRINTED, exclude_defaults=True)

    def _passage_in(self, kind: str, data: Any) -> Prose | Aside:
        if kind == "aside":
            return self._aside.validate_python(data)
        return _PROSE[kind].model_validate(data)
