from rest_framework import serializers

from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Palace
from apps.common.api.fields import Input, TermField
from apps.rules.library.presenters import rule_json, rules_markdown
from apps.rules.library.search import find_rules
from apps.rules.reading.presenters.brief.fitting import fits, fitted
from apps.rules.vocabulary import Consensus, Dimension
from config.mcp.tool import Json, Reply, Tool


class _Parameters(Input):
    search = serializers.CharField(required=False, allow_blank=True, help_text="Words in either script, or in English")
    star = TermField(Star, required=False, help_text="An id or a name, such as LIANZHENG or 廉貞")
    palace = TermField(Palace, required=False)
    pattern = serializers.CharField(required=False, help_text="A pattern's id")
    dimension = TermField(Dimension, required=False)
    scope = TermField(Scope, required=False)
    school = serializers.CharField(required=False, help_text="Such as zhongzhou or classical")
    source = serializers.CharField(required=False, help_text="A source's id")  # type: ignore[assignment]
    consensus_label = TermField(Consensus, required=False)
    reviewed = serializers.BooleanField(required=False, help_text="Whether an expert has reviewed it")
    min_sample_size = serializers.IntegerField(required=False)
    min_match_rate = serializers.FloatField(required=False, help_text="From 0 to 1")
    limit = serializers.IntegerField(default=10, min_value=1, max_value=50)
    offset = serializers.IntegerField(default=0, min_value=0, max_value=1_000_000)


def _search_rules(filters: Json) -> Reply:
    limit, offset = filters.pop("limit"), filters.pop("offset")
    rules = find_rules(None, **filters)
    results, count = [rule_json(rule, None) for rule in rules[offset : offset + limit]], rules.count()
    return Reply(rules_markdown(results, count), {"count": count, "results": results})


def _compact_rules(filters: Json) -> Reply:
    """As many of the page's rules as fit."""
    offset, found = filters["offset"], _search_rules(filters).data
    results, count = found["results"], found["count"]
    while len(results) > 1 and not fits(rules_markdown(results, count)):
        results.pop()
    following = offset + len(results)
    text = fitted([rules_markdown(results, count)])
    return Reply.of_text(text, count=count, next_offset=following if following < count else None)


TOOLS = [
    Tool(
        "search_rules",
        "Search the public Ziwei Doushu interpretation rules. Each comes with its condition, sources and record. "
        "A rule must meet every filter that is given. Pass compact=true: the full JSON is long.",
        _Parameters,
        _search_rules,
        example={"star": "廉貞", "palace": "ming", "limit": 3},
        run_compact=_compact_rules,
    ),
]
