"""Adds the columns and tables. The next migration fills them, and the one after drops what they replace."""

from functools import partial

import django.db.models.deletion
from django.db import migrations, models

from apps.common.i18n import choices
from apps.rules.vocabulary import RuleValence, TextLanguage, TextMode


def _term(kind, name, **options):
    return models.CharField(choices=partial(choices, kind), max_length=24, verbose_name=name, **options)


class Migration(migrations.Migration):
    dependencies = [("rules", "0004_statements_by_period")]

    operations = [
        migrations.CreateModel(
            "Axis",
            [
                ("id", models.SlugField(max_length=40, primary_key=True, serialize=False)),
                ("positive_zh", models.CharField(max_length=60, verbose_name="one side (Chinese)")),
                ("positive_en", models.CharField(blank=True, max_length=80, verbose_name="one side (English)")),
                ("negative_zh", models.CharField(max_length=60, verbose_name="the other side (Chinese)")),
                ("negative_en", models.CharField(blank=True, max_length=80, verbose_name="the other side (English)")),
            ],
            options={"verbose_name": "axis", "verbose_name_plural": "axes"},
        ),
        migrations.RenameField("rule", "valence", "event_valence"),
        migrations.AddField("rule", "valence", _term(RuleValence, "valence", default="neutral")),
        migrations.AddField("rule", "stances", models.JSONField(blank=True, default=dict, verbose_name="stances")),
        migrations.AddField("rule", "topics", models.JSONField(blank=True, default=dict, verbose_name="topics")),
        migrations.AddField("rule", "source_language", _term(TextLanguage, "source language", default="zh")),
        migrations.AddField("rule", "titles", models.JSONField(default=dict, editable=False)),
        migrations.AddField("rule", "text_mode", _term(TextMode, "relation to the parent's text", default="continues")),
        migrations.AddField(
            "rule", "own_condition", models.JSONField(editable=False, null=True, verbose_name="own condition")
        ),
        migrations.AddField(
            "rule",
            "refines",
            models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="refinements",
                to="rules.rule",
                verbose_name="refines",
            ),
        ),
        migrations.AddField("rulechange", "is_rewording", models.BooleanField(default=False)),
        migrations.AddField("ruleversion", "patterns", models.JSONField(default=dict)),
        migrations.AddField("ruleversion", "wordings", models.JSONField(default=list)),
        migrations.AddField("ruleversion", "claims", models.JSONField(default=dict)),
        migrations.CreateModel(
            "RuleText",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("language", _term(TextLanguage, "language")),
                ("title", models.CharField(blank=True, max_length=200, verbose_name="title")),
                ("interpretation", models.TextField(blank=True, verbose_name="interpretation")),
                ("short_form", models.CharField(blank=True, max_length=300, verbose_name="short form")),
                ("claim", models.CharField(blank=True, max_length=300, verbose_name="claim")),
                (
                    "rule",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="texts", to="rules.rule"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("rule", "language"), name="one_text_per_language")]
            },
        ),
    ]
