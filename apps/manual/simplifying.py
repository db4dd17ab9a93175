"""A guide in Simplified Chinese, derived from the Traditional one."""

import re

from apps.common.text.script import simplified

# Where the Simplified interface has another word, and not just other characters.
_WORDS = dict(
    pair.split(">")
    for pair in (
        "「>“ 」>” 帳號>账号 連結>链接 設定>设置 匯出>导出 匯入>导入 儲存>保存 搜尋>搜索 登入>登录 登出>退出 紀錄>记录 "
        "列印>打印 預設>默认 回饋>反馈 伺服器>服务器 裝置>设备 西元>公元 行事曆>日历 點選>点击 權杖>令牌 使用者>用户 "
        "欄位>字段 資料庫>数据库 儀表板>仪表盘 螢幕>屏幕 程式>程序 網路>网络 試算表>电子表格 貼上>粘贴 資料夾>文件夹 "
        "儲存格>单元格 傳送>发送 預設出生地>预设出生地 文字檔>文本文件 活頁簿>工作簿 軟體>软件 字元>字符 聯絡人>联系人 "
        "檔名>文件名 資訊>信息 雜湊>哈希 位址>地址 頁籤>标签页 選單>菜单 記憶體>内存 逾時>超时 底線>下划线 "
        "終端機>终端 視窗>窗口 硬碟>硬盘 隨身碟>U盘"
    ).split()
)
_WORD = re.compile("|".join(sorted(_WORDS, key=len, reverse=True)))
_VERBATIM = re.compile(r"(```.*?```|]\([^)]*\))", re.DOTALL)  # code, and where a link leads


def simplified_guide(traditional: str) -> str:
    parts = _VERBATIM.split(traditional)
    parts[::2] = [simplified(_WORD.sub(lambda word: _WORDS[word[0]], part)) for part in parts[::2]]
    return "".join(parts)
