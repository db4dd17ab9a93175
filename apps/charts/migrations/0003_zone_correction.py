from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("charts", "0002_unknown_hours"),
    ]

    operations = [
        migrations.AddField(
            model_name="person",
            name="zone_correction",
            field=models.JSONField(editable=False, null=True),
        ),
    ]
