"""An .xlsx workbook's cells, as Excel shows them."""

import io
import re
import warnings
import zipfile
from datetime import date, datetime
from typing import Any

import openpyxl

from classrooms.rosters.limits import (
    COLUMN_LIMIT,
    HEADER_ROWS,
    MEGABYTE,
    ROW_LIMIT,
    UNPACKED_LIMIT,
    Row,
    TableError,
    too_many_rows,
)

_SHEET_LIMIT = 40
# Formatting alone can stretch a sheet to a million empty rows.
_BLANK_ROW_LIMIT = 20_000
# Parsing costs time and memory by the tag. This is room for 5,000 rows of 25 columns of text.
_TAG_LIMIT = 1_100_000
_STYLE_TAG_LIMIT = 100_000
_FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)></(?:\w+:)?c></(?:\w+:)?row>")
_ZERO_PADDED = re.compile(r'(?:0|[- ]|\\.|"[^"]*")+')
_FORMAT_PIECE = re.compile(r'0|[- ]|\\.|"[^"]*"')
_DAMAGED = "The workbook is damaged or cut off. Open it in Excel and save it again, or as CSV."
_OTHER_ARCHIVES = {
    "word/document.xml": "This is a Word document. Copy the list from it and paste it instead.",
    "xl/workbook.bin": "This is a binary Excel workbook (.xlsb). Save it as .xlsx or CSV.",
    "content.xml": "This is an OpenDocument file. Save it as .xlsx or CSV.",
    "Index/Document.iwa": "This is a Numbers or Pages file. Export it as .xlsx or CSV.",
}


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any, by the sheet's title."""
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # about features that we do not read
            return _sheets(data)
    except TableError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each have their own
        raise TableError(_DAMAGED) from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile stops at a part's declared size, so a false one gains nothing.
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_LIMIT:
            raise TableError(
                f"The workbook unpacks to more than {UNPACKED_LIMIT // MEGABYTE} MB. "
                "Save just the list as CSV."
            )
        names = set(archive.namelist())
        for name, refusal in _OTHER_ARCHIVES.items():
            if name in names:
                raise TableError(refusal)
        if "[Content_Types].xml" not in names:
            raise TableError("This is a zip archive. Unpack it and choose the list inside.")
        _check_parts(archive)


def _check_parts(archive: zipfile.ZipFile) -> None:
    """Counting is far quicker than parsing, so a workbook that is too big is refused at once."""
    tags = other_tags = 0
    for part in archive.infolist():
        name, content = part.filename, archive.read(part)
        if name.startswith("xl/media/"):
            continue
        is_sheet = name.startswith("xl/worksheets/")
        if is_sheet and len(_FILLED_ROW.findall(content)) > ROW_LIMIT + HEADER_ROWS:
            raise too_many_rows()
        tags += content.count(b"<")
        if not is_sheet and not name.endswith(("sharedStrings.xml", "calcChain.xml")):
            other_tags += content.count(b"<")
    if tags > _TAG_LIMIT or other_tags > _STYLE_TAG_LIMIT:
        raise TableError("The workbook has too many cells or styles. Save just the list as CSV.")


def _sheets(data: bytes) -> dict[str, list[Row]]:
    workbook = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    if len(workbook.worksheets) > _SHEET_LIMIT:
        raise TableError(f"The workbook has more than {_SHEET_LIMIT} sheets. Save one as CSV.")
    sheets: dict[str, list[Row]] = {}
    room = ROW_LIMIT + HEADER_ROWS
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible" and (rows := _rows(sheet, room)):
            sheets[sheet.title] = rows
            room -= len(rows)
    return sheets


def _rows(sheet: Any, room: int) -> list[Row]:
    sheet.reset_dimensions()  # some programs declare a size of one cell
    rows: list[Row] = []
    for number, cells in enumerate(sheet.iter_rows()):
        if number - len(rows) > _BLANK_ROW_LIMIT:
            break
        row = [_as_shown(cell.value, cell.number_format) for cell in cells[:COLUMN_LIMIT]]
        if any(row):
            rows.append(row)
        if len(rows) > room:
            raise too_many_rows()
    return rows


def _as_shown(value: object, number_format: str | None) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime | date):
        return value.isoformat()[:10]
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return _padded(str(int(value)), (number_format or "").split(";")[0].replace("#", ""))
    return str(value).strip()


def _padded(digits: str, number_format: str) -> str:
    """Fill a format such as 00000 or "S"000-00 from the right."""
    if "0" not in number_format or not _ZERO_PADDED.fullmatch(number_format):
        return digits
    pieces = _FORMAT_PIECE.findall(number_format)
    places = pieces.count("0")
    if not places:
        return digits
    digits = digits.zfill(places)
    first = len(digits) - places + 1
    fills = iter([digits[:first], *digits[first:]])
    return "".join(next(fills) if piece == "0" else piece.strip('\\"') for piece in pieces)
