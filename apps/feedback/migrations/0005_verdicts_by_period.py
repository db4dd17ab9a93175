import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("feedback", "0004_drawn_claims"),
        ("rules", "0004_statements_by_period"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="verdict",
            name="one_verdict_per_statement",
        ),
        migrations.AddField(
            model_name="rating",
            name="statement_ids",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="verdict",
            name="statement",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="verdict", to="rules.statement"
            ),
        ),
        migrations.AlterField(
            model_name="verdict",
            name="reading",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="verdicts", to="rules.reading"
            ),
        ),
    ]
