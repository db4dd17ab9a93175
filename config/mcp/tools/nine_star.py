from apps.charts.presenters.ninestar.json import person_json
from apps.charts.presenters.ninestar.markdown import person_markdown
from apps.charts.serializers.ninestar import PersonQuery
from apps.charts.services.ninestar import PersonRequest, find_person
from config.mcp.tool import Reply, Tool


def _nine_star(request: PersonRequest) -> Reply:
    person = find_person(request)
    return Reply(person_markdown(person), person_json(person))


TOOLS = [
    Tool(
        "nine_star",
        "Nine Star Ki (九星気学): a birth's honmei, getsumei, nichimei and keisha, and that person's lucky and "
        "unlucky directions on the year, month and day boards. For a move or a trip, give `at` a month (2027-04) or a "
        "year: `plans` has the lucky directions and their good days.",
        PersonQuery,
        _nine_star,
        example={"date": "1985-03-15", "time": "14:30", "at": "2026-05-01"},
    ),
]
