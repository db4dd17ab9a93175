"""A client list as one is kept in Taiwan: made up, with the habits of real ones."""

import datetime as dt
import io

import openpyxl
from openpyxl.utils.datetime import CALENDAR_MAC_1904

# What the rows must come to. 張三's date is a formula with no result, so he is left out.
# 黃大同's 24:00 is asked about, and answered as the end of his date.
BIRTHS = [
    ("陳美", "1985-03-15 14:30"),
    ("林志明", "1981-03-08 未時"),
    ("王芳", "1988-07-01 13:30"),
    ("黃大同", "1985-03-16 00:00"),
    ("吳淑芬", "1985-03-15 hour unknown"),
]
_ROWS = [
    ["客戶名單（113年整理）"],
    [],
    ["序號", "姓 名", "性別", "出生日期", "時辰", "出生地", "電話"],
    [1, "陳美", "女", "74/3/15", "下午2:30", "台北縣板橋市", 912345678],
    [2, "林志明", "男", "民國70年2月3日(農)", "未", None, "02-2345-6789"],
    [3, "王芳", "坤", dt.datetime(1988, 7, 1), dt.time(13, 30), "豐原"],
    [4, "黃大同", "男", dt.datetime(1985, 3, 15), dt.timedelta(days=1), "台灣高雄"],
    [5, "吳淑芬", "女", "民國74年3月15日(農曆1月24日)", "忘了", "岡山"],
    [6, "陈美", "F", "1985年3月15日", "14:30", "台北縣板橋市", "0987-654-321"],
    [7, "張三", "男", "=DATE(1990,1,2)", "卯時"],
]


def taiwanese_workbook(more=0):
    """With `more` plain rows after the awkward ones."""
    book = openpyxl.Workbook()
    book.epoch, old, sheet = CALENDAR_MAC_1904, book.active, book.create_sheet("客戶")
    old.append(["姓名", "性別", "生日"])
    old.append(["舊資料", "男", "1950-01-01"])
    for row in [*_ROWS, *([8 + each, f"客{each}", "男", "1970-1-2", "午時"] for each in range(more))]:
        sheet.append(row)
    sheet.merge_cells("A1:G1")
    sheet.merge_cells("F4:F5")
    sheet["G4"].number_format, sheet["E7"].number_format = "0000-000-000", "[h]:mm"
    book.active, old.sheet_state = sheet, "hidden"
    book.save(out := io.BytesIO())
    return out.getvalue()
