"""The names that programs and bookmarks use: in Python, of tasks, and of pages.

`current()` also runs inside a release, to make its snapshot, so this file imports nothing else of the project.
"""

import ast
import inspect
import pkgutil
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from typing import TypeVar

from celery import current_app
from django.urls import URLResolver, get_resolver

ENGINES = (
    "apps.almanac.calendar",
    "apps.almanac.days",
    "apps.charts.ziwei",
    "apps.charts.qimen",
    "apps.charts.ninestar",
    "apps.charts.conditions",
    "apps.feedback.evidence",
)
DOCUMENTED_MODULES = ("apps.rules.editing", "apps.feedback.evaluating")
DOCUMENTED_FUNCTIONS = {
    "apps.charts.casting": "cast_request",
    "apps.rules.reading.requests": "interpret_request",
    "apps.charts.qimen_service.board": "board_context_at",
}
VALUE = "value"  # a constant, field or property, of which only the name is promised


def current():
    return {"tasks": sorted(tasks()), "pages": sorted(set(_pages(get_resolver().url_patterns))), "python": _python()}


def tasks():
    current_app.loader.import_default_modules()
    return {name: task for name, task in current_app.tasks.items() if not name.startswith("celery.")}


def parameters(function):
    """As they are written, without annotations: `day, *, zone=None`. Only a plain default is spelt out."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty, default=_default(each)) for each in signature.parameters.values()]
    return str(inspect.Signature(bare))[1:-1].replace("Ellipsis", "...")


def _default(parameter):
    value = parameter.default.value if isinstance(parameter.default, Enum) else parameter.default
    is_plain = value is parameter.empty or isinstance(value, int | float | str | None)
    return value if is_plain else ...


def _pages(patterns, start="/"):
    """Each route outside the API, such as `/charts/<uuid>/`. Admin's regular expressions are left out."""
    for each in patterns:
        route = start + re.sub(r"<(\w+):\w+>", r"<\1>", re.sub(r"<\w+>", "<str>", str(each.pattern)))
        if route.startswith("/api/v1/") or route.endswith("$"):
            continue
        yield from _pages(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def _python():
    found = {module.__name__: _module(module) for module in _engine_modules()}
    for name in DOCUMENTED_MODULES:
        found[name] = {key: shape for key, shape in _module(import_module(name)).items() if shape != VALUE}
    for name, function in DOCUMENTED_FUNCTIONS.items():
        found[name] = {function: _shape(getattr(import_module(name), function), name)}
    return found


def _engine_modules():
    for package in map(import_module, ENGINES):
        inside = (each.name for each in pkgutil.iter_modules(package.__path__) if not each.name.startswith("_"))
        yield from (import_module(f"{package.__name__}.{name}") for name in inside)


def _module(module):
    values = {name: getattr(module, name) for name in _defined_in(module) if not name.startswith("_")}
    return {name: _shape(value, module.__name__) for name, value in values.items() if not isinstance(value, TypeVar)}


def _defined_in(module):
    """Not what it imports."""
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = getattr(statement, "targets", None) or [statement.target]
            yield from (node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name))


def _shape(value, module_name):
    if inspect.isclass(value):
        return _class(value) if value.__module__ == module_name else VALUE
    return f"({parameters(value)})" if inspect.isfunction(inspect.unwrap(value)) else VALUE


def _class(kind):
    if issubclass(kind, Enum):
        shape = {"members": {name: member.value for name, member in kind.__members__.items()}}
    else:
        is_made_here = issubclass(kind, tuple) or inspect.isfunction(kind.__init__)
        shape = {"call": f"({parameters(kind)})"} if is_made_here else {}
    attributes = {name: _attribute(kind, name) for name in sorted(_attribute_names(kind))}
    shape["values"] = [name for name, each in attributes.items() if each == VALUE]
    shape["methods"] = {name: each for name, each in attributes.items() if each != VALUE}
    return {key: part for key, part in shape.items() if part}


def _attribute_names(kind):
    """With those that it inherits from the project's classes, and its operators."""
    ours = [each for each in kind.__mro__ if each.__module__.startswith("apps.")]
    names = {name for each in ours for name in vars(each)} - set(getattr(kind, "__members__", ()))
    names |= {each.name for each in fields(kind)} if is_dataclass(kind) else set()
    operators = {"__add__", "__sub__", "__contains__", "__iter__", "__len__", "__getitem__", "__call__", "__lt__"}
    return {name for name in names if not name.startswith("_") or name in operators}


def _attribute(kind, name):
    value = getattr(kind, name, None)
    return f"({parameters(value)})" if inspect.isfunction(value) or inspect.ismethod(value) else VALUE
