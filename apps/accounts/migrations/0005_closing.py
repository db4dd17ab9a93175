from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_old_zones"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="is_closing",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
