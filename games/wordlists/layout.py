"""Pick out the words of a list from its titles, numbers, definitions and other columns."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

Row = Sequence[str]

LONGEST_PHRASE = 3  # words in one entry: "great white shark"

_BULLETS = "•◦▪▫■□●○‣⁃·*–—>✓✔☐☑★➢➤→\uf0a7\uf0b7-"
_LETTER_BULLETS = {"o", "Ø", "ü", "v"}  # what a word processor's bullets become when pasted
_MARKER = re.compile(
    rf"^(?:[{_BULLETS}]+|\[[ x]?\]|[#(]?\d+(?:[.):]+|\s*-|\s|$)|\(?[a-z][.)]\s)\s*"
)
_COMMENT = re.compile(r"#+ \w|#\w+:|```")  # also Markdown, and Anki's "#separator:tab"
_NEXT_ITEM = re.compile(r"\s+(?=\d+[.)]\s*[^\W\d]|[•●▪]\s*\w)")
_DEFINITION = re.compile(r"\s*[:=]\s*|\s+[-–—]+\s+|—")
_ASIDE = re.compile(r"\s*[(\[][^()\[\]]{0,80}[)\]]|_{2,}")
_WORD_HEADER = re.compile(
    r"(?:(?:spelling|vocab\w*|sight|target|challenge|bonus|review|key|list)[ _-]?)?"
    r"(?:words?|terms?)(?:[ _-]?(?:list|\d+))?|spellings?(?: list)?|vocab(?:ulary)?|palabras?|front"
)
_OTHER_HEADER = re.compile(
    r"#|no\.?|id|pos|back|.*\b(?:numbers?|sentences?|definitions?|meanings?|examples?|notes?"
    r"|patterns?|levels?|week|unit|lesson|group|grade|speech|translations?|hints?|syllables)\b.*"
)
_HEADING_WORD = re.compile(
    r"\b(?:spellings?|words|vocab\w*|list|week|unit|lesson|grade|group|term|test|homework"
    r"|challenge|bonus|review|page|class|set|level|sort|mrs?|ms|miss)\b",
    re.IGNORECASE,
)
_FORM_FIELD = re.compile(r"(?:name|date|due|teacher|class|directions|instructions)\s*[:_]", re.I)
_PARTS_OF_SPEECH = {"noun", "verb", "adjective", "adverb", "n", "v", "adj", "adv"}


@dataclass
class Found:
    entries: list[str] = field(default_factory=list)  # as written, and not yet checked
    warnings: list[str] = field(default_factory=list)


def one_card_a_line(text: str) -> str:
    """Quizlet can export a whole set on one line, with semicolons between its cards."""
    cards = text.strip().rstrip(";").split(";", 1000)
    if len(text.strip().splitlines()) == 1 and all("\t" in card or "," in card for card in cards):
        return "\n".join(cards)
    return text


def entries_in_rows(table: Iterable[Row], *, in_columns: bool) -> Found:
    """`in_columns` says that cells stood side by side, and were not just parted by commas."""
    # Two spaces part words as well as thousands do, and keep the searches below quick.
    rows = [[re.sub(r"\s{3,}", "  ", cell.strip()) for cell in row] for row in table]
    if in_columns:
        rows = [row[1:] if len(row) > 1 and row[0] in _LETTER_BULLETS else row for row in rows]
    rows = [row for row in rows if any(row) and not _COMMENT.match(row[0])]
    found = Found()
    if header := _find_header(rows):
        place, columns = header
        body = [row for row in rows[place + 1 :] if row != rows[place]]
        cells = [_bare(row[at]) for row in body for at in columns if at < len(row)]
        found.entries = [cell for cell in cells if _has_letters(cell) and not _is_heading(cell)]
        return found
    rows = _without_titles([[cell for cell in row if cell] for row in rows], found)
    numbered_across = any(sum(bool(_MARKER.match(cell)) for cell in row) > 1 for row in rows)
    rows = [cells for row in rows if (cells := list(_cells_of(row)))]
    if _has_definitions(rows):
        rows = _defined_words(rows, found)
    elif in_columns and _has_definitions(turned := [row[::-1] for row in rows]):
        rows = _defined_words(turned, found)
    elif in_columns and not numbered_across and len(rows) > 1 and {*map(len, rows)} == {2}:
        found.warnings.append(
            "The second column was taken for meanings and left out. "
            "If it holds words to spell, put them in the first column."
        )
        rows = [row[:1] for row in rows]
    found.entries = _split_runs([part for row in rows for cell in row for part in _parts(cell)])
    return found


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _bare(cell: str) -> str:
    """The cell without its number or bullet, and without a note in brackets."""
    return _ASIDE.sub("", _MARKER.sub("", cell)).strip(' \t"“”*')


def _is_prose(cell: str) -> bool:
    return len(cell.split()) > 2 or bool(re.match(r"(?:an?|the|to|not|very) \w", cell.lower()))


def _is_heading(text: str) -> bool:
    """A line such as "Week 12" or "Challenge Words:". The lone word "week" is not one."""
    text = text.strip()
    if text.endswith(":") or _FORM_FIELD.match(text):
        return True
    if " " not in text or not _HEADING_WORD.search(text):
        return False
    return text[0].isupper() or bool(re.search(r"\d|(?:words|list)$", text))


def _is_label(text: str) -> bool:
    """Whether what stands before a colon names a list, and is not a word being defined."""
    names_list = text in ("Bonus", "Challenge", "Review") or _WORD_HEADER.fullmatch(text.lower())
    return bool(names_list) or _is_heading(text)


def _find_header(rows: list[list[str]]) -> tuple[int, list[int]] | None:
    """The row that names the columns of a table, and the columns that it says hold words."""
    for place, row in enumerate(rows[:10]):
        names = [cell.lower().rstrip(":").strip() for cell in row]
        columns = [at for at, name in enumerate(names) if _WORD_HEADER.fullmatch(name)]
        others = [at for at, name in enumerate(names) if name and at not in columns]
        below = rows[place + 1 :]
        if not columns or not others or not below:
            continue
        # "word, world, work" is a list, so the other names or their columns have to agree.
        named = [bool(_OTHER_HEADER.fullmatch(names[at].replace("_", " "))) for at in others]
        beside = [cell for each in below for at, cell in enumerate(each) if at in others]
        capitals = row[columns[0]][0].isupper() and any(cell.islower() for cell in below[0])
        if all(named) or (not place and capitals) or sum(map(_is_prose, beside)) * 2 >= len(below):
            return place, columns
    return None


def _without_titles(rows: list[list[str]], found: Found) -> list[list[str]]:
    marked = [bool(_MARKER.match(row[0])) for row in rows]
    first_marked = marked.index(True) if sum(marked) > max(len(rows) / 2, 1) else 0
    plain_list = sum(row[0].islower() and " " not in row[0] for row in rows) * 2 >= len(rows)
    kept: list[list[str]] = []
    for place, row in enumerate(rows):
        label, colon, rest = row[0].partition(":")
        if marked[place]:
            kept.append(row)
        elif _FORM_FIELD.match(row[0]) and (label[0].isupper() or not _has_letters(rest)):
            continue
        elif colon and _is_label(label):
            if len(row) > 1 or (rest.islower() and len(rows) == 1) or len(rest.split()) == 1:
                kept.append([rest.strip(), *row[1:]])  # "Challenge words: island, answer"
        elif _is_heading(row[0]):
            if len(row) > 1 and all(cell.islower() for cell in row[1:]):
                kept.append(row[1:])
        elif not kept and _is_column_name(row, alone=len(rows) == 1):
            continue
        elif place < first_marked or (not kept and plain_list and _looks_like_title(row)):
            found.warnings.append(_taken_for_title(row[0]))
        else:
            if not kept and len(row) == 1 and _WORD_HEADER.fullmatch(row[0]):
                found.warnings.append(f"“{row[0]}” was kept. Remove it if it is only a heading.")
            kept.append(row)
    return kept


def _is_column_name(row: Row, *, alone: bool) -> bool:
    """A small "word" is a word to spell. With a capital, above a list, it names the column."""
    names = [cell.lower() for cell in row]
    if len(row) > 1 and alone:
        return row[0][0].isupper() and all(
            _WORD_HEADER.fullmatch(name) or _OTHER_HEADER.fullmatch(name) for name in names
        )
    is_plain_word = (row[0].isalpha() and row[0].islower()) or names[0] == "front"
    return all(map(_WORD_HEADER.fullmatch, names)) and not is_plain_word


def _looks_like_title(row: Row) -> bool:
    return len(row) == 1 and " " in row[0] and row[0][0].isupper()


def _is_part_of_speech(cell: str) -> bool:
    return cell.rstrip(".").lower() in _PARTS_OF_SPEECH


def _cells_of(row: Row) -> Iterator[str]:
    for place, cell in enumerate(row):
        for item in _NEXT_ITEM.split(cell):
            bare = _bare(item)
            for part in _DEFINITION.split(bare, maxsplit=1):
                is_tag = place == 1 and _is_part_of_speech(part) and not _is_part_of_speech(row[0])
                if _has_letters(part) and not is_tag:
                    yield part
                if part != bare and not place and _has_letters(part):
                    return  # the rest of the line defines this word


def _has_definitions(rows: list[list[str]]) -> bool:
    wide = [row for row in rows if len(row) > 1]
    if len(wide) == 1 and len(wide[0]) > 2:  # one line of commas, which may hold a phrase
        return len(wide[0][1].split()) > LONGEST_PHRASE
    defined = sum(any(map(_is_prose, row[1:3])) and "," not in row[0] for row in wide)
    return bool(defined) and defined * 2 >= len(wide)


def _defined_words(rows: list[list[str]], found: Found) -> list[list[str]]:
    """The first column, less any capitalised lines that stand above the first definition."""
    first = next(at for at, row in enumerate(rows) if any(map(_is_prose, row[1:])))
    is_lower = rows[first][0].islower()
    words = []
    for place, row in enumerate(rows):
        if place < first and is_lower and not row[0].islower():
            found.warnings.append(_taken_for_title(row[0]))
        else:
            words.append(row[:1])
    return words


def _taken_for_title(text: str) -> str:
    return f"“{text[:60]}” was taken for a title and left out."


def _parts(cell: str) -> Iterator[str]:
    for part in re.split(r"[,;\t|/]|\s{2,}", cell):
        if _has_letters(bare := _bare(part.strip())):
            yield re.sub(r"^(?:and|or) (?=\S+$)", "", bare)


def _split_runs(entries: list[str]) -> list[str]:
    """Where the list is words with only spaces between them, take each word alone."""
    runs = [entry for entry in entries if len(entry.split()) > 2 and entry[-1] not in ".?!"]
    is_long = len(entries) == 1 or any(len(run.split()) > LONGEST_PHRASE for run in runs)
    if len(runs) * 2 < len(entries) or not is_long:
        return entries
    split = {run: run.split() for run in runs}
    return [word for entry in entries for word in split.get(entry, [entry])]
