"""YAML from an upload, measured before anything is built from it."""

from collections.abc import Iterator
from typing import Any

import orjson
import yaml

from apps.common.tables import MAX_BYTES, refusal
from apps.common.text.messages import InputError, gettext_noop

MAX_DEPTH, MAX_ALIASES, MAX_NODES = 40, 1000, 1_000_000


Lines = dict[tuple[int, ...], int]  # where each rule begins: (2, 0) is the third rule's first refinement


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """PyYAML would keep the last of two equal keys, and say nothing."""
        seen = set()
        for key, _value in node.value if isinstance(node, yaml.MappingNode) else ():
            if str(key.value) in seen:
                raise refusal(gettext_noop("Line %(line)s repeats a key."), line=key.start_mark.line + 1)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(text: str | bytes) -> tuple[Any, Lines]:
    """The document as JSON's types, and where its rules begin. Raises `InputError`."""
    try:
        _measure(text)
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            return None, {}
        document = orjson.loads(orjson.dumps(loader.construct_document(root), option=orjson.OPT_NON_STR_KEYS))
        return document, dict(_lines(root.value if isinstance(root, yaml.SequenceNode) else [root], ()))
    except InputError:
        raise
    except yaml.reader.ReaderError as error:
        raise refusal(gettext_noop("This is not text in UTF-8. Save it in that encoding.")) from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fault = gettext_noop("Line %(line)s is not valid YAML: %(reason)s")
        raise refusal(fault, line=line, reason=str(error.problem)[:200]) from error
    except Exception as error:  # PyYAML's constructors fail in many ways on a bad date, number or tag
        raise refusal(gettext_noop("A value cannot be read. Put dates and long numbers in quotes.")) from error


def _lines(rules: list[yaml.Node], path: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
    for place, rule in enumerate(rules):
        yield (*path, place), rule.start_mark.line + 1
        for key, value in rule.value if isinstance(rule, yaml.MappingNode) else ():
            if key.value == "refinements" and isinstance(value, yaml.SequenceNode):
                yield from _lines(value.value, (*path, place))


def _measure(text: str | bytes) -> None:
    """An alias counts for all that it stands for."""
    open_nodes: list[tuple[str | None, int, int]] = []
    sizes: dict[str | None, tuple[int, int]] = {}
    nodes = characters = aliases = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, nodes, characters))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, nodes_before, characters_before = open_nodes.pop()
            sizes[anchor] = nodes - nodes_before, characters - characters_before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1, len(event.value)
            nodes, characters = nodes + 1, characters + len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            more_nodes, more_characters = sizes.get(event.anchor, (0, 0))
            nodes, characters, aliases = nodes + more_nodes, characters + more_characters, aliases + 1
        if len(open_nodes) > MAX_DEPTH:
            raise refusal(gettext_noop("The YAML is nested more than %(limit)s deep."), limit=MAX_DEPTH)
        if aliases > MAX_ALIASES or nodes > MAX_NODES or characters > MAX_BYTES:
            fault = gettext_noop("The YAML has more than %(limit)s aliases, or is too large once they are expanded.")
            raise refusal(fault, limit=MAX_ALIASES)
