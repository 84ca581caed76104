"""Sending a page's own form back, as a browser would."""

from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent, self.unticked, self._select = {}, {}, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, value = attrs.get("name"), attrs.get("value", "on")
        if tag == "select":
            self._select = name
        elif tag == "option" and "selected" in attrs:
            self.sent[self._select] = [value]
        elif tag in {"input", "button"} and name:
            is_off = attrs.get("type") in {"checkbox", "radio"} and "checked" not in attrs
            (self.unticked if is_off else self.sent).setdefault(name, []).append(value)


def fields_of(response):
    """`sent` is what the page would post untouched, and `unticked` what else it offers."""
    fields = _Fields()
    fields.feed(response.text)
    return fields
