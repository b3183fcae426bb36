"""The connections: one writer and one reader for jobs, and aiosqlite for reads that stand alone.

A job is a plain function of the connection, so nothing can wait on Discord inside a transaction.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite
from tenacity import AsyncRetrying, retry_if_exception_type, retry_if_not_result, wait_exponential

from bot.rules.engine.system import GameSystem
from bot.store import schema
from bot.store.backups import ledger
from bot.store.errors import StoreError, as_store_errors, fault_of
from bot.store.queries.query import Query

T = TypeVar("T")
Db = sqlite3.Connection
Job = Callable[[Db], T]
_SCRUB_AGAIN_SECONDS, _SCRUB_AT_LEAST_EVERY = 0.5, 60
MOST_IN_A_COMMIT = 96  # or the first job of a backlog would be answered no sooner than the last
_TURNS_TO_ARRIVE = 6  # of the loop, for a command to get from its socket to the queue


class Database:
    def __init__(self, path: Path, systems: Sequence[GameSystem] = ()) -> None:
        self.path, self._systems = path, systems
        self.carry_seconds = 1.0  # the longest that a carried job waits for another's commit
        self._writing = ThreadPoolExecutor(1, "strive-writer")
        self._reading = ThreadPoolExecutor(1, "strive-reader")
        self._writer: Db | None = None
        self._reader: Db | None = None
        self._lookups: aiosqlite.Connection | None = None
        self._scans: aiosqlite.Connection | None = None  # apart, so that no lookup waits for one
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._is_commit_due = False  # false while only carried jobs wait
        self._draining: asyncio.Task[None] | None = None
        self._last_carried: asyncio.Future[Any] | None = None
        self._in_order = asyncio.Lock()
        self._carry_timer: asyncio.TimerHandle | None = None
        self._scrubbing: asyncio.Task[None] | None = None
        self._has_new_jobs = False
        self.on_scheduled: Callable[[], object] = lambda: None  # after a commit that puts a job

    async def open(self) -> None:
        if self._writer is None:
            loop = asyncio.get_running_loop()
            self._writer = await loop.run_in_executor(self._writing, self._open_writer)
            self._reader = await loop.run_in_executor(self._reading, schema.open_reader, self.path)
            self._lookups = await self._connect()
            self._scans = await self._connect()
            await self.scrub()  # the last run may have ended before it could

    async def close(self) -> None:
        if self._scrubbing:
            self._scrubbing.cancel()
        await self.save_carried()
        if self._draining:
            await self._draining
        loop = asyncio.get_running_loop()
        standing_alone = (self._lookups, self._scans)
        self._lookups = self._scans = None
        for connection in filter(None, standing_alone):
            await connection.close()
        opened = ((self._reading, self._reader), (self._writing, self._writer))
        self._writer = self._reader = None
        for thread, db in opened:
            if db:
                await loop.run_in_executor(thread, db.close)
            thread.shutdown(wait=False)

    async def read(self, job: Job[T]) -> T:
        await self.save_carried()
        with as_store_errors():
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._reading, job, _opened(self._reader))

    async def look_up(self, query: Query[T]) -> T:
        """Run a read that no action depends on, outside the queue that actions use."""
        with as_store_errors():
            connection = _opened(self._scans if query.scans else self._lookups)
            rows = await connection.execute_fetchall(query.sql, query.values)
        return await asyncio.to_thread(query.read, rows) if query.scans else query.read(rows)

    async def write(self, job: Job[T]) -> T:
        """Run a job whole or not at all, and return once it is safely on disk.

        Jobs that arrive during a commit share the next one, so a crowd shares each flush.
        """
        result = self._queue(job)
        self._start_committing()
        return await result

    def carry(self, job: Job[T]) -> asyncio.Future[T]:
        """Queue a job for the next commit, so that it costs no flush of its own.

        Every later `write` and `read` sees its work. A crash may lose it, but only along with
        every write that came after it.
        """
        self._last_carried = result = self._queue(job)
        if self._carry_timer is None:
            loop = asyncio.get_running_loop()
            self._carry_timer = loop.call_later(self.carry_seconds, self._start_committing)
        return result

    async def save_carried(self) -> None:
        """Commit every carried job now. Each one's own future tells of any failure."""
        last = self._last_carried
        if last and not last.done():
            self._start_committing()
        async with self._in_order:  # or a later read could overtake one that has had to wait
            if last and not last.done():
                await asyncio.wait([last])

    def _queue(self, job: Job[T]) -> asyncio.Future[T]:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, result))
        return result

    def _start_committing(self) -> None:
        if self._carry_timer:
            self._carry_timer.cancel()
            self._carry_timer = None
        self._is_commit_due = bool(self._waiting)
        if self._is_commit_due and self._draining is None:
            self._draining = asyncio.create_task(self._commit_waiting())

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds whatever has just been erased.

        A reader such as an export stops that, so it is then tried again until it works.
        """
        if not await self._empty_log() and self._scrubbing is None:
            self._scrubbing = asyncio.create_task(self._keep_scrubbing())

    async def _keep_scrubbing(self) -> None:
        retrying = AsyncRetrying(
            retry=retry_if_not_result(bool) | retry_if_exception_type(StoreError),
            wait=wait_exponential(_SCRUB_AGAIN_SECONDS, max=_SCRUB_AT_LEAST_EVERY),
        )
        await retrying(self._empty_log)
        self._scrubbing = None

    async def _empty_log(self) -> bool:
        with as_store_errors():
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._writing, _checkpoint, _opened(self._writer))

    def _open_writer(self) -> Db:
        is_new = not (self.path.is_file() and self.path.stat().st_size)
        db = schema.open_writer(self.path, self._systems)
        try:
            ledger.attach(db, self.path, is_new=is_new)
        except (OSError, sqlite3.Error) as error:
            db.close()
            raise StoreError(schema.unusable(ledger.path_of(self.path), error)) from error
        db.create_function("note_new_job", 0, self._note_new_job)
        for event in ("INSERT", "UPDATE"):
            db.execute(
                f"CREATE TEMP TRIGGER waking_{event} AFTER {event} ON scheduled"
                " BEGIN SELECT note_new_job(); END"
            )
        return db

    def _note_new_job(self) -> None:
        self._has_new_jobs = True

    async def _connect(self) -> aiosqlite.Connection:
        uri = schema.read_only_uri(self.path)
        return await aiosqlite.connect(
            uri, uri=True, timeout=schema.BUSY_SECONDS, isolation_level=None
        )

    async def _let_jobs_gather(self) -> None:
        """Yield to the loop for as long as that brings more jobs. An idle loop brings none.

        The writer and the loop cannot both run Python. Starting one while the other is busy only
        has them take turns, and each turn costs processor time.
        """
        gathered = 0
        while gathered < len(self._waiting) < MOST_IN_A_COMMIT:
            gathered = len(self._waiting)
            for _ in range(_TURNS_TO_ARRIVE):
                await asyncio.sleep(0)

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._is_commit_due:
                await self._let_jobs_gather()
                batch = self._waiting[:MOST_IN_A_COMMIT]
                del self._waiting[:MOST_IN_A_COMMIT]
                self._is_commit_due = bool(self._waiting)
                jobs = [job for job, _ in batch]
                try:
                    outcomes = await loop.run_in_executor(
                        self._writing, _commit, _opened(self._writer), jobs
                    )
                except Exception as error:
                    outcomes = [error] * len(batch)
                for (_, result), outcome in zip(batch, outcomes, strict=True):
                    if result.cancelled():
                        continue
                    if isinstance(outcome, sqlite3.Error):
                        result.set_exception(fault_of(outcome))
                    elif isinstance(outcome, Exception):
                        result.set_exception(outcome)
                    else:
                        result.set_result(outcome)
                if self._has_new_jobs:
                    self._has_new_jobs = False
                    self.on_scheduled()
        finally:
            self._draining = None


def _opened(db: T | None) -> T:
    if db is None:
        raise sqlite3.OperationalError("the database is closed")
    return db


def _checkpoint(db: Db) -> bool:
    """Try to empty the write-ahead log, and return whether that worked.

    It never waits for a reader, because every write would wait behind it.
    """
    db.execute("PRAGMA busy_timeout = 0")
    try:
        busy, _, _ = db.execute("PRAGMA main.wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        db.execute(f"PRAGMA busy_timeout = {schema.BUSY_SECONDS * 1000:.0f}")
    return not busy


def _commit(db: Db, jobs: list[Job[Any]]) -> list[Any]:
    outcomes = []
    db.execute("BEGIN IMMEDIATE")
    try:
        for job in jobs:
            db.execute("SAVEPOINT job")
            try:
                outcomes.append(job(db))
            except Exception as error:
                if not db.in_transaction:  # SQLite gave up on the whole batch, as on a full disk
                    raise
                db.execute("ROLLBACK TO job")
                outcomes.append(error)
            db.execute("RELEASE job")
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
    return outcomes
