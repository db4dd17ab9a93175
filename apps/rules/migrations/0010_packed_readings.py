import django.db.models.deletion
from django.db import migrations, models

from apps.common.database.migrating import in_batches, settle_constraints
from apps.common.database.packing import PackedJSONField
from apps.rules.models.readings import reading_number
from apps.rules.models.results import pack_result

PRIMER = (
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


def pack_readings(apps, schema_editor):
    readings, statements = (apps.get_model("rules", name).objects for name in ("Reading", "Statement"))
    for pk, result in in_batches(readings.values_list("pk", "result")):
        number = reading_number()
        readings.filter(pk=pk).update(number=number, **pack_result(result, {})._asdict())
        statements.filter(reading=pk).update(reading_number=number)
    settle_constraints(schema_editor)


class Migration(migrations.Migration):
    dependencies = [
        ("rules", "0009_couple_texts"),
        ("practice", "0006_reports_keep_readings"),
        ("feedback", "0010_events_from_clients"),
    ]

    operations = [
        migrations.CreateModel(
            name="Wording",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("digest", models.BigIntegerField()),
                ("words", PackedJSONField(primer=PRIMER)),
                (
                    "version",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="rules.ruleversion",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("version", "digest"), name="one_wording_per_digest")]
            },
        ),
        migrations.AddField("reading", "number", models.BigIntegerField(null=True)),
        migrations.AddField("reading", "about", models.JSONField(null=True)),
        migrations.AddField("reading", "segments", models.BinaryField(null=True)),
        migrations.AddField("reading", "prose", models.BinaryField(null=True)),
        migrations.AddField("statement", "reading_number", models.BigIntegerField(null=True)),
        migrations.RunPython(pack_readings),
        migrations.RemoveField("reading", "result"),
        migrations.AlterField("reading", "number", models.BigIntegerField(default=reading_number, unique=True)),
        migrations.AlterField("reading", "about", models.JSONField()),
        migrations.AlterField("reading", "segments", models.BinaryField()),
        migrations.AlterField("reading", "prose", models.BinaryField()),
        migrations.RemoveConstraint("statement", "one_natal_statement"),
        migrations.RemoveConstraint("statement", "one_statement_per_period"),
        migrations.RemoveField("statement", "reading"),
        migrations.AlterField("statement", "reading_number", models.BigIntegerField(db_column="reading_number")),
        migrations.RenameField("statement", "reading_number", "reading"),
        migrations.AlterField(
            "statement",
            "reading",
            models.ForeignKey(
                db_column="reading_number",
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="statements",
                to="rules.reading",
                to_field="number",
            ),
        ),
        migrations.AddConstraint(
            "statement",
            models.UniqueConstraint(fields=("reading", "version", "period_start"), name="one_statement_per_period"),
        ),
    ]
