from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("feedback", "0009_events_with_ids")]

    operations = [
        migrations.AddField(model_name="lifeevent", name="is_from_client", field=models.BooleanField(default=False)),
    ]
