import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0004_refold_keys")]

    operations = [
        migrations.RenameField("consultation", "statements", "paragraphs"),
        migrations.AddField("consultation", "contact", models.CharField(blank=True, max_length=200)),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "consultation",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="report",
                        serialize=False,
                        to="practice.consultation",
                    ),
                ),
                ("chart_code", models.CharField(max_length=60)),
                ("birth_info", models.JSONField()),
                ("conventions", models.JSONField()),
                ("target_date", models.DateField()),
                ("result", models.JSONField()),
                ("tables", models.JSONField(default=dict)),
                ("link_id", models.UUIDField(null=True, unique=True)),
                ("link_expires_at", models.DateTimeField(null=True)),
            ],
        ),
    ]
