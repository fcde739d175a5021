"""Opens SQLite or PostgreSQL for one server alone, and brings its schema up to date."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.exc import ArgumentError, DBAPIError

from fourcures.core.errors import Refusal
from fourcures.core.messages import Message

FILE = "tables.sqlite3"
MIGRATIONS = Path(__file__).with_name("migrations")  # each file's name begins with its revision
ADVISORY_LOCK = 0x4C_48_04_04  # any number that no other program on the database uses
TIMEOUT_SECONDS = 5
# Both ends probe an idle connection, so each learns within half a minute that the other has gone.
KEEPALIVES = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}


class InUse(Refusal):
    """Another server holds the database."""


def address(url: str | None, folder: Path) -> sa.URL:
    if url is None:
        return sa.URL.create("sqlite", database=str(folder / FILE))
    try:
        parsed = sa.make_url(url)
    except (ArgumentError, ValueError):
        raise Refusal(Message("database-url")) from None
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise Refusal(Message("database-url"))
    return parsed


def reason_of(error: DBAPIError) -> str:
    return str(error.orig).strip().partition("\n")[0]


@contextmanager
def opened(url: sa.URL, *, owning: bool = True) -> Iterator[sa.Engine]:
    """Without `owning` it only looks, and may do so beside a running server."""
    with ExitStack() as stack:
        try:
            engine = _sqlite(url, stack, owning) if url.drivername == "sqlite" else _postgresql(url, owning)
            stack.callback(engine.dispose)
            _migrate(engine)
        except DBAPIError as error:
            raise Refusal(Message("database-unusable", url=shown(url), reason=reason_of(error))) from None
        except OSError as error:
            raise Refusal(Message("database-unusable", url=shown(url), reason=str(error.strerror))) from None
        yield engine


def shown(url: sa.URL) -> str:
    return str(url.database if url.drivername == "sqlite" else url.set(query={}))  # str() hides a password


def _engine(url: sa.URL, **connect_args: object) -> sa.Engine:
    """With a single connection, since storage works on a single thread. Parameters hold the decks."""
    return sa.create_engine(url, pool_size=1, max_overflow=0, hide_parameters=True, connect_args=connect_args)


def _sqlite(url: sa.URL, stack: ExitStack, owning: bool) -> sa.Engine:
    if owning:
        try:
            stack.enter_context(FileLock(f"{url.database}.lock", timeout=0, thread_local=False))
        except Timeout:
            raise InUse(Message("database-in-use", url=shown(url))) from None
    engine = _engine(url, timeout=TIMEOUT_SECONDS, isolation_level=None)

    @sa.event.listens_for(engine, "connect")
    def be_durable(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")  # the driver's own transactions leave out a migration's DDL

    return engine


def _postgresql(url: sa.URL, owning: bool) -> sa.Engine:
    try:
        engine = _engine(url, connect_timeout=TIMEOUT_SECONDS, tcp_user_timeout=TIMEOUT_SECONDS * 1000, **KEEPALIVES)
    except ImportError:
        raise Refusal(Message("database-needs-extra")) from None
    settings = {f"tcp_{name}": value for name, value in KEEPALIVES.items()}
    settings |= dict.fromkeys(("statement_timeout", "tcp_user_timeout"), TIMEOUT_SECONDS * 1000)
    lock = _AdvisoryLock()

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        for name, value in settings.items():
            connection.execute(f"SET {name} = {value}")
        if owning and not lock.take(connection):
            connection.close()
            raise InUse(Message("database-in-use", url=shown(url)))
        connection.commit()

    return engine


class _AdvisoryLock:
    """PostgreSQL keeps it as long as a session lasts, so each new connection takes it again."""

    def __init__(self) -> None:
        self._session = (None, None)
        """The process id and start time of the session that last took it."""

    def take(self, connection: Any) -> bool:
        # If only our end of the last connection was closed, its session still holds the lock.
        ending = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = %s AND backend_start = %s"
        if connection.execute(ending, self._session).fetchone():
            connection.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        elif not connection.execute("SELECT pg_try_advisory_lock(%s)", [ADVISORY_LOCK]).fetchone()[0]:
            return False
        ours = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
        self._session = connection.execute(ours).fetchone()
        return True


def _migrate(engine: sa.Engine) -> None:
    known = sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("*.py"))
    with engine.begin() as connection:
        versioned = sa.inspect(connection).has_table("alembic_version")
        current = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None
        if current not in (None, *known):
            raise Refusal(Message("database-too-new", url=shown(engine.url)))
        if current != known[-1]:
            from alembic import command  # only now, since importing it is a tenth of the start
            from alembic.config import Config

            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "fourcures.server.storage:migrations")
            command.upgrade(config, "head")
