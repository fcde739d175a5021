"""The database's tables as the migrations leave them, and every statement that writes to them."""

import sqlalchemy as sa


def _table(name: str, columns: str) -> sa.TableClause:
    return sa.table(name, *map(sa.column, columns.split()))


TABLES = _table("tables", "id game setup version result bookmark summary updated pending")
LOG = _table("log", "table_id number entry")
CAMPAIGNS = _table("campaigns", "id game setup version state summary updated")
RACES = _table("races", "id state")

_WHICH = sa.bindparam("which", type_=sa.Text)
ADD_TABLE = TABLES.insert()
CHANGE_TABLE = TABLES.update().where(TABLES.c.id == _WHICH)
ADD_ENTRY = LOG.insert()
DELETE_LOG = LOG.delete().where(LOG.c.table_id == _WHICH)
DELETE_TABLE = TABLES.delete().where(TABLES.c.id == _WHICH)
ADD_CAMPAIGN = CAMPAIGNS.insert()
CHANGE_CAMPAIGN = CAMPAIGNS.update().where(CAMPAIGNS.c.id == _WHICH)
DELETE_CAMPAIGN = CAMPAIGNS.delete().where(CAMPAIGNS.c.id == _WHICH)
ADD_RACE = RACES.insert()
CHANGE_RACE = RACES.update().where(RACES.c.id == _WHICH)
DELETE_RACE = RACES.delete().where(RACES.c.id == _WHICH)

STATEMENTS: tuple[sa.Executable, ...] = (
    *(ADD_TABLE, CHANGE_TABLE, ADD_ENTRY, DELETE_LOG, DELETE_TABLE),
    *(ADD_CAMPAIGN, CHANGE_CAMPAIGN, DELETE_CAMPAIGN),
    *(ADD_RACE, CHANGE_RACE, DELETE_RACE),
)
"""In the order in which a transaction runs them, since a log's rows refer to their table's."""
