from apps.charts.presenters.ninestar.json import person_json
from apps.charts.presenters.ninestar.markdown import person_markdown
from apps.charts.serializers.ninestar import PersonQuery
from apps.charts.services.ninestar import PersonRequest, find_person
from config.mcp.tool import Reply, Tool


def _nine_star(request: PersonRequest) -> Reply:
    natal, outlook = find_person(request)
    return Reply(person_markdown(natal, outlook), person_json(natal, outlook))


TOOLS = [
    Tool(
        "nine_star",
        "Nine Star Ki (九星気学): a birth's honmei, getsumei, nichimei and keisha, and that person's lucky and "
        "unlucky directions on the year, month and day boards.",
        PersonQuery,
        _nine_star,
        example={"date": "1985-03-15", "time": "14:30", "at": "2026-05-01"},
    ),
]
