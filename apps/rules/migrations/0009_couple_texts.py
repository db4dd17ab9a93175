import django.db.models.deletion
from django.db import migrations, models

import apps.rules.models.couples


class Migration(migrations.Migration):
    dependencies = [
        ("rules", "0008_what_was_asked"),
    ]

    operations = [
        migrations.CreateModel(
            name="CoupleText",
            fields=[
                ("id", models.SlugField(max_length=40, primary_key=True, serialize=False)),
                (
                    "text_zh",
                    models.TextField(
                        help_text="{person} stands for the one whose chart is being read, and {partner} for the other.",
                        max_length=1000,
                        validators=[apps.rules.models.couples.check_names],
                        verbose_name="text (Chinese)",
                    ),
                ),
                (
                    "text_en",
                    models.TextField(
                        blank=True,
                        max_length=2000,
                        validators=[apps.rules.models.couples.check_names],
                        verbose_name="text (English)",
                    ),
                ),
                ("locator", models.CharField(blank=True, max_length=200, verbose_name="locator")),
                ("model_written", models.BooleanField(default=True, verbose_name="model-written")),
                ("is_reviewed", models.BooleanField(default=False, verbose_name="reviewed")),
                ("is_active", models.BooleanField(default=True, verbose_name="active")),
                ("is_edited", models.BooleanField(default=False, editable=False)),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="rules.source",
                        verbose_name="source",
                    ),
                ),
            ],
            options={
                "verbose_name": "couple text",
                "verbose_name_plural": "couple texts",
            },
        ),
    ]
