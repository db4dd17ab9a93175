"""Write tests/engines/cases/ from the answers of independent programs. The same versions give the same files.

pip install -r tools/engine_cases/requirements.txt
python -m tools.make_engine_cases
"""

import json
from pathlib import Path
from random import Random

from tools.engine_cases import days, qimen, ziwei

_FOLDER = Path(__file__).resolve().parents[1] / "tests/engines/cases"
_MAKERS = {
    "ziwei": ziwei.cases,
    "qimen": qimen.cases,
    "pillars": days.pillar_cases,
    "bazi": days.bazi_cases,
    "almanac-chinese": days.chinese_almanac_cases,
    "almanac-vietnamese": days.vietnamese_almanac_cases,
    "nine-star": days.nine_star_cases,
}


def main() -> None:
    for name, cases in _MAKERS.items():
        lines = [json.dumps(case, ensure_ascii=False, separators=(",", ":")) + "\n" for case in cases(Random(name))]
        (_FOLDER / f"{name}.jsonl").write_text("".join(lines), "utf-8")
        print(f"{name}: {len(lines)} cases")


if __name__ == "__main__":
    main()
