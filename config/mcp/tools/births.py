import orjson

from apps.charts.births.reading import read_typed
from apps.charts.presenters.births import birth_json, birth_markdown
from apps.charts.serializers.births import ReadRequest, TypedBirthInput
from config.mcp.tool import Reply, Tool


def _read_birth(request: ReadRequest) -> Reply:
    read = read_typed(request.text, request.context)
    data = birth_json(read)
    # Some clients show a model only the text.
    birth_info = f"\n\n```json\n{orjson.dumps({'birth_info': data['birth_info']}).decode()}\n```"
    return Reply(birth_markdown(read) + birth_info, data)


TOOLS = [
    Tool(
        "read_birth",
        "Read a birth exactly as the person wrote it (民國74年3月15日, 農曆, 昭和, 下午2點半, 未時, any place) into "
        "the birth_info that the Ziwei tools take, once gender is added. They also take it as typed, in birth. Never "
        "convert calendars yourself. If it asks a question, put that to the person and call again with answers.",
        TypedBirthInput,
        _read_birth,
        example={"date": "民國74年3月15日", "time": "下午2:30", "place": "台北"},
    ),
]
