"""The words of dates and times, in Chinese, Japanese, Korean, Vietnamese, Malay and some Western languages.

They are spelled as `Scan.text` has them: in lower case and Traditional characters.
"""

from apps.almanac.calendar.writing.scan import spelled


def _numbered(*names: str, first: int = 1) -> dict[str, int]:
    return {word: number for number, words in enumerate(names, first) for word in spelled(words)}


LUNAR = "農曆|陰曆|舊曆|夏曆|古曆|老曆|음력|lunar calendar|lunar|chinese calendar|âm lịch|âl|a.l|lịch âm"
LUNAR_IN_SHORT = ("農", "陰", "舊", "음", "âm")
GREGORIAN = "公曆|陽曆|國曆|西曆|新曆|양력|gregorian|solar calendar|solar|dương lịch|dl|d.l|lịch dương|tây lịch"
GREGORIAN_IN_SHORT = ("國", "陽", "公", "新", "西", "양", "dương")
LEAP = "閏月|閏|윤달|윤|leap month|leap|nhuận"
VIETNAMESE_DATE = "âm lịch|âl|lịch|tháng|nhuận|dl|thg"
VIETNAMESE_TIME = "ngày|giờ|chiều|sáng|tối|trưa|không"

MONTHS = _numbered(
    "january|jan|januari|januar|janvier|enero",
    "february|feb|februari|februar|février|febrero",
    "march|mar|mac|maret|märz|mars|marzo",
    "april|apr|avril|abril",
    "may|mei|mai|mayo",
    "june|jun|juni|juin|junio",
    "july|jul|julai|juli|juillet|julio",
    "august|aug|ogos|agustus|août|agosto",
    "september|sept|sep|septembre|septiembre",
    "october|oct|oktober|okt|octobre|octubre",
    "november|nov|novembre|noviembre",
    "december|dec|disember|dis|desember|dezember|décembre|diciembre",
)
VIETNAMESE_MONTHS = _numbered(*"giêng|một,hai,ba,tư|bốn,năm,sáu,bảy,tám,chín,mười,mười một,chạp|mười hai".split(","))
CHINESE_MONTHS = {"正": 1, "元": 1, "端": 1, "冬": 11, "臘": 12}
# A festival's lunar month and day. New Year's Eve is the year's last day, whichever that is.
LAST_DAY = 99
FESTIVALS = {
    word: day
    for words, day in {
        "春節|春节": (1, 1),
        "元宵": (1, 15),
        "端午": (5, 5),
        "七夕": (7, 7),
        "中元": (7, 15),
        "中秋": (8, 15),
        "重陽": (9, 9),
        "臘八": (12, 8),
        "除夕|大年夜|大年三十|年三十": (12, LAST_DAY),
    }.items()
    for word in words.split("|")
}
ANIMALS = _numbered(*"鼠 牛 虎 兔 龍|龙 蛇 馬|马 羊 猴 雞|鸡 狗 豬|猪".split(), first=0)
WEEKDAYS = _numbered(
    "monday|mon|月曜日|月曜|thứ hai|thứ 2|isnin",
    "tuesday|tues|tue|火曜日|火曜|thứ ba|thứ 3|selasa",
    "wednesday|wed|水曜日|水曜|thứ tư|thứ 4|rabu",
    "thursday|thurs|thu|木曜日|木曜|thứ năm|thứ 5|khamis",
    "friday|fri|金曜日|金曜|thứ sáu|thứ 6|jumaat",
    "saturday|sat|土曜日|土曜|thứ bảy|thứ 7|sabtu",
    "sunday|sun|日曜日|日曜|chủ nhật|ahad",
    first=0,
)
WEEKDAYS_IN_SHORT = _numbered("一|月|1", "二|火|2", "三|水|3", "四|木|4", "五|金|5", "六|土|6", "日|天|7", first=0)

VIETNAMESE_STEMS = _numbered(*"giáp ất bính đinh mậu kỷ|kỉ canh tân nhâm quý|quí".split(), first=0)
# Without its mark, "ty" is both 子 and 巳, so it is left out here.
VIETNAMESE_BRANCHES = {"tý": 0, "tí": 0, "tỵ": 5, "tị": 5} | {
    word: order
    for word, order in _numbered(*"- sửu dần mão|mẹo thìn - ngọ mùi thân dậu tuất hợi".split(), first=0).items()
    if word != "-"
}
ENGLISH_HOURS = _numbered(*"one two three four five six seven eight nine ten eleven twelve".split())

