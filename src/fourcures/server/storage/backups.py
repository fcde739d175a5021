"""A backup is a ZIP file of the owner's key, and of every row as an SQLite database, whichever database they came from."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from fourcures.core.errors import Refusal, writing
from fourcures.core.messages import Message
from fourcures.server.model.tokens import KEY_FILE
from fourcures.server.storage import database

ROWS_AT_ONCE = 500


def back_up(url: sa.URL, folder: Path, backup: Path) -> None:
    """It reads in one transaction, so a running server is neither held up nor caught in mid-move."""
    if not (folder / KEY_FILE).is_file():
        raise Refusal(Message("no-data-here", folder=str(folder)))
    if backup.exists() and not _is_backup(backup):
        raise Refusal(Message("backup-in-the-way", file=str(backup)))
    with writing(backup), _scratch(backup.parent) as scratch:
        with database.opened(url, owning=False) as source, database.opened(database.address(None, scratch)) as copy:
            _copy_rows(source, copy)
        whole = scratch / "backup.zip"
        whole.touch(mode=0o600)
        with zipfile.ZipFile(whole, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(scratch / database.FILE, database.FILE)
            archive.write(folder / KEY_FILE, KEY_FILE)
        whole.replace(backup)  # only now, so that a failure leaves the last backup as it was


def restore(url: sa.URL, folder: Path, backup: Path) -> None:
    """Only into a database that has no games, and that no server is using."""
    with writing(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _scratch(folder) as scratch:
            _unpack(backup, scratch)
            with database.opened(database.address(None, scratch)) as copy, database.opened(url) as target:
                if _has_rows(target):
                    raise Refusal(Message("restore-not-empty", url=database.shown(url)))
                (scratch / KEY_FILE).replace(folder / KEY_FILE)
                _copy_rows(copy, target)


def _is_backup(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return set(archive.namelist()) == {KEY_FILE, database.FILE}
    except (zipfile.BadZipFile, OSError):
        return False


@contextmanager
def _scratch(within: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".fourcures-", dir=within) as folder:
        yield Path(folder)


def _unpack(backup: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(backup) as archive:
            for name in (KEY_FILE, database.FILE):
                (folder / name).touch(mode=0o600)
                with archive.open(name) as packed, (folder / name).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError):
        raise Refusal(Message("restore-not-a-backup", file=str(backup))) from None


def _tables_of(connection: sa.Connection) -> list[sa.Table]:
    """Each after those that it refers to."""
    schema = sa.MetaData()
    schema.reflect(connection)
    return [table for table in schema.sorted_tables if table.name != "alembic_version"]


def _has_rows(engine: sa.Engine) -> bool:
    with engine.connect() as connection:
        return any(connection.execute(table.select().limit(1)).first() for table in _tables_of(connection))


def _copy_rows(source: sa.Engine, target: sa.Engine) -> None:
    try:
        with source.connect() as reading, target.begin() as storing:
            if source.name == "postgresql":
                reading.execution_options(isolation_level="REPEATABLE READ")
            for table in _tables_of(reading):
                rows = reading.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    storing.execute(table.insert(), list(map(dict, some)))
    except DBAPIError as error:
        raise Refusal(Message("copying-failed", reason=database.reason_of(error))) from None
