"""A question's answer and 年命, as the API and the MCP tools give them."""

from typing import Any

from apps.charts.presenters.qimen.answers import comparison_text
from apps.charts.qimen.answers import Answer
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.layers import Vigour, palace_element
from apps.charts.qimen.remarks import Mark, Remark, palace_marks
from apps.charts.qimen.significators import Significator
from apps.common.i18n import say


def answer_json(chart: QimenChart, answer: Answer) -> dict[str, Any]:
    return {
        **answer.question.kind.as_json(),
        "asker": significator_json(chart, answer.asker),
        "matters": [significator_json(chart, placed) for placed in answer.matters],
        "others": [significator_json(chart, placed) for placed in answer.others],
        "comparisons": [
            {
                "one": each.one.role,
                "other": each.other.role,
                "standing": each.standing,
                "text": comparison_text(each),
                "remark": each.remark and _remark(each.remark),
            }
            for each in answer.comparisons
        ],
        "chart_marks": [_mark(mark) for mark in answer.chart_marks],
        "remarks": [_remark(remark) for remark in answer.remarks],
        "sources": [source.zh for source in answer.sources],
        "model_written": True,
    }


def significator_json(chart: QimenChart, placed: Significator) -> dict[str, Any]:
    return {
        "role": placed.role.as_json(),
        "stands_for": placed.pointer and placed.pointer.as_json(),
        "symbol": placed.symbol.as_json(),
        "palace": placed.palace.number,
        "direction": placed.palace.direction,
        "element": palace_element(placed.palace),
        "strength": placed.vigour and vigour_json(placed.vigour),
        "marks": [_mark(mark) for mark in palace_marks(chart, placed)],
    }


def vigour_json(vigour: Vigour) -> dict[str, Any]:
    return {
        "symbol": vigour.symbol.as_json(),
        "in_palace": vigour.in_palace.as_json(),
        "in_month": vigour.in_month.as_json(),
        "stages": [stage.as_json() for stage in vigour.stages],
    }


def _mark(mark: Mark) -> dict[str, Any]:
    return {**mark.name.as_json(), **_remark(mark.remark)}


def _remark(remark: Remark) -> dict[str, Any]:
    return {"meaning": say(remark.text), "outlook": remark.outlook, "source": remark.source and remark.source.zh}
