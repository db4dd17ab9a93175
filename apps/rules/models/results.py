"""How the words of a reading are stored. Stored readings depend on every detail here, so none may change."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

import orjson
from django.db import models

from apps.common.database.packing import PackedJSONField, pack, unpack
from apps.rules.models.abridging import Json, abridge_prose, abridge_segment, restore_prose, restore_segments
from apps.rules.models.rules import RuleVersion

ABOUT = ("language", "year", "query_text", "question")
_USUAL_WORDING = (
    '"school":"classical","school_name":"Classical","sources":[{"id":"quanshu","work":"紫微斗數全書","locator":"卷'
    '"scope":"annual""scope":"decade""career","wealth","relationship","family","health","personality"'
    '"valence":"favourable""valence":"unfavourable""valence":"mixed""provenance":"模型撰寫，未經審閱"'
    '{"rule_id":"","version":1,"refines":null,"title":"","interpretation_text":"","short_form":"",'
    '"life_dimensions":["general"],"scope":"base","valence":"neutral","stances":{},"predicts":null,'
    '"consensus_label":"consensus","school":"zhongzhou","school_name":"中州派","sources":[{"id":"zhongzhou_summary",'
    '"work":"模型撰寫的中州派學說摘要，未經書籍核對","locator":""}],"source_summary":"",'
    '"provenance":"Model-written, unreviewed","model_written":true,"reviewed":false,"base_rate":0.0,'
    '"base_rate_is_estimate":false,"condition_text":"The Life palace'
)
_USUAL_SEGMENT = (
    'ZIWEI","name":"紫微TIANJI","name":"天機TAIYANG","name":"太陽WUQU","name":"武曲TIANTONG","name":"天同'
    'LIANZHENG","name":"廉貞TIANFU","name":"天府TAIYIN","name":"太陰TANLANG","name":"貪狼JUMEN","name":"巨門'
    'TIANXIANG","name":"天相TIANLIANG","name":"天梁QISHA","name":"七殺POJUN","name":"破軍WENCHANG","name":"文昌'
    'WENQU","name":"文曲QINGYANG","name":"擎羊TUOLUO","name":"陀羅LUCUN","name":"祿存'
    '"note":"未經驗證：人中有 人符合（%；95% 區間 % 至 "note":"Untested: it fitted  of  (%; 95% interval % to '
    '"layer":"decade","layer":"annual"{"wording":1,"period":null,"shown_as":"consensus","accuracy_info":{'
    '"sample_size":0,"verdict_samples":0,"rating_samples":0,"match_rate":null,"interval":null,'
    '"confidence_level":"low","band":"untested","last_evaluated_at":null,"lift":null,"events":null,"note":"'
    '"},"alternative_views":[],"reason":{"stars":[{"id":"","branch":"","layer":"natal","transformation":null}],'
    '"branches":["'
).encode()


class Wording(models.Model):
    """What a statement says on every chart, kept once for all the readings that showed it. It never changes."""

    version = models.ForeignKey(RuleVersion, models.CASCADE, db_index=False, related_name="+")
    digest = models.BigIntegerField()
    words = PackedJSONField(primer=_USUAL_WORDING)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["version", "digest"], name="one_wording_per_digest")]

    def __str__(self) -> str:
        return str(self.version)

    @classmethod
    def keep(cls, by_version: Mapping[int, Json]) -> dict[str, "Wording"]:
        """Stores those that are new, and returns them all by rule id."""
        wanted = {
            (version, digest): cls(version_id=version, digest=digest, words=words)
            for version, words in sorted(by_version.items())  # so that two readings cannot deadlock
            for digest in [int.from_bytes(blake2b(orjson.dumps(words), digest_size=7).digest())]
        }
        stored = cls.objects.filter(version__in=list(by_version)).values_list("version", "digest", "pk")
        ids = {row[:2]: row[2] for row in stored}
        if new := [wording for key, wording in wanted.items() if key not in ids]:
            Wording.objects.bulk_create(new, ignore_conflicts=True)
            ids = {row[:2]: row[2] for row in stored.all()}
        for key, wording in wanted.items():
            wording.pk = ids[key]
        return {wording.words["rule_id"]: wording for wording in wanted.values()}


class PackedResult(NamedTuple):
    """`about` has the keys by which a reading is listed, `segments` each group's, and `prose` all the rest."""

    about: Json
    segments: bytes | memoryview
    prose: bytes | memoryview


def pack_result(result: Json, shared: Mapping[str, Wording]) -> PackedResult:
    """A segment whose rule is in `shared` keeps only the id of that wording, and what it adds to it."""
    groups = result.get("interpretations", ())
    segments = [group["segments"] for group in groups]
    rest = result | {"interpretations": [group | {"segments": None} for group in groups]} if groups else result
    every = [each for group in segments for each in group]
    short = [[_shortened(abridge_segment(each, every), shared.get(each["rule_id"])) for each in g] for g in segments]
    return PackedResult(
        about={key: result.get(key) for key in ABOUT},
        segments=pack(short, _USUAL_SEGMENT),
        prose=pack(abridge_prose(rest), _quoted(segments)),
    )


def unpack_result(packed: PackedResult) -> Json:
    short = unpack(packed.segments, _USUAL_SEGMENT)
    named = {each["wording"] for group in short for each in group if "wording" in each}
    words = dict(Wording.objects.filter(pk__in=named).values_list("pk", "words"))
    if len(words) < len(named):
        raise Wording.DoesNotExist("The reading and its rules were deleted while it was being opened.")
    segments = [[words[each.pop("wording")] | each if "wording" in each else each for each in group] for group in short]
    restore_segments([each for group in segments for each in group])
    result: Json = restore_prose(unpack(packed.prose, _quoted(segments)))
    for group, its_segments in zip(result.get("interpretations", ()), segments, strict=True):
        group["segments"] = its_segments
    return result


def _shortened(segment: Json, wording: Wording | None) -> Json:
    if wording is None or not wording.words.items() <= segment.items():
        return segment
    return {"wording": wording.pk} | {key: value for key, value in segment.items() if key not in wording.words}


def _quoted(segments: Iterable[Sequence[Json]]) -> bytes:
    """The prose is largely made of these texts."""
    keys = ("rule_id", "interpretation_text")
    return "".join(each.get(key) or "" for group in segments for each in group for key in keys).encode()
