"""How much a list may hold, and the refusal of one that cannot be read."""

MEGABYTE = 1024 * 1024
BYTES_LIMIT = 5 * MEGABYTE
UNPACKED_LIMIT = 30 * MEGABYTE
ROW_LIMIT = 5000
# Titles, a header and the like, so that a list of 5,000 children still fits.
HEADER_ROWS = 25
# Columns past this are passed over: a gradebook keeps its names on the left.
COLUMN_LIMIT = 100

Row = list[str]


class TableError(ValueError):
    """A list that cannot be read. The message names the cause and the fix."""


def too_many_rows() -> TableError:
    return TableError(f"The list has more than {ROW_LIMIT:,} rows. Split it into smaller lists.")
