"""Fetching the text files and pictures that came with a message, before their links expire."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import PurePath

import discord

from bot.content.files import pictures
from bot.content.files.decoding import is_a_text_file
from bot.content.files.pictures import PictureFile, UnusablePicture
from bot.journal.entries import Prose
from bot.journal.manuscripts import word
from bot.journal.markup import spoilers
from bot.journal.markup.asides import with_asides_hidden
from bot.play.allowance import NoRoom, Room, size_of_text
from bot.play.journal import pastes
from bot.play.journal.messages import ThreadMessage, is_only_an_aside
from bot.play.worker.process import FOR_A_FILE, off_the_loop
from bot.rules.state.pictures import Picture
from bot.rules.state.values import RuleError, listed
from bot.ui import errors
from bot.ui.controller import Controller
from bot.ui.files.reading import read_in_the_helper
from bot.ui.files.received import is_a_spoiler, name_of
from bot.ui.responder import NETWORK_FAULTS

TEXT_LIMIT = 256 * 2**10
TEXT_LIMIT_IN_ALL = 512 * 2**10
_PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".bmp", ".avif", ".heic", ".heif")
_HELPER_DIED = "I could not read it, and will try again. A smaller copy may work"
_HOST_FAULT = "the machine that I run on had a fault. I will try again soon"


class _LeftOut(Exception):
    """A file is left out of the journal. The text says why, and what to do next."""


def files_of(message: discord.Message) -> list[discord.Attachment]:
    forwarded = (file for each in message.message_snapshots for file in each.attachments)
    return [*message.attachments, *forwarded]


def is_text(file: discord.Attachment) -> bool:
    return is_a_text_file(name_of(file))


def _is_a_picture(file: discord.Attachment) -> bool:
    by_name = PurePath(name_of(file)).suffix.lower() in _PICTURE_ENDINGS
    return by_name or (file.content_type or "").startswith("image/")


@dataclass
class Fetch:
    """The work of reading one message's files."""

    controller: Controller
    old: Prose  # what the journal has of it already
    room: Room
    stored: frozenset[str] = frozenset()  # pictures that take no more room
    kept: frozenset[str] = frozenset()  # and likewise text files
    is_private: bool = False  # only the player will read the notices
    notices: list[str] = field(default_factory=list)
    _texts: list[str] = field(default_factory=list)
    _pictures: list[Picture] = field(default_factory=list)
    _files: list[PictureFile] = field(default_factory=list)

    async def read(self, message: discord.Message, seen: ThreadMessage) -> ThreadMessage:
        left_out, to_retry, named_only = [], [], []
        for file in files_of(message):
            try:
                if await self._add(file):
                    continue
                named_only.append(file)
            except _LeftOut as reason:
                self._notice(file, str(reason))
            except NoRoom as full:
                self._notice(file, self._why_it_does_not_fit(full))
            except RuleError:  # its helper died, which may be no fault of the file's
                to_retry.append(file)
                self._notice(file, _HELPER_DIED)
            except NETWORK_FAULTS as error:
                to_retry.append(file)
                if not isinstance(error, discord.NotFound):  # its message has just been deleted
                    self._notice(file, "I could not fetch it. I will try again soon")
            except OSError as error:
                errors.log_fault(error)
                to_retry.append(file)
                self._notice(file, _HOST_FAULT)
            left_out.append(file)
        pasted = tuple(f.id for f in files_of(message) if is_text(f) and f not in left_out)
        if self._texts or self._pictures or not is_only_an_aside(seen):
            self._tell_of(named_only)
        said = seen.prose.but(
            text=spoilers.joined((seen.prose.whole, *self._texts)),
            with_asides="",
            hidden=(),
            caption=seen.prose.whole if pasted else "",
            pasted=pasted,
            pictures=tuple(self._pictures),
            attachments=tuple(map(name_of, left_out)),
        )
        prepared = await self._prepared(message, said)
        if prepared is None:
            return seen  # it still lacks its files, so they are tried again
        prose, edit = prepared
        return replace(
            seen,
            prose=prose,
            edit=edit,
            files=tuple(self._files),
            lacks_files=bool(to_retry),
            lacks_words=any(map(is_text, to_retry)),
        )

    async def _prepared(
        self, message: discord.Message, said: Prose
    ) -> tuple[Prose, pastes.Edit | None] | None:
        """Hide a message's asides. If the helper fails at that, give notice and return None."""
        if not self._texts:
            return with_asides_hidden(said), None
        try:
            async with self.controller.decoders:
                return await off_the_loop(partial(pastes.prepared, self.old, said), FOR_A_FILE)
        except RuleError:
            reason = _HELPER_DIED
        except OSError as error:
            errors.log_fault(error)
            reason = _HOST_FAULT
        for file in files_of(message):
            if file.id in said.pasted:
                self._notice(file, reason)
        return None

    async def _add(self, file: discord.Attachment) -> bool:
        if is_text(file):
            text = await _text_of(self.controller, file)
            if sum(map(len, (*self._texts, text))) > TEXT_LIMIT_IN_ALL:
                raise _LeftOut("its message has too much other text. Send it by itself")
            self.room.take(0 if name_of(file) in self.kept else size_of_text(text))
            self._texts.append(spoilers.hidden(text) if is_a_spoiler(file) else text)
            return True
        name = next((p.file for p in self.old.pictures if p.attachment_id == file.id), None)
        if name is None and self.room.allowance.pictures is not None and _is_a_picture(file):
            name = await self._new_picture(file)
        if name:
            alt, spoiler = file.description or "", is_a_spoiler(file)
            self._pictures.append(
                Picture(file=name, alt=alt, spoiler=spoiler, attachment_id=file.id)
            )
        return bool(name)

    async def _new_picture(self, file: discord.Attachment) -> str:
        if file.size > pictures.FILE_LIMIT:
            raise _LeftOut(f"it is over {pictures.FILE_LIMIT >> 20} MB. Send a smaller copy")
        try:
            prepared = await read_in_the_helper(self.controller, file, pictures.prepare)
        except UnusablePicture as reason:
            raise _LeftOut(f"{reason}. Send another copy") from None
        needed = 0 if prepared.name in self.stored else len(prepared.data)
        self.room.take(needed, pictures=needed)
        self.stored |= {prepared.name}
        self._files.append(prepared)
        return prepared.name

    def _why_it_does_not_fit(self, full: NoRoom) -> str:
        if self.is_private:  # its message may be in a thread that the story has left
            return f"{full.reason}. Then send it again"
        return f"{full.in_public}. Then choose Apps, Add to journal on it"

    def _tell_of(self, files: list[discord.Attachment]) -> None:
        """Tell the player, in one line, of files whose kind is never kept."""
        if names := [name_of(each) for each in files if not self._was_told_of(each)]:
            kinds = "" if self.room.allowance.pictures is None else "pictures, and "
            self.notices.append(
                f"Your journal has only the name of {listed(names)}. I keep {kinds}the text of "
                ".txt, .md and .docx files."
            )

    def _notice(self, file: discord.Attachment, reason: str) -> None:
        if not self._was_told_of(file):  # the player is told only once
            self.notices.append(f"{name_of(file)} is not in your journal: {reason}.")

    def _was_told_of(self, file: discord.Attachment) -> bool:
        """Say whether the passage names this file already. A private answer tells of it anyway."""
        names = {name_of(file), file.filename}  # an older passage has Discord's name
        return not (self.is_private or names.isdisjoint(self.old.attachments))


