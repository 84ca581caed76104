"""Google on loopback: oidc-provider-mock for signing in, with Classroom's two lists added."""

import logging
import threading
from collections import defaultdict
from urllib.parse import parse_qs, urlencode, urlsplit

import flask
import jinja2
import jsonschema
import oidc_provider_mock
import pytest
import requests
from django.core.cache import cache
from oidc_provider_mock import _app, _storage
from werkzeug.serving import make_server

from classrooms.google import connections, retrying
from tests.classrooms.google import discovery

DOMAIN = "school.example"
PAGE_SIZE = 2  # Google may give fewer than are asked for
COURSES, STUDENTS = "courses.list", "courses.students.list"
STATUSES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
    503: "UNAVAILABLE",
}


def error(status, message="Failed.", reason=None, **headers):
    """Google's common envelope, which the discovery document does not describe."""
    body = {"code": status, "message": message, "status": STATUSES[status]}
    if reason:
        body["details"] = [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": reason}]
    return {"error": body}, status, {name.replace("_", "-"): v for name, v in headers.items()}


class StandIn:
    def __init__(self):
        app = oidc_provider_mock.app()
        # The mock's own frame loads a stylesheet from another site.
        frame = '<link rel="icon" href="data:,">{% block content %}{% endblock %}'
        app.jinja_loader = jinja2.ChoiceLoader(
            [jinja2.DictLoader({"_base.html": frame}), app.jinja_loader]
        )
        app.before_request(self._intercept)
        app.after_request(self._amend)
        app.post("/revoke")(self._revoke)
        app.get("/" + discovery.method(COURSES)["path"])(self._list_courses)
        students = discovery.method(STUDENTS)["path"].replace("{courseId}", "<course_id>")
        app.get(f"/{students}")(self._list_students)
        for breach in (AssertionError, jsonschema.ValidationError):
            app.register_error_handler(breach, self._note_fault)
        self.server = make_server("127.0.0.1", 0, app, threaded=True)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        self.reset()

    def reset(self):
        self.courses, self.rosters = {}, {}
        self.calls, self.faults = [], []
        # By path: what to answer, a call at a time, in place of the truth. None is the truth.
        self.script = defaultdict(list)
        self.ignores_filters = False
        self.change_tokens = lambda tokens: tokens

    @property
    def environment(self):
        return {
            "SPELLROOM_GOOGLE_CLIENT_ID": "spellroom",
            "SPELLROOM_GOOGLE_CLIENT_SECRET": "a-made-up-secret",
            "SPELLROOM_GOOGLE_ISSUER": self.url,
            "SPELLROOM_GOOGLE_API_URL": self.url,
            "SPELLROOM_SCHOOL_DOMAINS": DOMAIN,
        }

    def account(self, subject, email, **claims):
        claims = {"email": email, "email_verified": True, "hd": DOMAIN, **claims}
        given = {name: value for name, value in claims.items() if value is not None}
        requests.put(f"{self.url}/users/{subject}", json=given, timeout=10).raise_for_status()
        return subject

    def course(self, course_id, name, students=(), state="ACTIVE", **fields):
        """`students` maps Google's IDs to whole names."""
        self.courses[course_id] = {"id": course_id, "name": name, "courseState": state, **fields}
        self.rosters[course_id] = dict(students)

    def revoke_access(self, subject):
        requests.post(f"{self.url}/users/{subject}/revoke-tokens", timeout=10).raise_for_status()

    def consent(self, address, subject, *, unticked=(), deny=False):
        """Do what a person would on the provider's page, and return the way back."""
        assert address.startswith(self.url)
        query = query_of(address)
        query["scope"] = " ".join(s for s in query["scope"].split() if s not in unticked)
        reply = requests.post(
            f"{address.partition('?')[0]}?{urlencode(query)}",
            data={"action": "deny"} if deny else {"sub": subject},
            allow_redirects=False,
            timeout=10,
        )
        assert reply.is_redirect, reply.text
        # The mock leaves the state out of a refusal, though OAuth requires it.
        return reply.headers["Location"] + (f"&state={query['state']}" if deny else "")

    def calls_to(self, ending):
        return [query for path, query in self.calls if path.endswith(ending)]

    def _intercept(self):
        self.calls.append((flask.request.path, flask.request.values.to_dict()))
        waiting = self.script[flask.request.path]
        return waiting.pop(0) if waiting else None

    def _amend(self, response):
        if flask.request.path.startswith("/.well-known/") and response.is_json:
            added = {**response.json, "revocation_endpoint": f"{self.url}/revoke"}
            return flask.jsonify(added)
        if flask.request.path == "/oauth2/token" and response.status_code == 200:
            return flask.jsonify(self.change_tokens(response.json))
        return response

    def _note_fault(self, fault):
        self.faults.append(fault)
        return error(400)

    def _revoke(self):
        token = flask.request.form["token"]
        if not _storage.storage.get_refresh_token(token):
            return {"error": "invalid_token"}, 400
        _storage.storage.remove_refresh_token(token)
        return {}

    def _list_courses(self):
        assert flask.request.args["teacherId"] == "me"
        states = [] if self.ignores_filters else flask.request.args.getlist("courseStates")
        courses = [c for c in self.courses.values() if not states or c["courseState"] in states]
        return self._page(COURSES, "courses", courses)

    def _list_students(self, course_id):
        if course_id not in self.rosters:
            return error(404)
        students = []
        for user_id, whole in self.rosters[course_id].items():
            given, _, family = whole.partition(" ")
            name = {"givenName": given, "familyName": family, "fullName": whole}
            profile = {"id": user_id, "name": {k: v for k, v in name.items() if v}}
            students.append({"courseId": course_id, "userId": user_id, "profile": profile})
        return self._page(STUDENTS, "students", students)

    def _page(self, method, key, items):
        discovery.check_query(method, flask.request.args.to_dict(flat=False))
        token = _storage.storage.get_access_token(flask.request.authorization.token)
        if token is None:
            return error(401)
        if not set(token.scope.split()) & set(discovery.method(method)["scopes"]):
            return error(403, reason="ACCESS_TOKEN_SCOPE_INSUFFICIENT")
        start = int(flask.request.args.get("pageToken", "from-0").removeprefix("from-"))
        end = start + PAGE_SIZE
        body = {key: items[start:end], "nextPageToken": f"from-{end}" if items[end:] else ""}
        body = {name: value for name, value in body.items() if value}
        discovery.check_reply(method, body)
        return body


def query_of(address):
    return {name: values[0] for name, values in parse_qs(urlsplit(address).query).items()}


def destination(response):
    """Where the page that hands a browser to a provider sends it."""
    return response["Refresh"].removeprefix("0; url=")


def round_trip(client, google, start, subject, data=None, **consent):
    back = google.consent(destination(client.post(start, data)), subject, **consent)
    return client.get(back, follow=True)


@pytest.fixture(scope="session")
def _stand_in():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        scopes = (
            *_storage.Client.SCOPES_SUPPORTED,
            *discovery.document()["auth"]["oauth2"]["scopes"],
        )
        patch.setattr(_storage.Client, "SCOPES_SUPPORTED", scopes)
        # Google documents the secret in the form, where the mock expects it in a header.
        patch.setattr(_app.RefreshTokenGrant, "TOKEN_ENDPOINT_AUTH_METHODS", ["client_secret_post"])
        stand_in = StandIn()
        thread = threading.Thread(target=stand_in.server.serve_forever, args=[0.05])
        thread.start()
        yield stand_in
        stand_in.server.shutdown()
        thread.join()
        stand_in.server.server_close()


@pytest.fixture
def google(_stand_in, settings):
    """Switches Google on, at the stand-in."""
    _stand_in.reset()
    cache.clear()
    for name, value in _stand_in.environment.items():
        setattr(settings, name.removeprefix("SPELLROOM_"), value)
    settings.SCHOOL_DOMAINS = [DOMAIN]
    yield _stand_in
    assert not _stand_in.faults


class Clock:
    """Stands in for `time` in the module that retries, so that a pause takes none."""

    def __init__(self):
        self.pauses = []

    def monotonic(self):
        return sum(self.pauses)

    def sleep(self, seconds):
        self.pauses.append(seconds)


@pytest.fixture
def pauses(monkeypatch):
    monkeypatch.setattr(retrying, "time", Clock())
    return retrying.time.pauses


COURSES_SCOPE, ROSTERS_SCOPE = connections.SCOPES
