from django.contrib.sessions.models import Session
from django.db import connection


def everything_stored():
    """Every row of every table, and every session unpacked, as one text."""
    rows = [session.get_decoded() for session in Session.objects.all()]
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            rows += cursor.fetchall()
    return repr(rows)
