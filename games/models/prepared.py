"""Queries that are compiled once, for the few that run on every answer and every screen.

Django takes several times longer to build a small query than the database takes to run it.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, Field, Model, QuerySet

Argument = int | datetime
M = TypeVar("M", bound=Model)
# Stands in for an argument while compiling. It fits the smallest integer column.
_STAND_IN = 32_700


class Prepared:
    """Wraps a function that returns a `values_list`. A call gives its rows, as lists.

    The function runs only once, so it must do nothing with its arguments but filter by them.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Any]]) -> None:
        self.build = build
        self.sql = ""

    def __call__(self, *arguments: Argument) -> list[list[Any]]:
        largest = BigIntegerField.MAX_BIGINT
        if any(isinstance(each, int) and abs(each) > largest for each in arguments):
            return []
        link = connections[DEFAULT_DB_ALIAS]
        if not self.sql:
            self._compile(arguments)
        parameters = list(self.parameters)
        for place, number in self.places:
            parameters[place] = _adapted(arguments[number])
        with link.cursor() as cursor:
            cursor.execute(self.sql, parameters)
            rows = [list(row) for row in cursor.fetchall()]
        for place, (converters, column) in self.converters.items():
            for row in rows:
                for convert in converters:
                    row[place] = convert(row[place], column, link)
        return rows

    def _compile(self, arguments: Sequence[Argument]) -> None:
        stand_ins = [
            number if isinstance(argument, int) else datetime.fromtimestamp(number, UTC)
            for number, argument in enumerate(arguments, _STAND_IN)
        ]
        compiler = self.build(*stand_ins).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        adapted = [_adapted(each) for each in stand_ins]
        if not all(each in parameters for each in adapted):
            raise TypeError(f"{self.build.__name__} does not filter by each of its arguments.")
        self.parameters = tuple(parameters)
        self.places = [(n, adapted.index(p)) for n, p in enumerate(parameters) if p in adapted]
        self.converters = compiler.get_converters([column for column, *_ in compiler.select])
        self.sql = sql  # Last, because other threads take it to mean that the rest is ready.


def _adapted(argument: Argument) -> Any:
    if isinstance(argument, int):
        return argument
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(argument)


@cache
def columns(model: type[Model], through: str = "") -> tuple[str, ...]:
    """What `values_list` must ask for, to make whole instances with `instance`."""
    prefix = through and f"{through}__"
    return tuple(prefix + field.attname for field in model._meta.concrete_fields)


def instance(model: type[M], row: Iterator[Any]) -> M:
    """Takes the model's `columns` from the front of a row."""
    names = columns(model)
    return model.from_db(DEFAULT_DB_ALIAS, names, [next(row) for _ in names])


def insert(new: Model) -> None:
    """As `save` for a new row."""
    link = connections[DEFAULT_DB_ALIAS]
    names = columns(type(new))[1:]
    sql = _insert_sql(type(new), names)
    with link.cursor() as cursor:
        if link.vendor == "sqlite":
            cursor.execute(sql, _values(new, names))
            new.pk = cursor.lastrowid
        else:
            cursor.execute(f"{sql} RETURNING id", _values(new, names))
            [new.pk] = cursor.fetchone()
    new._state.adding, new._state.db = False, DEFAULT_DB_ALIAS


def update(changed: Model, names: tuple[str, ...]) -> None:
    """As `save` with `update_fields`."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_update_sql(type(changed), names), [*_values(changed, names), changed.pk])


def _values(row: Model, names: tuple[str, ...]) -> list[Any]:
    link, fields = connections[DEFAULT_DB_ALIAS], _fields(type(row), names)
    return [field.get_db_prep_save(getattr(row, field.attname), link) for field in fields]


@cache
def _fields(model: type[Model], names: tuple[str, ...]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.concrete_fields if field.attname in names]


@cache
def _insert_sql(model: type[Model], names: tuple[str, ...]) -> str:
    listed = ", ".join(f'"{field.column}"' for field in _fields(model, names))
    return (
        f"INSERT INTO {model._meta.db_table} ({listed}) VALUES ({', '.join(['%s'] * len(names))})"
    )


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> str:
    changes = ", ".join(f'"{field.column}" = %s' for field in _fields(model, names))
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s"
