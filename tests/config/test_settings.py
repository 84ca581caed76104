import logging
import re
import runpy
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.urls import ResolverMatch

from config.logs import DiscreetFormatter
from tests.support.server import ROOT
from tests.support.site import Site


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://host/db"),
        ("DATABASE_URL", "nonsense"),
        ("DATABASE_URL", "postgresql://host:port/db"),
        ("CELERY_BROKER_URL", "localhost"),
        ("SPELLROOM_URL", "words.example.org"),
        ("SPELLROOM_URL", "https://example.org/words"),
        ("SPELLROOM_TIME_ZONE", "Mars/Olympus"),
        ("SPELLROOM_TIME_ZONE", "../etc"),
        ("SPELLROOM_TRUSTED_PROXIES", "*"),
        ("SPELLROOM_BACKUP_DAYS", "0"),
        ("SPELLROOM_MAIL_SECURITY", "yes"),
    ],
)
def test_a_bad_setting_is_refused_by_name(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        runpy.run_path(str(ROOT / "config/settings.py"))


def test_the_deployment_guide_lists_every_setting():
    source = "".join(file.read_text() for file in ROOT.glob("config/**/*.py"))
    names = set(re.findall(r'"((?:SPELLROOM|DATABASE|CELERY)_[A-Z_]+)"', source))
    guide = (ROOT / "docs/deploy.md").read_text()
    assert len(names) > 10
    assert {name for name in names if f"`{name}`" not in guide} == set()


def test_only_commands_that_store_something_need_a_writable_folder(tmp_path):
    (tmp_path / "file").write_text("because\n")
    site = Site(tmp_path, SPELLROOM_DATA_DIR=str(tmp_path / "file/data"))
    assert "because" in site.output("read_words", tmp_path / "file")
    assert "SPELLROOM_DATA_DIR" in site.refusal("serve")


def test_a_log_line_names_the_route_and_the_error_but_not_the_link_or_the_child(rf):
    token, child = "s3cret", "Amara"
    request = rf.get(f"/join/class/{token}/?name={child}")
    request.resolver_match = ResolverMatch(print, (), {}, route="join/class/<token>/")
    try:
        try:
            {}[child]
        except KeyError as error:
            raise ValueError(child) from error
    except ValueError:
        fields = {"msg": request.path, "request": request, "exc_info": sys.exc_info()}
    line = DiscreetFormatter().format(logging.makeLogRecord(fields))
    assert all(part in line for part in ("join/class/<token>/", "KeyError", "ValueError", __file__))
    assert token not in line
    assert child not in line