async def texts_of(controller: Controller, message: discord.Message) -> list[str]:
    """Return the text of each of the message's text files that can be read."""
    texts = []
    for file in filter(is_text, files_of(message)):
        with suppress(_LeftOut, RuleError, OSError, *NETWORK_FAULTS):
            texts.append(await _text_of(controller, file))
    return texts


async def _text_of(controller: Controller, file: discord.Attachment) -> str:
    if word.is_a_word_file(name_of(file)):
        return await _text_of_document(controller, file)
    if file.size > TEXT_LIMIT:
        raise _LeftOut(f"it is over {TEXT_LIMIT >> 10} KB. Send it in parts")
    text = await read_in_the_helper(controller, file, pastes.text_of)
    if text is None:
        raise _LeftOut("it is not text that I can read. Save it as UTF-8, and send it again")
    return text


async def _text_of_document(controller: Controller, file: discord.Attachment) -> str:
    if file.size > word.FILE_LIMIT:
        raise _LeftOut(f"it is over {word.FILE_LIMIT >> 20} MB. Send it in parts")
    text = await read_in_the_helper(controller, file, word.text_of)
    if not text:
        raise _LeftOut("I found no text that I can read in it. Save it as .txt, and send that")
    if len(text) > TEXT_LIMIT:
        raise _LeftOut(f"its text is over {TEXT_LIMIT >> 10} KB. Send it in parts")
    return text
