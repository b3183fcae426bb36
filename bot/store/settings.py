"""Small named values: each server's settings, and what the bot remembers between runs."""

from bot.rules.state.values import Frozen
from bot.store.database import Db


class ServerSettings(Frozen):
    home_id: int | None = None
    tag_id: int | None = None
    private_threads: bool = True
    mature: bool = True
    campaigns_per_member: int = 0  # 0 is no limit


def get(db: Db, name: str) -> str | None:
    row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def put(db: Db, name: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))


def of_server(db: Db, guild_id: int | None) -> ServerSettings:
    saved = get(db, f"server/{guild_id}") if guild_id else None
    return ServerSettings.model_validate_json(saved) if saved else ServerSettings()


def save_server(db: Db, guild_id: int, settings: ServerSettings) -> None:
    put(db, f"server/{guild_id}", settings.model_dump_json())
