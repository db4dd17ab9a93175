from django.db import migrations


def list_last_readings(apps, schema_editor):
    link = apps.get_model("feedback", "ClientLink")
    database, shown = schema_editor.connection.alias, link.readings.through
    last = link.objects.using(database).exclude(reading=None).values_list("pk", "reading")
    shown.objects.using(database).bulk_create(shown(clientlink_id=pk, reading_id=reading) for pk, reading in last)


class Migration(migrations.Migration):
    # Apart from the change of schema, because PostgreSQL cannot index a table that its transaction has updated.
    dependencies = [("feedback", "0007_readings_of_links")]

    operations = [migrations.RunPython(list_last_readings, migrations.RunPython.noop)]
