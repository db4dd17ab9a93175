from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rules", "0006_texts_and_versions")]

    operations = [
        *(
            migrations.RemoveField("rule", f"{part}_{language}")
            for part in ("title", "interpretation", "short_form", "claim")
            for language in ("zh", "en")
        ),
        migrations.RemoveField("ruleversion", "claim_zh"),
        migrations.RemoveField("ruleversion", "claim_en"),
    ]
