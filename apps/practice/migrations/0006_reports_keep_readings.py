"""Each report takes a copy of its reading, and its ticked statements become its paragraphs."""

from base64 import b32encode
from typing import Any

from django.db import migrations


def _keep_readings(apps: Any, editor: Any) -> None:
    database = editor.connection.alias
    consultations = apps.get_model("practice", "Consultation").objects.using(database)
    reports = apps.get_model("practice", "Report").objects.using(database)
    for pk in list(consultations.exclude(reading=None, paragraphs=[]).values_list("pk", flat=True)):
        held = consultations.select_related("reading__chart").get(pk=pk)
        said = [{"key": f"rule:{each['rule_id']}", "remark": each["remark"]} for each in held.paragraphs]
        consultations.filter(pk=pk).update(paragraphs=[{"key": "board"}, {"key": "own_words"}, *said])
        if reading := held.reading:
            copied = {name: getattr(reading, name) for name in ("birth_info", "conventions", "target_date", "result")}
            code = f"ZW-{reading.chart.created_at:%Y}-{b32encode(reading.chart.id.bytes[:5]).decode()}"
            reports.create(consultation=held, chart_code=code, **copied)


class Migration(migrations.Migration):
    dependencies = [("practice", "0005_reports")]

    operations = [migrations.RunPython(_keep_readings)]
