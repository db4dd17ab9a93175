from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rules", "0003_rule_uploads"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="statement",
            name="one_statement_per_version",
        ),
        migrations.AddConstraint(
            model_name="statement",
            constraint=models.UniqueConstraint(
                fields=("reading", "version", "period_start"), name="one_statement_per_period"
            ),
        ),
        migrations.AddConstraint(
            model_name="statement",
            constraint=models.UniqueConstraint(
                condition=models.Q(("period_start", None)), fields=("reading", "version"), name="one_natal_statement"
            ),
        ),
    ]
