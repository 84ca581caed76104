"""All that docs/interfaces.md offers exists, under that name."""

import re
from importlib import import_module
from pathlib import Path

from django.core.management import get_commands, load_command_class
from django.urls import reverse

from config.background import load_tasks
from games.jobs.registry import TASKS

PAGE = (Path(__file__).parents[2] / "docs/interfaces.md").read_text("utf-8")


def rows(heading):
    """The code spans in each row of a section's first table."""
    table = re.search(rf"^## {heading}\n.*?--- \|\n(.*?)(\n\n|\n\Z)", PAGE, re.M | re.S)[1]
    found = [re.findall(r"`([^`]+)`", line) for line in table.splitlines()]
    assert len(found) > 5
    return found


def test_every_command_takes_its_flags():
    for name, *words in rows("Commands"):
        usage = load_command_class(get_commands()[name], name).create_parser("", name).format_help()
        assert [word for word in words if word.startswith("--") and word not in usage] == []


def test_every_route_has_its_address():
    for name, address, *_ in rows("Routes"):
        arguments = dict.fromkeys(re.findall(r"<(\w+)>", address), 7)
        assert reverse(name, kwargs=arguments) == re.sub(r"<\w+>", "7", address)


def test_every_task_is_registered():
    load_tasks()
    assert {name for name, *_ in rows("Tasks")} <= set(TASKS)


def test_every_package_has_its_exports():
    for package, *names in rows("Python"):
        module = import_module(package)
        assert set(getattr(module, "__all__", names)) == set(names) <= set(dir(module))
