"""Google's published discovery document for Classroom, as checks on requests and replies."""

import json
from functools import cache
from importlib.metadata import distribution

from jsonschema import Draft202012Validator

FILE = "googleapiclient/discovery_cache/documents/classroom.v1.json"


@cache
def document():
    return json.loads(distribution("google-api-python-client").locate_file(FILE).read_text())


def method(name):
    """By a dotted name, such as courses.students.list."""
    *resources, verb = name.split(".")
    node = document()
    for resource in resources:
        node = node["resources"][resource]
    return node["methods"][verb]


def check_query(name, query):
    known = {**document()["parameters"], **method(name)["parameters"]}
    for parameter, values in query.items():
        assert parameter in known, f"{name} has no parameter {parameter}"
        assert set(values) <= set(known[parameter].get("enum", values)), parameter
        assert len(values) == 1 or known[parameter].get("repeated"), parameter


def check_reply(name, body):
    Draft202012Validator(_schema(method(name)["response"]["$ref"])).validate(body)


@cache
def _schema(name):
    return _strict(document()["schemas"][name])


def _strict(node):
    """As JSON Schema, with no room for a field that Google does not list."""
    if "$ref" in node:
        return _schema(node["$ref"])
    schema = {key: node[key] for key in ("type", "enum") if key in node}
    if "items" in node:
        schema["items"] = _strict(node["items"])
    if "properties" in node:
        schema["properties"] = {name: _strict(each) for name, each in node["properties"].items()}
        schema["additionalProperties"] = False
    return schema
