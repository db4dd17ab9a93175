"""Xuanji's answer to each kind of case, asked through the API and put in the notation of the cases."""

from datetime import datetime

from apps.almanac.calendar.cycle import Branch, Stem

_ZONE = "Etc/GMT-8"
_TRANSFORMATIONS = ("lu", "quan", "ke", "ji")
_LAYERS = ("decade", "minor", "annual", "monthly", "daily", "hourly")


def ziwei(client, ask):
    born = datetime.fromisoformat(ask["born"])
    when = {part: getattr(born, part) for part in ("year", "month", "day", "hour", "minute")}
    birth = {"birth_datetime": when, "gender": ask["gender"], "location": {"timezone": _ZONE}}
    body = {"birth_info": birth, "options": ask["options"] | {"include_annual_luck": False}}
    chart = _json(client.post("/api/v1/ziwei/cast/", body))["chart"]
    natal, periods = chart["base_chart"], chart.get("luck_at") or {}
    palaces = sorted(natal["palaces"], key=lambda palace: Branch(palace["branch"]).order)
    transformed = {star["transformation"]: star["name"] for each in palaces for star in each["stars"]}
    return {
        "life": next(_branch(each) for each in palaces if each["palace"] == "ming"),
        "body": next(_branch(each) for each in palaces if each["is_body"]),
        "bureau": natal["bureau"],
        "masters": _names(natal["life_master"], natal["body_master"]),
        "stems": "".join(Stem(each["stem"]).zh for each in palaces),
        "stars": [" ".join(sorted(star["name"] for star in each["stars"])) for each in palaces],
        "transformations": " ".join(transformed[kind] for kind in _TRANSFORMATIONS),
        "decades": " ".join(f"{_branch(each)}{each['age_start']}" for each in chart["decade_luck"][:8]),
        **{ring: _names(*(each["rings"][ring] for each in palaces)) for ring in palaces[0]["rings"]},
        **{layer: _period(periods[layer]) for layer in _LAYERS if periods},
    }


def _period(period):
    transformed = {each["transformation"]: each["star"] for each in period["four_transformations"]}
    flowing = sorted(star["name"] + _branch(star) for star in period["flowing_stars"])
    return [_pillar(period), _names(*map(transformed.get, _TRANSFORMATIONS)), " ".join(flowing)]


def bazi(client, ask):
    born = datetime.fromisoformat(ask["born"])
    when = {part: getattr(born, part) for part in ("year", "month", "day", "hour", "minute")}
    birth = {"birth_datetime": when, "gender": ask["gender"], "location": {"timezone": _ZONE}}
    options = {"include_bazi": True, "include_annual_luck": False, "include_decade_luck": False}
    panel = _json(client.post("/api/v1/ziwei/cast/", {"birth_info": birth, "options": options}))["chart"]["bazi"]
    found = {"start": panel["luck"]["start_date"], "luck": " ".join(map(_pillar, panel["luck"]["pillars"][:3]))}
    for part, column in panel["pillars"].items():
        god = "日主" if part == "day" else panel["ten_gods"][part]["name"]
        stems = "".join(Stem(stem).zh for stem in panel["hidden_stems"][part])
        gods = _names(*(each["ten_god"] for each in column["hidden_stems"]), column["changsheng"])
        found[part] = " ".join([god, stems, gods, "".join(Branch(branch).zh for branch in column["void"])])
    return found


def qimen(client, ask):
    chart = _json(client.get("/api/v1/qimen/", ask | {"timezone": _ZONE, "method": "chaibu"}))
    palaces = sorted(chart["palaces"], key=lambda palace: palace["number"])
    return {
        "ju": f"{chart['dun']} {chart['ju']} {chart['yuan']}",
        "leaders": _names(chart["zhifu"], chart["zhishi"]),
        "palaces": [_qimen_palace(palace) for palace in palaces],
        "void": [palace["number"] for palace in palaces if palace["is_void"]],
        "horse": next(palace["number"] for palace in palaces if palace["has_horse"]),
        **{
            name: sorted(each["palace"] for each in chart["patterns"] if each["name"] == name)
            for name in ("六儀擊刑", "門迫")
        },
    }


def _qimen_palace(palace):
    earth = Stem(palace["earth_stem"]).zh
    if not palace["door"]:
        return earth
    holders = [palace, palace["lodged"]] if palace["lodged"] else [palace]
    heaven = "".join(Stem(each["heaven_stem"]).zh for each in holders)
    stars = "".join(each["star"]["name"] for each in holders)
    return f"{earth} {heaven} {stars} {_names(palace['door'], palace['god'])}"


def pillars(client, ask):
    reply = _json(client.get("/api/v1/calendar/pillars/", ask))
    four = (reply["gan_zhi"][f"{part}_pillar"] for part in ("year", "month", "day", "hour"))
    return {"pillars": " ".join(map(_pillar, four)), "lunar": _lunar(reply)}


def almanac(client, ask):
    day = _json(client.get(f"/api/v1/almanac/days/{ask['date']}/", {"ruleset": ask["ruleset"]}))
    return {
        "lunar": _lunar(day),
        "pillar": _pillar(day["day_pillar"]),
        "deity": day["day_deity"]["name"],
        "officer": day["officer"]["name"],
        "mansion": day["mansion"]["name"],
        "is_auspicious": day["day_deity"]["classification"] == "hoang_dao",
        "auspicious_hours": "".join(Branch(hour).zh for hour in day["auspicious_hours"]),
    }


def nine_star(client, ask):
    reply = _json(client.get("/api/v1/nine-star/", ask | {"profile": "standard"}))
    return {name: reply[name]["number"] for name in ("honmei", "getsumei", "nichimei")}


def _json(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def _names(*things):
    return " ".join(thing["name"] for thing in things)


def _branch(holder):
    return Branch(holder["branch"]).zh


def _pillar(holder):
    return Stem(holder["stem"]).zh + _branch(holder)


def _lunar(reply):
    return [reply["lunar"][part] for part in ("year", "month", "day", "leap")]
