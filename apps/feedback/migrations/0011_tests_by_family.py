from django.db import migrations, models


def count_refinements_again(apps, schema_editor):
    samples = apps.get_model("feedback", "BlindSample").objects.filter(is_own=False)
    people = samples.exclude(version__rule__refines=None).values_list("person_id", flat=True).distinct()
    pending = apps.get_model("feedback", "Pending")
    pending.objects.bulk_create([pending(person_id=person) for person in people], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("feedback", "0010_events_from_clients"), ("rules", "0005_rule_model")]

    operations = [
        migrations.AddField(model_name="blindtest", name="is_by_family", field=models.BooleanField(default=False)),
        migrations.AddField(
            model_name="blindsample", name="is_outside_parent", field=models.BooleanField(default=False)
        ),
        migrations.RunPython(count_refinements_again, migrations.RunPython.noop),
    ]
