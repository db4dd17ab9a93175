"""What an almanac calls suitable (宜) or to be avoided (忌)."""

from apps.common.text.terms import Term


class Activity(Term):
    """cnlunar's, from those of everyday life to those of the imperial court; then three that it lacks."""

    JIAQU = "jiaqu", "嫁娶", "wedding", "marriage", "結婚"
    BANYI = "banyi", "搬移", "搬家", "移徙"
    RUZHAI = "ruzhai", "入宅", "moving_in"
    KAISHI = "kaishi", "開市", "opening", "開業"
    ANZANG = "anzang", "安葬", "burial"
    NACAI_BETROTHAL = "nacai_betrothal", "納采"
    JIEHUNYIN = "jiehunyin", "結婚姻", "訂婚", "訂盟"
    CHUXING = "chuxing", "出行", "travel"
    LIQUANJIAOYI = "liquanjiaoyi", "立券交易", "交易", "簽約"
    NACAI_WEALTH = "nacai_wealth", "納財"
    XIUZAO = "xiuzao", "修造"
    YINGJIAN = "yingjian", "營建"
    SHUZHUSHANGLIANG = "shuzhushangliang", "豎柱上梁", "上梁", "上樑"
    ANCHUANG = "anchuang", "安床"
    POTU = "potu", "破土"
    JISI = "jisi", "祭祀"
    QIFU = "qifu", "祈福"
    QIUSI = "qiusi", "求嗣"
    RUXUE = "ruxue", "入學"
    SHANGGUAN = "shangguan", "上官"
    FUREN = "furen", "赴任"
    QIUYILIAOBING = "qiuyiliaobing", "求醫療病", "求醫"
    YANHUI = "yanhui", "宴會"
    JINRENKOU = "jinrenkou", "進人口"
    GUANDAI = "guandai", "冠帶"
    KAIZHANG = "kaizhang", "開張"
    LIQUAN = "liquan", "立券"
    JIECHU = "jiechu", "解除"
    MUYU = "muyu", "沐浴"
    TITOU = "titou", "剃頭"
    ZHENGRONG = "zhengrong", "整容"
    ZHENGSHOUZUJIA = "zhengshouzujia", "整手足甲"
    CAIZHI = "caizhi", "裁製"
    SAOSHEYU = "saosheyu", "掃舍宇"
    ZAIZHONG = "zaizhong", "栽種"
    MUYANG = "muyang", "牧養"
    NACHU = "nachu", "納畜"
    YUNNIANG = "yunniang", "醞釀"
    JINGLUO = "jingluo", "經絡"
    KAICANG = "kaicang", "開倉"
    SUSONG = "susong", "訴訟"
    ZHENCI = "zhenci", "針刺"
    LIAOMU = "liaomu", "療目"
    YUANHUI = "yuanhui", "遠回"
    CHENGCHUANDUSHUI = "chengchuandushui", "乘船渡水"
    QIZAN = "qizan", "啟攢"
    XIUZHICHANSHI = "xiuzhichanshi", "修置產室"
    XIUCANGKU = "xiucangku", "修倉庫"
    XIUSHIYUANQIANG = "xiushiyuanqiang", "修飾垣牆"
    BUYUAN = "buyuan", "補垣"
    SAIXUE = "saixue", "塞穴"
    POWUHUAIYUAN = "powuhuaiyuan", "破屋壞垣"
    SHANGAI = "shangai", "苫蓋"
    CHUANJING = "chuanjing", "穿井"
    KAIQU = "kaiqu", "開渠"
    ZHUDIFANG = "zhudifang", "築堤防"
    PINGZHIDAOTU = "pingzhidaotu", "平治道塗"
    ANDUIWEI = "anduiwei", "安碓磑"
    GUZHU = "guzhu", "鼓鑄"
    FAMU = "famu", "伐木"
    BUZHUO = "buzhuo", "捕捉"
    TIANLIE = "tianlie", "畋獵"
    QUYU = "quyu", "取魚"
    QINGCI = "qingci", "慶賜"
    SHIEN = "shien", "施恩"
    TANEN = "tanen", "覃恩"
    XUEYUAN = "xueyuan", "雪冤"
    XUGUQIONG = "xuguqiong", "恤孤煢"
    ZHAOXIAN = "zhaoxian", "招賢"
    JUZHENGZHI = "juzhengzhi", "舉正直"
    LINZHENG = "linzheng", "臨政"
    XUANZHENGSHI = "xuanzhengshi", "宣政事"
    BUZHENGSHI = "buzhengshi", "布政事"
    BANZHAO = "banzhao", "頒詔"
    SHANGCE = "shangce", "上冊"
    SHANGBIAOZHANG = "shangbiaozhang", "上表章"
    XIUGONGSHI = "xiugongshi", "修宮室"
    SHANCHENGGUO = "shanchengguo", "繕城郭"
    ANFUBIANJING = "anfubianjing", "安撫邊境"
    XUANJIANG = "xuanjiang", "選將"
    CHUSHI = "chushi", "出師"
    ZHUSHIBUYI = "zhushibuyi", "諸事不宜"
    ZHUSHIBUJI = "zhushibuji", "諸事不忌"
    DONGTU = "dongtu", "動土"
    MAIFANG = "maifang", "買房"
    TICHE = "tiche", "提車"


# Each group is one purpose. The source recommends only its first name, and warns under any of them.
_SAME_PURPOSE = (Activity.row("搬移 入宅"), Activity.row("開市 開張"), Activity.row("立券交易 立券"))
_LISTED_UNDER = {
    Activity.DONGTU: Activity.XIUZAO,  # as 協紀辨方書 卷十一 joins them
    Activity.MAIFANG: Activity.LIQUANJIAOYI,
    Activity.TICHE: Activity.LIQUANJIAOYI,
}
_NEVER_RECOMMENDED = Activity.row("啟攢 鼓鑄 乘船渡水 針刺 遠回 苫蓋 療目 諸事不宜 諸事不忌")

PURPOSES = tuple(activity for activity in Activity if activity not in _NEVER_RECOMMENDED)


def names_of(purpose: Activity) -> tuple[Activity, ...]:
    """What cnlunar lists a purpose under."""
    listed = _LISTED_UNDER.get(purpose, purpose)
    return next((names for names in _SAME_PURPOSE if listed in names), (listed,))
