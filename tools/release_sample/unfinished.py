"""Work that is left half done when the server stops. No worker is running by now."""

from tools.release_sample.answering import birth, evaluate, read, save_chart
from tools.release_sample.readings import kept_of_evaluation
from tools.release_sample.stage import Stage

_LIST = "姓名,性別,出生日期,時間\n未匯入甲,男,1971-05-06,08:00\n未匯入乙,女,03/04/1990,09:00\n"
_RULE_FILE = """
- id: own_uploaded
  condition: {palace: ming, required_stars: [天機]}
  interpretation: {zh: 預覽中的規則。}
  dimension_tags: [general]
  school: riverside
"""
_NEVER_EXPIRE = """
far = "2099-01-01T12:00Z"
for model, field in (
    (Session, "expire_date"), (Invitation, "expires_at"), (ClientLink, "expires_at"), (ClientImport, "touched_at")
):
    model.objects.update(**{field: far})
"""


def fill(stage: Stage) -> None:
    _uncounted_feedback(stage)
    _previews(stage)
    stage.run_python(_NEVER_EXPIRE)


def _uncounted_feedback(stage: Stage) -> None:
    user = stage["researcher"]
    reading = read(user, save_chart(user, "Answered last", birth("1983-08-08 08:08"))["id"])
    evaluation = evaluate(user, reading, {"own_plain": "match", "own_weak": "miss"})
    stage.expect_reply("evaluations", "researcher", f"evaluations/{evaluation}/", kept_of_evaluation)


def _previews(stage: Stage) -> None:
    preview = stage["practitioner"].upload("/clients/import/", "名單.csv", _LIST.encode()).address
    stage.expect_page(
        "clients", "practitioner", preview, ["名單.csv", "未匯入甲", "1971-05-06", "未匯入乙", "03/04/1990"]
    )
    page = stage["colleague"].upload("/admin/rules/rule/import/", "rules.yaml", _RULE_FILE.encode())
    assert "file_digest" in page.fields()
