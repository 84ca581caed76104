"""What a cell looks like, and how to clean it."""

import re

from classrooms.names import fold, tidy

# Longer than any name that can be stored, so a cut cell is still refused as too long.
CELL_LIMIT = 200

_BULLETS = "•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔☐☑❖◆\uf0b7\uf0a7\uf0d8"
_MARKER = re.compile(
    rf"(?:[{_BULLETS}]\s*|[-–—*+>](?:\s+|$)|[-–—*](?=[^\W\d])|\[[ x]?\]\s*"
    r"|[(#]?\d{1,3}(?:\s?[.):\]–-]+\s*(?!\d)|\s+(?=[^\W\d]))|[a-z][.)](?:\s+|$)|o(?:\s+|$))"
)
_EMAIL = re.compile(r"[<(]?[^\s@<(,;]+@[^\s@]+\.[^\s@,;]+")
_DATE = re.compile(r"\b\d{1,4}([/.-])\d{1,2}\1\d{2,4}\b")
_PHONE = re.compile(r"\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|(DIV/0|REF|VALUE|NULL|NUM)!|NAME\?)")
_AS_TEXT = re.compile(r'="(.*)"')
_GROUP = re.compile(
    r"(period|per\.?|class|section|homeroom|room|block|group|grupo|hour)\s*\d\w{0,3}"
    r"|\d{1,2}(st|nd|rd|th)\s+(period|hour|block)",
    re.IGNORECASE,
)
_SHORT_GROUP = re.compile(r"\d{1,2}[º°]?[ -]?[A-Za-z]")
_TITLE = re.compile(
    r"\b(roster|report|classlist|(class|student|name) list|elementary|(middle|primary) school"
    r"|academy|homeroom|(my|our|\w+['’]s?) (class|students)|(room|grade|period|class|year) \d"
    r"|\d(st|nd|rd|th) (grade|period)|20\d\d ?[-–/] ?(20)?\d\d|lista de)|:\s|:$|^#",
    re.IGNORECASE,
)
_SUMMARY = re.compile(
    r"(date|points|pointspossible|maxpoints|studenttest|teststudent|(class)?(average|mean|median)"
    r"|(grand|sub)?totals?(students|enrolled|count)?\d*|\d+(students|records|rows)|count\d*"
    r"|(numberof)?students\d{1,3}|page\d+(of\d+)?|endof(report|list)"
    r"|(printed|generated|exported)(on|by|at|\d).*)"
)


def clean(cell: str) -> str:
    """Also undoes the ways in which exports stop Excel from reading text as a number or formula."""
    cell = tidy(cell[: 4 * CELL_LIMIT])[:CELL_LIMIT]
    if _SPREADSHEET_ERROR.fullmatch(cell):
        return ""
    if wrapped := _AS_TEXT.fullmatch(cell):
        return wrapped[1]
    return cell[1:] if re.match(r"'[=+\-@\d]", cell) else cell


def without_marker(cell: str) -> str:
    """Without the bullet or number that a list put in front."""
    marker = _MARKER.match(cell)
    return cell[marker.end() :] if marker else cell


def without_private(cell: str) -> str:
    """Without any email address, date or phone number."""
    if not is_private(cell):
        return cell
    for pattern in (_EMAIL, _DATE, _PHONE):
        cell = pattern.sub("", cell)
    return tidy(cell.replace("()", "")).strip(" ,-–")


def is_private(cell: str) -> bool:
    return bool(("@" in cell and _EMAIL.search(cell)) or _DATE.search(cell) or _PHONE.search(cell))


def has_letters(cell: str) -> bool:
    return any(char.isalpha() for char in cell)


def is_name(cell: str) -> bool:
    """Whether it could be a name, where no heading says so."""
    return has_letters(cell) and not re.search(r"[\d@]", cell) and len(cell.split()) <= 7


def is_id(cell: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]{0,3}-?\d{3,}", cell))


def is_group_heading(cell: str) -> bool:
    return bool(_GROUP.fullmatch(cell.rstrip(":")))


def is_group(cell: str) -> bool:
    return is_group_heading(cell) or bool(_SHORT_GROUP.fullmatch(cell))


def is_title(line: str) -> bool:
    return bool(_TITLE.search(line))


def is_summary(name: str) -> bool:
    """A gradebook's own rows, such as "Points Possible", and a report's totals."""
    return bool(_SUMMARY.fullmatch(fold(name)))
