"""An evaluation that was submitted earlier goes on counting every rule that has a sample."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("feedback", "0014_study_totals"),
    ]

    operations = [
        migrations.AddField("evaluation", "tested_from", models.PositiveSmallIntegerField(default=1)),
        migrations.AlterField("evaluation", "tested_from", models.PositiveSmallIntegerField(default=10)),
    ]
