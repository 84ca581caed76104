"""Channel names. A channel's version is its match's or session's when it last changed."""


def table(match_id: int) -> str:
    """Something changed that every screen at the table shows."""
    return f"m{match_id}"


def seat(match_id: int, number: int) -> str:
    return f"m{match_id}.{number}"


def clock(match_id: int) -> str:
    """The round's end has moved, and nothing else that the table's screens show."""
    return f"c{match_id}"


def progress(match_id: int) -> str:
    """Any move at all. Only the teacher's screen and the projector follow it."""
    return f"p{match_id}"


def session(session_id: int) -> str:
    """Something changed that children see: the start, the end, a removal."""
    return f"s{session_id}"


def room(session_id: int) -> str:
    """Something changed that only the teacher's screen and the projector show."""
    return f"r{session_id}"


def is_clock(channel: str) -> bool:
    return channel[0] == "c"


def is_unhurried(channel: str) -> bool:
    return channel[0] in "pr"
