from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.reports.spreadsheets import Sheet, csv_bytes, download, xlsx_bytes
from tests.games.reports.classwork import csv_rows, workbook

AWKWARD = ["Zoë O'Neil-Park", "李明", "007", "=SUM(A1)", "+1", "-x", "@home", "#N/A", 'a,"b"']


def sheet_of(*values, **options):
    return [Sheet("Names", ["Name"], [[value] for value in values], **options)]


def test_s32_a_workbook_holds_awkward_text_as_text():
    cells = [row[0] for row in workbook(xlsx_bytes(sheet_of(*AWKWARD)))["Names"].iter_rows(2)]

    assert [cell.value for cell in cells] == AWKWARD
    assert {cell.data_type for cell in cells} == {"s"}


def test_numbers_and_dates_keep_their_type_and_nothing_is_a_blank():
    body = xlsx_bytes([Sheet("A/B: " + "long" * 20, "abc", [[7, None, date(2026, 9, 1)]])])
    count, blank, day = list(workbook(body).active.values)[1]

    assert (count, blank, day.date()) == (7, None, date(2026, 9, 1))


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Nguyễn Bảo", "Nguyễn Bảo"),
        ("=SUM(A1)", "'=SUM(A1)"),
        (" @x", "' @x"),
        ("Al;=1+1", "Al;'=1+1"),
        ("007", '="007"'),
        ("12345678901234567890", '="12345678901234567890"'),
        ("3-4", '="3-4"'),
        ("true", '="true"'),
    ],
)
def test_s32_csv_marks_what_a_spreadsheet_would_run_or_convert(text, written):
    body = csv_bytes(sheet_of(text))

    assert body.startswith(b"\xef\xbb\xbf")
    assert csv_rows(body) == [["Name"], [written]]


def test_a_sheet_for_another_program_keeps_ids_bare_and_still_guards_formulas():
    body = csv_bytes(sheet_of("007", "=1", for_import=True))

    assert csv_rows(body)[1:] == [["007"], ["'=1"]]


@settings(max_examples=25)
@given(st.lists(st.text(st.sampled_from("=+-@\t\r\n\"';, a0\x00é\ud800"), max_size=6), max_size=20))
def test_no_text_becomes_a_formula_or_breaks_the_file(texts):
    page = workbook(xlsx_bytes(sheet_of(*texts))).active
    assert all(cell.data_type != "f" for row in page.iter_rows() for cell in row)

    for (cell,) in csv_rows(csv_bytes(sheet_of(*texts))):
        is_quoted_number = cell.startswith('="0') and cell.count('"') == 2
        assert is_quoted_number or not cell.lstrip().startswith(("=", "+", "-", "@"))


def test_a_files_name_cannot_break_its_header():
    response = download(sheet_of("a"), name='Room "12"\r\nX: y', extension="csv")

    assert response["Content-Disposition"] == 'attachment; filename="room-12-x-y.csv"'
