"""A place while it is being built, and writing all of them out."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import cos, hypot, radians
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from apps.charts.births.places.gazetteer import ROWS_PER_PAGE, Level, Standing
from apps.charts.births.places.names import place_key

KEYS_PER_PAGE = 256
AREA_WEIGHT = 0.3  # of its people: fewer give a province as their birthplace than give its chief city
SMALLEST_ZONE = 0.02  # of an area's people
_STANDINGS = list(Standing)
_PEOPLES = (
    "土家|苗|侗|布依|哈尼|彝|傣|景颇|傈僳|白|壮|藏|羌|回|满|瑶|黎|蒙古|朝鲜|哈萨克|柯尔克孜|塔吉克|锡伯|维吾尔|仡佬|"
    "仫佬|毛南|畲|水|纳西|普米|怒|独龙|拉祜|佤|布朗|东乡|保安|撒拉|裕固|土|达斡尔|各"
)
_SUFFIX = re.compile(
    rf"(?<=..)(?:(?:(?:{_PEOPLES})族?)*自治[区州县旗]"
    r"|特[别別]行政[区區]|特[别別]自治[市道]|特[别別]市|[广廣広]域市"
    r"|地区|新区|林区|특별자치[시도]|특별시|광역시"
    r"| ?[市县縣県区區镇鎮乡鄉省府都盟旗町시군])$"
    r"|[ -](?:[Ss]hi|si|gun|ku|do|City|District|Township|County|[Pp]rovince|Prefecture"
    r"|Region|State|Governorate|Oblast)$"
    r"|^(?:Thành [Pp]hố|Thị [Tt]rấn|Thị [Xx]ã|Huyện|Tỉnh|Tiểu bang|State of|Province of|City of) "
)


def stem(name: str) -> str:
    """Without the word for its kind: 汕头 for 汕头市."""
    return _SUFFIX.sub("", name)


@dataclass(eq=False)
class Record:
    level: Level
    country_code: str
    name: str
    longitude: float
    latitude: float
    weight: int
    zones: list[str]
    parent: "Record | None" = None
    local_name: str = ""
    roughness: float = 0
    names: dict[str, tuple[Standing, list[str]]] = field(default_factory=dict)
    default_for: set[str] = field(default_factory=set)  # keys

    def call(self, name: str, standing: Standing = Standing.OWN, *, with_stem: bool = True) -> None:
        name = unicodedata.normalize("NFKC", name).replace("=", "-").strip()
        for spelling in dict.fromkeys((name, stem(name) if with_stem else name)):
            key = place_key(spelling)
            if len(key) < 2 or key.isdigit():
                continue
            was, spellings = self.names.get(key, (standing, []))
            if not spelling.isascii() and spelling not in spellings:
                spellings.append(spelling)
            self.names[key] = min(was, standing, key=_STANDINGS.index), spellings

    def is_called(self, name: str) -> bool:
        return self.names.get(place_key(name), [None])[0] is Standing.OWN

    def degrees_from(self, other: "Record") -> float:
        return hypot((self.longitude - other.longitude) * cos(radians(self.latitude)), self.latitude - other.latitude)


def area(level: Level, name: str, towns: list[Record], parent: Record | None = None) -> Record:
    """It lies where its median inhabitant does, and has the zones that its towns have."""
    people = sum(town.weight for town in towns)
    zones: Counter[str] = Counter()
    for town in towns:
        zones[town.zones[0]] += town.weight
    longitude, latitude = (_median(towns, axis) for axis in ("longitude", "latitude"))
    distances = sorted(abs((town.longitude - longitude + 180) % 360 - 180) for town in towns)
    record = Record(
        level,
        towns[0].country_code,
        name,
        longitude,
        latitude,
        max(round(people * AREA_WEIGHT), 1),
        [zone for zone, count in zones.most_common() if count >= people * SMALLEST_ZONE],
        parent,
        roughness=max(0.1, distances[int(len(distances) * 0.99)]),  # a few towns are filed under the wrong region
    )
    record.call(name)
    return record


def _median(towns: list[Record], axis: str) -> float:
    left = sum(town.weight for town in towns) / 2
    for town in sorted(towns, key=lambda town: getattr(town, axis)):
        if (left := left - town.weight) <= 0:
            break
    return getattr(town, axis)


def write(records: list[Record], path: Path) -> None:
    records = sorted(records, key=lambda each: (-each.weight, each.country_code, each.name, each.longitude))
    ids = {record: number for number, record in enumerate(records)}
    index = defaultdict(list)
    for record in records:
        for key, (standing, spellings) in record.names.items():
            mark = standing.upper() if key in record.default_for else standing
            index[key].append("=".join((f"{mark}{ids[record]}", *spellings)))
    keys = sorted(index)
    members = {"first-keys": keys[::KEYS_PER_PAGE]}
    for page, start in enumerate(range(0, len(keys), KEYS_PER_PAGE)):
        members[f"names/{page}"] = ["\t".join((key, *index[key])) for key in keys[start : start + KEYS_PER_PAGE]]
    for page, start in enumerate(range(0, len(records), ROWS_PER_PAGE)):
        members[f"places/{page}"] = [_row(record, ids) for record in records[start : start + ROWS_PER_PAGE]]
    write_zip(path, {name: "\n".join(lines).encode() for name, lines in members.items()})


def _row(record: Record, ids: dict[Record, int]) -> str:
    cells = (
        record.level,
        ids[record.parent] if record.parent else "",
        record.country_code,
        record.name,
        record.local_name,
        round(record.longitude, 2),
        round(record.latitude, 2),
        round(record.roughness, 1) or "",
        record.weight,
        " ".join(record.zones),
    )
    return "\t".join(map(str, cells))


def write_zip(path: Path, members: dict[str, bytes]) -> None:
    """Undated, so that the same sources give the same file."""
    with ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
