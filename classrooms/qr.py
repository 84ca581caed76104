import segno
from django.utils.html import format_html
from django.utils.safestring import SafeString

_QUIET_ZONE = 3


def qr_svg(text: str) -> SafeString:
    """A QR code as inline SVG that CSS sizes. Always print its address or code beside it."""
    rows = segno.make(text, error="m", micro=False).matrix
    squares = "".join(
        f"M{x + _QUIET_ZONE} {y + _QUIET_ZONE}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    return format_html(
        '<svg class="qr" viewBox="0 0 {0} {0}" role="img" aria-label="QR code" '
        'shape-rendering="crispEdges"><rect width="{0}" height="{0}" fill="#fff"/>'
        '<path d="{1}"/></svg>',
        len(rows) + 2 * _QUIET_ZONE,
        squares,
    )
