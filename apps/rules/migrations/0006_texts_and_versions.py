"""Moves texts into rows, and describes each stored version as it is: none is merged or split.

`0006_patterns.json` holds the patterns that shipped while those versions gathered their evidence.
"""

import json
from collections import defaultdict
from hashlib import sha256
from pathlib import Path

import orjson
from django.db import migrations

_LANGUAGES = ("zh", "en")
_PARTS = ("title", "interpretation", "short_form", "claim")
_WHOLE = ("condition", "broken_by")
_PARTS_TESTED = {"required_patterns": ("condition",), "intact_patterns": _WHOLE, "broken_patterns": _WHOLE}


def _by_language(row, part):
    return {language: text for language in _LANGUAGES if (text := getattr(row, f"{part}_{language}"))}


def move_texts(apps, schema_editor):
    rule_model, text_model = apps.get_model("rules", "Rule"), apps.get_model("rules", "RuleText")
    rules, rows = list(rule_model.objects.all()), []
    for rule in rules:
        rule.titles = _by_language(rule, "title")
        for language in _LANGUAGES:
            text = {part: getattr(rule, f"{part}_{language}") for part in _PARTS}
            if any(text.values()):
                rows.append(text_model(rule=rule, language=language, **text))
    text_model.objects.bulk_create(rows, batch_size=200)
    rule_model.objects.bulk_update(rules, ["titles"], batch_size=200)


def _named(node):
    """Each pattern that a stored condition names, with the parts of it that are tested."""
    if isinstance(node, list):
        for item in node:
            yield from _named(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            yield from ((pk, _PARTS_TESTED[key]) for pk in value) if key in _PARTS_TESTED else _named(value)


def _patterns_tested(condition, shipped, named_by_experts):
    written, waiting = {}, list(_named(condition))
    while waiting:
        pk, parts = waiting.pop()
        waiting += [(named, _WHOLE) for named in named_by_experts.get(pk, ())]
        for part in parts if pk in shipped else ():
            written.setdefault(pk, {})[part] = shipped[pk][part]
            waiting += _named(shipped[pk][part])
    return written


def describe_versions(apps, schema_editor):
    shipped = json.loads(Path(__file__).with_name("0006_patterns.json").read_bytes())
    experts = apps.get_model("rules", "ExpertPattern").objects.values_list("pk", "mentions")
    named_by_experts = {pk: mentions.split() for pk, mentions in experts}
    interpretations = defaultdict(list)
    changes = apps.get_model("rules", "RuleChange").objects.order_by("pk").values_list("version", "record")
    for version_id, record in changes.iterator():
        interpretations[version_id].append(record["interpretation"]["zh"])
    for version_id, text in apps.get_model("rules", "Rule").objects.values_list("current", "interpretation_zh"):
        interpretations[version_id].append(text)

    version_model = apps.get_model("rules", "RuleVersion")
    versions = list(version_model.objects.all())
    for version in versions:
        wordings = ([version.claim_zh or version.claim_en, text] for text in dict.fromkeys(interpretations[version.pk]))
        version.wordings = [sha256(orjson.dumps(wording)).hexdigest()[:16] for wording in wordings]
        version.claims = _by_language(version, "claim")
        version.patterns = _patterns_tested(version.condition, shipped, named_by_experts)
    version_model.objects.bulk_update(versions, ["wordings", "claims", "patterns"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("rules", "0005_rule_model")]

    operations = [migrations.RunPython(move_texts), migrations.RunPython(describe_versions)]
