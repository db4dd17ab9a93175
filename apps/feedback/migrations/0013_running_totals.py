from collections import defaultdict
from itertools import groupby

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import Count, Max, Q, Sum

from apps.common.database.migrating import in_batches, settle_constraints
from apps.common.database.packing import PackedJSONField

YEARS = ("matched_years", "matched_years_with_event", "other_years", "other_years_with_event")
ANSWERS = ("own_matches", "own_size", "control_matches", "control_size", "blind_answers")


def gather_samples(apps, schema_editor):
    contribution = apps.get_model("feedback", "Contribution")
    rows = apps.get_model("feedback", "Sample").objects.order_by("person_id", "version_id").iterator()
    for person, samples in groupby(rows, lambda row: row.person_id):
        versions = defaultdict(list)
        for row in samples:
            versions[row.account_id, row.kind, row.matched, row.conventions, row.received_at].append(row.version_id)
        groups = [[*sample[:-1], sample[-1].isoformat(), ids] for sample, ids in versions.items()]
        contribution.objects.create(person_id=person, groups=groups, latest=max(sample[-1] for sample in versions))


def sum_rows(apps, schema_editor):
    samples, blind, tallies = (
        apps.get_model("feedback", name).objects for name in ("Sample", "BlindSample", "EventTally")
    )
    blind = blind.filter(is_outside_parent=False)
    rated = {"matches": Count("pk", filter=Q(matched=True)), "size": Count("pk")}
    answered = {"blind_answers": Count("pk")}
    arms = {}
    for arm, is_own in (("own", True), ("control", False)):
        arms[f"{arm}_matches"] = Count("pk", filter=Q(is_own=is_own, accepted=True))
        arms[f"{arm}_size"] = Count("pk", filter=Q(is_own=is_own))
    _store(
        apps.get_model("feedback", "Total"),
        ["version_id"],
        (samples, rated | {"verdicts": Count("pk", filter=Q(kind="verdict")), "latest": Max("received_at")}),
        (blind, answered | arms),
        (tallies, {"event_people": Count("pk"), **{name: Sum(name) for name in YEARS}}),
    )
    _store(apps.get_model("feedback", "Supply"), ["version_id", "account_id"], (samples, rated), (blind, answered))


def _store(model, keys, *sources):
    found = defaultdict(dict)
    for rows, sums in sources:
        for row in rows.values(*keys).annotate(**{f"sum_{name}": each for name, each in sums.items()}):
            found[tuple(row[key] for key in keys)] |= {name.removeprefix("sum_"): each for name, each in row.items()}
    model.objects.bulk_create((model(**values) for values in found.values()), batch_size=500)


def pack_columns(apps, schema_editor):
    shares, evaluations = (apps.get_model("feedback", name).objects for name in ("Share", "Evaluation"))
    for pk, sums in in_batches(shares.values_list("pk", "old_sums")):
        shares.filter(pk=pk).update(sums=sums)
    for pk, versions, result in in_batches(evaluations.values_list("pk", "old_version_ids", "old_result")):
        receipt = result and result | {"updates": [_as_counts(**update) for update in result["updates"]]}
        evaluations.filter(pk=pk).update(version_ids=versions, result=receipt)
    settle_constraints(schema_editor)


def _as_counts(rule_id, new_sample_size, new_match_rate, delta_sample_size, delta_match_rate):
    matches, size_before = round((new_match_rate or 0) * new_sample_size), new_sample_size - delta_sample_size
    matches_before = 0 if delta_match_rate is None else round((new_match_rate - delta_match_rate) * size_before)
    return [rule_id, matches, new_sample_size, matches - matches_before, delta_sample_size]


def _counts(*names):
    return [(name, models.IntegerField(default=0)) for name in names]


class Migration(migrations.Migration):
    dependencies = [("feedback", "0012_timing_test"), ("rules", "0010_packed_readings")]

    operations = [
        migrations.CreateModel(
            name="Contribution",
            fields=[
                ("person_id", models.UUIDField(primary_key=True, serialize=False)),
                ("groups", PackedJSONField()),
                ("latest", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Total",
            fields=[
                (
                    "version",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="rules.ruleversion",
                    ),
                ),
                ("latest", models.DateTimeField(null=True)),
                *_counts("matches", "size", "verdicts", *ANSWERS, "event_people", *YEARS),
            ],
        ),
        migrations.CreateModel(
            name="Supply",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "version",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="rules.ruleversion",
                    ),
                ),
                ("account_id", models.BigIntegerField()),
                *_counts("matches", "size", "blind_answers"),
            ],
            options={
                "indexes": [
                    models.Index(fields=["version", "size"], name="supplies_by_size"),
                    models.Index(fields=["version", "blind_answers"], name="supplies_by_blind_answers"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("account_id", "version"), name="one_supply_per_account")
                ],
            },
        ),
        migrations.RenameField("share", "sums", "old_sums"),
        migrations.RenameField("evaluation", "version_ids", "old_version_ids"),
        migrations.RenameField("evaluation", "result", "old_result"),
        migrations.AddField("share", "sums", PackedJSONField(null=True)),
        migrations.AddField("evaluation", "version_ids", PackedJSONField(null=True)),
        migrations.AddField("evaluation", "result", PackedJSONField(null=True)),
        migrations.RunPython(gather_samples),
        migrations.RunPython(sum_rows),
        migrations.RunPython(pack_columns),
        migrations.RemoveField("share", "old_sums"),
        migrations.RemoveField("evaluation", "old_version_ids"),
        migrations.RemoveField("evaluation", "old_result"),
        migrations.AlterField("share", "sums", PackedJSONField()),
        migrations.AlterField("evaluation", "version_ids", PackedJSONField()),
        migrations.DeleteModel("Sample"),
    ]
