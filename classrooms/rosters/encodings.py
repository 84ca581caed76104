"""Bytes to text, for files that do not say how they were saved."""

import codecs
import re
import unicodedata

from classrooms.rosters.limits import TableError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 20_000
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_ABOVE_ASCII = re.compile(r"[^\x00-\x7f]")


def decode(data: bytes) -> str:
    text = _decoded(data).rstrip("\x00\x1a")
    _refuse_binary(text[:_SAMPLE])
    return _CONTROLS.sub("", text).replace("\ufeff", "")


def _refuse_binary(sample: str) -> None:
    if len(_CONTROLS.findall(sample)) > len(sample) / 50:
        raise TableError("This is not a text file or a workbook. Save the list as CSV or .xlsx.")


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        return data.decode(encoding or _unmarked_wide_encoding(data) or "utf-8")
    except UnicodeDecodeError:
        if encoding or data.startswith(codecs.BOM_UTF8):
            raise TableError(
                "Part of the file's text is damaged or cut off. Save it again as CSV UTF-8."
            ) from None
    # A list patched together from two programs can change encoding between lines.
    legacy = _legacy_encoding(data)
    return "".join(_utf8_or(line, legacy) for line in data.splitlines(keepends=True))


def _utf8_or(line: bytes, legacy: str) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(legacy, errors="replace")


def _unmarked_wide_encoding(data: bytes) -> str | None:
    """UTF-16 and UTF-32 without a byte-order mark show in where their zero bytes fall."""
    sample = data[:_SAMPLE].rstrip(b"\x00")
    zeros = [sample[start::4].count(0) for start in range(4)]
    if sum(zeros) < max(2, len(sample) / 25):
        return None
    if min(zeros[2:]) >= len(sample) // 4 > 0:
        return "utf-32-le"
    if min(zeros[:2]) >= len(sample) // 4 > 0:
        return "utf-32-be"
    return "utf-16-le" if zeros[1] + zeros[3] > zeros[0] + zeros[2] else "utf-16-be"


def _legacy_encoding(data: bytes) -> str:
    """Excel's plain CSV is Windows-1252, or Mac Roman from an older Mac."""
    sample = data[:_SAMPLE]
    windows, mac = (sample.decode(name, errors="replace") for name in ("cp1252", "mac_roman"))
    _refuse_binary(windows)
    if _mostly_runs(windows):
        raise TableError(
            "The file's text is in an encoding that cannot be told for certain. "
            "Save it again as CSV UTF-8 or .xlsx."
        )
    return "mac_roman" if _oddness(mac) < _oddness(windows) else "cp1252"


def _mostly_runs(text: str) -> bool:
    """Western accents come singly. Long runs are another script, which a guess would garble."""
    in_runs = sum(len(run) for run in re.findall(r"[^\x00-\x7f]{4,}", text))
    return in_runs > len(_ABOVE_ASCII.findall(text)) / 2


def _oddness(text: str) -> int:
    """How many accented characters stand where no name would have them."""
    odd = 0
    for match in _ABOVE_ASCII.finditer(text):
        char, before = match[0], text[match.start() - 1 : match.start()]
        after = text[match.end() : match.end() + 1]
        if unicodedata.category(char) == "Lu":
            odd += before.islower()
        elif char in "’‘":
            odd += before.islower() and after.islower() and after not in "st"
        elif char in "\ufffdƒˆžšœ":
            odd += 1
        elif not char.isalpha() and char not in "\xa0“”":
            odd += before.isalpha() or (after.islower() and char != "•")
    return odd
