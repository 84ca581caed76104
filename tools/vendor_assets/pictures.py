"""Arrange emoji in one square picture."""

SIDE = 32
# The left edge, top edge and scale of each emoji, by how many there are.
LAYOUTS = {
    2: [(0, 0, 0.75), (16, 16, 0.5)],
    3: [(5, 0, 0.68), (0, 19, 0.4), (19, 19, 0.4)],
}


def compose(bodies: list[str]) -> str:
    if len(bodies) > 1:
        bodies = [
            f'<g transform="translate({left} {top}) scale({scale})">{body}</g>'
            for body, (left, top, scale) in zip(bodies, LAYOUTS[len(bodies)], strict=True)
        ]
    drawing = "".join(bodies)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">{drawing}</svg>\n'