# Each part of the day: the hours that it means alone, and those, from first to last, that a clock time may have in it.
PARTS_OF_DAY = {
    word: hours
    for words, hours in {
        "am|a.m.|a.m|午前|오전|sa": ((0, 12), (0, 11)),
        "凌晨|未明|새벽|rạng sáng|early morning": ((0, 6), (0, 11)),
        "清晨|清早|黎明|拂曉|拂晓|天亮|天剛亮|天刚亮|天快亮|日出|早朝|明け方|dawn|sáng sớm|subuh": (
            (3, 8),
            (0, 11),
        ),
        "早上|透早|早晨|上午|上晝|朝早|早|朝|아침": ((5, 12), (1, 11)),
        "morning|sáng|pagi": ((5, 12), (0, 11)),
        "中午|正午|晌午|晏晝|昼|お昼|낮|midday|noon|nn|trưa|tengah hari|tengahari": ((11, 14), (10, 15)),
        "pm|p.m.|p.m|午後|오후|ch": ((12, 24), (12, 23)),
        "下午|下晝|下晡|afternoon|chiều|petang": ((12, 19), (12, 23)),
        "傍晚|挨晚|黃昏|黄昏|日落|夕方|dusk|chiều tối": ((16, 20), (15, 23)),
        "晚上|晚間|晚|夜晚|晚黑|暗時|暗暝|저녁|evening|tối|malam": ((17, 24), (17, 4)),
        "白天|日間|daytime": ((5, 19), (6, 17)),
        "夜|夜間|夜裡|夜裏|夜里|夜中|밤|night|nite|đêm": ((21, 5), (18, 5)),
        "深夜|半夜|午夜|子夜|真夜中|midnight|khuya|nửa đêm|tengah malam": ((21, 5), (21, 5)),
    }.items()
    for word in spelled(words)
}

CANTONESE = "朝早|上晝|晏晝|下晝|挨晚|晚黑"

UNKNOWN = (
    "不詳|未詳|不明|未知|不知道|不知|不曉得|不晓得|不清楚|唔知|唔記得|不記得|記不得|記不清|沒記|没记|忘記了|忘記|忘了|忘れた|"
    "吉時|待查|待確認|未提供|わからない|分からない|모름|unknown|not known|don't know|no idea|forgot|forgotten|n/a|na|"
    "không rõ|không biết|không nhớ|ko rõ|ko biết|ko nhớ|chưa rõ|quên|tidak tahu|tak tahu"
)
ROUGHLY = (
    "大約|大概|大致|約莫|約|左右|前後|上下|附近|差不多|可能|好像|應該|应该|也許|也许|或許|估計|估计|疑似|不太確定|不確定|"
    "頃|ごろ|ころ|くらい|ぐらい|쯤|경|?|about|around|approximately|approx|roughly|circa|ca|maybe|probably|ish|"
    "not sure|unsure|khoảng|tầm|chừng|cỡ|hình như|kira-kira|lebih kurang"
)
FILLERS = (
    "出生日期|出生時間|出生時辰|生年月日|生まれ|出生於|出生|生日|生於|生辰|日期|時間|時辰|時分|當地時間|当地时间|鐘錶時間|鐘表時間|"
    "date of birth|time of birth|local time|born|dob|date|time|on|at|in the|the|sinh|lúc|vào|ngày|giờ|nhằm|tức|năm|"
    "pukul|jam"
)

# A zone's name, or minutes ahead of UTC.
ZONES: dict[str, str | int] = {
    **dict.fromkeys(("北京時間", "中國時間"), "Asia/Shanghai"),
    **dict.fromkeys(("台灣時間", "臺灣時間", "台北時間", "臺北時間"), "Asia/Taipei"),
    "香港時間": "Asia/Hong_Kong",
    "日本時間": "Asia/Tokyo",
    "新疆時間": "Asia/Urumqi",
    "hkt": 480,
    "sgt": 480,
    "myt": 480,
    "jst": 540,
    "kst": 540,
    "cet": 60,
    "cest": 120,
    "bst": 60,
    "est": -300,
    "edt": -240,
    "cdt": -300,
    "mst": -420,
    "mdt": -360,
    "pst": -480,
    "pdt": -420,
}
