"""The changes to a module that would break a program written against its snapshot in `names.py`'s form."""

import ast
from dataclasses import fields, is_dataclass

from tests.release.names import VALUE, parameters


def breaks(snapshot, module):
    for name, shape in snapshot.items():
        if not hasattr(module, name):
            yield f"{name}: removed"
        elif isinstance(shape, dict):
            yield from (f"{name}.{fault}" for fault in _class_breaks(shape, getattr(module, name)))
        elif shape != VALUE:
            yield from (f"{name}: {fault}" for fault in _call_breaks(shape, getattr(module, name)))


def _class_breaks(shape, kind):
    if "call" in shape:
        yield from (f"__init__: {fault}" for fault in _call_breaks(shape["call"], kind))
    for name, value in shape.get("members", {}).items():
        if name not in kind.__members__ or kind[name].value != value:
            yield f"{name}: no longer {value!r}"
    held = {each.name for each in fields(kind)} if is_dataclass(kind) else set()
    yield from (f"{name}: removed" for name in shape.get("values", ()) if name not in held and not hasattr(kind, name))
    yield from breaks(shape.get("methods", {}), kind)


def _call_breaks(signature, function):
    if not callable(function):
        yield "cannot be called"
        return
    old, new = _Parameters(signature), _Parameters(f"({parameters(function)})")
    if new.by_position[: len(old.by_position)] != old.by_position:
        yield f"its arguments no longer begin with {', '.join(old.by_position)}"
    yield from (f"no longer takes {name}" for name in sorted(old.by_name - new.by_name))
    yield from (f"{name} is now required" for name in sorted(new.required - old.required))
    for name in sorted(old.defaults.keys() & new.defaults.keys()):
        if old.defaults[name] not in ("...", new.defaults[name]):
            yield f"the default of {name} changed"


class _Parameters:
    def __init__(self, signature):
        given = ast.parse(f"def function{signature}: pass").body[0].args
        self.by_position = [each.arg for each in given.posonlyargs + given.args]
        self.by_name = {each.arg for each in given.args + given.kwonlyargs}
        self.by_name |= {stars for stars, rest in (("*args", given.vararg), ("**kwargs", given.kwarg)) if rest}
        keywords = [each.arg for each in given.kwonlyargs]
        defaults = [
            *zip(reversed(self.by_position), reversed(given.defaults), strict=False),
            *zip(keywords, given.kw_defaults, strict=True),
        ]
        self.defaults = {name: ast.unparse(value) for name, value in defaults if value}
        self.required = {*self.by_position, *keywords} - self.defaults.keys()
