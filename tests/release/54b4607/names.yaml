# Made by tools/make_release_sample.py from the release itself. Do not edit.
tasks: [feedback.recount, feedback.upkeep, practice.advance_imports, practice.sweep_imports, rules.count_base_rates]
pages: [/, /accounts/, /accounts/data/, /accounts/delete/, /accounts/email/, /accounts/invitations/, /accounts/invitations/<int>/withdraw/, /accounts/join/<slug>/,
  /accounts/login/, /accounts/logout/, /accounts/password/, /accounts/reset-link/, /accounts/reset/, /accounts/reset/<slug>/<slug>/, /accounts/sign-up/, /accounts/tokens/,
  /accounts/tokens/<int>/revoke/, /admin/, /admin/accounts/user/, /admin/accounts/user/<path>/, /admin/accounts/user/<path>/change/, /admin/accounts/user/<path>/delete/,
  /admin/accounts/user/<path>/history/, /admin/accounts/user/<str>/password/, /admin/accounts/user/add/, /admin/almanac/dayruleset/, /admin/almanac/dayruleset/<path>/,
  /admin/almanac/dayruleset/<path>/change/, /admin/almanac/dayruleset/<path>/delete/, /admin/almanac/dayruleset/<path>/history/, /admin/almanac/dayruleset/add/, /admin/autocomplete/,
  /admin/feedback/concentration/, /admin/feedback/concentration/<path>/, /admin/feedback/concentration/<path>/change/, /admin/feedback/concentration/<path>/delete/,
  /admin/feedback/concentration/<path>/history/, /admin/feedback/concentration/add/, /admin/feedback/exclusion/, /admin/feedback/exclusion/<path>/, /admin/feedback/exclusion/<path>/change/,
  /admin/feedback/exclusion/<path>/delete/, /admin/feedback/exclusion/<path>/history/, /admin/feedback/exclusion/add/, /admin/feedback/review/, /admin/feedback/review/<path>/,
  /admin/feedback/review/<path>/change/, /admin/feedback/review/<path>/delete/, /admin/feedback/review/<path>/history/, /admin/feedback/review/add/, /admin/jsi18n/,
  /admin/login/, /admin/logout/, /admin/password_change/, /admin/password_change/done/, /admin/rules/expertpattern/, /admin/rules/expertpattern/<path>/, /admin/rules/expertpattern/<path>/change/,
  /admin/rules/expertpattern/<path>/delete/, /admin/rules/expertpattern/<path>/history/, /admin/rules/expertpattern/add/, /admin/rules/expertpattern/preview/, /admin/rules/rule/,
  /admin/rules/rule/<path>/, /admin/rules/rule/<path>/change/, /admin/rules/rule/<path>/delete/, /admin/rules/rule/<path>/history/, /admin/rules/rule/<str>/copy/,
  /admin/rules/rule/<str>/restore/<int>/over/<int>/, /admin/rules/rule/<str>/review/, /admin/rules/rule/add/, /admin/rules/rule/coverage/, /admin/rules/rule/export.<slug>,
  /admin/rules/rule/import/, /admin/rules/rule/import/confirm/, /admin/rules/rule/preview/, /admin/rules/school/, /admin/rules/school/<path>/, /admin/rules/school/<path>/change/,
  /admin/rules/school/<path>/delete/, /admin/rules/school/<path>/history/, /admin/rules/school/add/, /admin/rules/source/, /admin/rules/source/<path>/, /admin/rules/source/<path>/change/,
  /admin/rules/source/<path>/delete/, /admin/rules/source/<path>/history/, /admin/rules/source/<str>/text/, /admin/rules/source/add/, /almanac/, /almanac/convert/,
  /almanac/feeds/, /almanac/feeds/<slug>.ics, /almanac/find/, /almanac/month/, /api/docs/, /api/schema/, /cases/, /cases/<int>/delete/, /cases/<int>/verdict/<int>/,
  /cases/delete/, /charts/, /charts/<uuid>/, /charts/<uuid>/blind-test/, /charts/<uuid>/delete/, /charts/<uuid>/edit/, /charts/<uuid>/events/, /charts/<uuid>/events/<uuid>/delete/,
  /charts/<uuid>/links/, /charts/<uuid>/links/<uuid>/revoke/, /charts/<uuid>/reading/, /clients/, /clients/<uuid>/, /clients/<uuid>/consultations/new/, /clients/<uuid>/delete/,
  /clients/<uuid>/edit/, /clients/<uuid>/events/, /clients/<uuid>/events/<uuid>/delete/, /clients/<uuid>/family/, /clients/<uuid>/family/<uuid>/delete/, /clients/<uuid>/hour/,
  /clients/<uuid>/hour/adopt/, /clients/<uuid>/hour/answers/, /clients/<uuid>/hour/restart/, /clients/<uuid>/notes/, /clients/<uuid>/with/, /clients/<uuid>/with/<uuid>/,
  /clients/export.<str>, /clients/import/, /clients/import/<uuid>/, /clients/import/<uuid>/answer/, /clients/import/<uuid>/confirm/, /clients/import/<uuid>/discard/,
  /clients/new/, /clients/search/, /conditions/preview/, /consultations/, /consultations/<uuid>/, /consultations/<uuid>/delete/, /consultations/<uuid>/edit/, /consultations/<uuid>/report/,
  /consultations/<uuid>/report/edit/, /consultations/<uuid>/report/read/, /consultations/<uuid>/report/read/<uuid>/, /evidence/, /healthz, /language/, /link/<slug>/,
  /link/<slug>/events/, /link/<slug>/language/, /link/<slug>/reading/, /nine-star/, /qimen/, /qimen/times/, /readings/<uuid>/, /readings/<uuid>/rating/, /readings/<uuid>/verdict/,
  /reports/accuracy.csv, /reports/accuracy/, /rules/, /rules/<slug>/, /rules/<slug>/back-test/, /rules/<slug>/flag/, /rules/<slug>/preference/, /sources/<slug>/text/,
  /sources/<slug>/text/<int>/, /ziwei/, /ziwei/reading/, /ziwei/save/]
python:
  apps.almanac.calendar.cycle:
    Element:
      members: {WOOD: wood, FIRE: fire, EARTH: earth, METAL: metal, WATER: water}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Stem:
      members: {JIA: jia, YI: yi, BING: bing, DING: ding, WU: wu, JI: ji, GENG: geng, XIN: xin, REN: ren, GUI: gui}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Branch:
      members: {ZI: zi, CHOU: chou, YIN: yin, MAO: mao, CHEN: chen, SI: si, WU: wu, WEI: wei, SHEN: shen, YOU: you, XU: xu, HAI: hai}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    STEMS: value
    BRANCHES: value
    Pillar:
      call: (order, stem, branch)
      values: [branch, order, stem, syllables, zh]
      methods: {as_json: (self), at: (order), shift: '(self, steps)'}
    PILLARS: value
    FourPillars:
      call: (year, month, day, hour)
      values: [day, hour, month, year, zh]
      methods: {as_json: (self)}
    year_pillar: (year)
    month_pillar: (year, months_since_yin)
    day_pillar: (day)
    hour_branch: (hour)
    hour_pillar: (day, hour)
  apps.almanac.calendar.dates: {FIRST_YEAR: value, LAST_YEAR: value, FIRST_DAY: value, LAST_DAY: value, check_year: '(year, field=''year'')', check_month: (month),
    gregorian_date: '(year, month, day)', check_range: '(start, end, limit)'}
  apps.almanac.calendar.hour_ranges:
    HourRange:
      call: (start=0, end=1440, is_hour_branch=True)
      values: [end, is_hour_branch, start]
      methods: {times: (self)}
    WHOLE_DAY: value
    double_hour_name: (hour)
    middle_of_double_hour: (hour)
    find_range: (text)
    read_range: (text, field='hour_range')
  apps.almanac.calendar.lunar:
    LunarCalendar:
      members: {CHINESE: chinese, VIETNAMESE: vietnamese}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    LunarDate:
      call: (year, month, day, leap=False, calendar='chinese')
      values: [calendar, day, day_zh, leap, month, month_zh, year, zh]
      methods: {as_json: (self)}
    LunarMonth:
      call: (year, number, leap, start, length)
      values: [leap, length, number, start, year]
    months_of: (year, calendar='chinese')
    month_holding: (day, calendar='chinese')
    to_lunar: (day, calendar='chinese')
    to_gregorian: (lunar)
    civil_day: (lunar)
    find_month: (lunar)
  apps.almanac.calendar.luoshu:
    Trigram:
      members: {KAN: kan, KUN: kun, ZHEN: zhen, XUN: xun, CENTRE: centre, QIAN: qian, DUI: dui, GEN: gen, LI: li}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Direction:
      members: {NORTH: north, NORTHEAST: northeast, EAST: east, SOUTHEAST: southeast, SOUTH: south, SOUTHWEST: southwest, WEST: west, NORTHWEST: northwest, CENTRE: centre}
      values: [opposite]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    CENTRE: value
    NUMBERS: value
    RING: value
    COMPASS: value
    SOUTH_ON_TOP: value
    DIRECTION_OF_PALACE: value
    PALACE_OF_BRANCH: value
    palace_name: (palace)
  apps.almanac.calendar.moment:
    TimeBasis:
      members: {STANDARD: standard, CLOCK: clock, TRUE_SOLAR: true_solar}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Correction:
      members: {DAYLIGHT_SAVING: daylight_saving, LONGITUDE: longitude, EQUATION_OF_TIME: equation_of_time}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Moment:
      call: (clock, zone, offset, daylight_saving, basis, longitude)
      values: [basis, clock, corrections, daylight_saving, instant, local, longitude, offset, pillars, term, zone]
      methods: {lunar: '(self, calendar=''chinese'')'}
    clock_time: (year, month, day, hour, minute=0, *, lunar=None, leap=False)
    resolve: (clock, timezone='Asia/Shanghai', basis='standard', longitude=None, is_daylight_saving=None)
    moment_at: (instant, timezone='Asia/Shanghai', basis='standard', longitude=None)
  apps.almanac.calendar.notes: {NEAR_HOUR: value, NEAR_JIE: value, time_notes: (moment), double_hour_notes: (moment), correction_notes: (moment)}
  apps.almanac.calendar.solar_terms:
    SolarTerm:
      members: {DONGZHI: dongzhi, XIAOHAN: xiaohan, DAHAN: dahan, LICHUN: lichun, YUSHUI: yushui, JINGZHE: jingzhe, CHUNFEN: chunfen, QINGMING: qingming, GUYU: guyu,
        LIXIA: lixia, XIAOMAN: xiaoman, MANGZHONG: mangzhong, XIAZHI: xiazhi, XIAOSHU: xiaoshu, DASHU: dashu, LIQIU: liqiu, CHUSHU: chushu, BAILU: bailu, QIUFEN: qiufen,
        HANLU: hanlu, SHUANGJIANG: shuangjiang, LIDONG: lidong, XIAOXUE: xiaoxue, DAXUE: daxue}
      values: [is_jie]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    TermStart:
      call: (term, instant, year, terms_since_lichun)
      values: [instant, months_since_lichun, term, terms_since_lichun, year]
      methods: {shift: '(self, steps)'}
    terms_of: (year)
    term_at: (instant)
    nearest_jie: (instant)
  apps.almanac.calendar.solar_time: {longitude_correction: '(longitude, standard_offset)', equation_of_time: (instant)}
  apps.almanac.calendar.spellings:
    Cell: value
    DateOrder:
      members: {DAY_FIRST: day_first, MONTH_FIRST: month_first}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    TypedBirth:
      call: (year, month, day, lunar=None, is_leap_month=False, time=None, is_hour_branch=False)
      values: [date, day, is_hour_branch, is_leap_month, lunar, month, time, year]
      methods: {birth_info: (self)}
    AmbiguousDateError:
      call: (field, readings)
      methods: {at: '(self, field)'}
    read_birth: (date, time=None, *, order=None, is_lunar=False, is_leap_month=False, calendar='chinese')
    read_hour: (value, field='time')
    read_date: (text, field='date')
    read_time: (text, field='time')
    read_when: (text, field, *, is_lunar=False, is_leap_month=False)
  apps.almanac.calendar.vietnamese: {FIRST_YEAR_AT_UTC7: value, MonthStart: value, month_starts: (year)}
  apps.almanac.calendar.zones: {DEFAULT_ZONE: value, Offsets: value, zone_names: (), find_zone: (name), clock_offsets: '(clock, zone, is_daylight_saving=None)', utc_label: (offset)}
  apps.almanac.days.activities:
    Activity:
      members: {JIAQU: jiaqu, BANYI: banyi, RUZHAI: ruzhai, KAISHI: kaishi, ANZANG: anzang, NACAI_BETROTHAL: nacai_betrothal, JIEHUNYIN: jiehunyin, CHUXING: chuxing,
        LIQUANJIAOYI: liquanjiaoyi, NACAI_WEALTH: nacai_wealth, XIUZAO: xiuzao, YINGJIAN: yingjian, SHUZHUSHANGLIANG: shuzhushangliang, ANCHUANG: anchuang, POTU: potu,
        JISI: jisi, QIFU: qifu, QIUSI: qiusi, RUXUE: ruxue, SHANGGUAN: shangguan, FUREN: furen, QIUYILIAOBING: qiuyiliaobing, YANHUI: yanhui, JINRENKOU: jinrenkou,
        GUANDAI: guandai, KAIZHANG: kaizhang, LIQUAN: liquan, JIECHU: jiechu, MUYU: muyu, TITOU: titou, ZHENGRONG: zhengrong, ZHENGSHOUZUJIA: zhengshouzujia, CAIZHI: caizhi,
        SAOSHEYU: saosheyu, ZAIZHONG: zaizhong, MUYANG: muyang, NACHU: nachu, YUNNIANG: yunniang, JINGLUO: jingluo, KAICANG: kaicang, SUSONG: susong, ZHENCI: zhenci,
        LIAOMU: liaomu, YUANHUI: yuanhui, CHENGCHUANDUSHUI: chengchuandushui, QIZAN: qizan, XIUZHICHANSHI: xiuzhichanshi, XIUCANGKU: xiucangku, XIUSHIYUANQIANG: xiushiyuanqiang,
        BUYUAN: buyuan, SAIXUE: saixue, POWUHUAIYUAN: powuhuaiyuan, SHANGAI: shangai, CHUANJING: chuanjing, KAIQU: kaiqu, ZHUDIFANG: zhudifang, PINGZHIDAOTU: pingzhidaotu,
        ANDUIWEI: anduiwei, GUZHU: guzhu, FAMU: famu, BUZHUO: buzhuo, TIANLIE: tianlie, QUYU: quyu, QINGCI: qingci, SHIEN: shien, TANEN: tanen, XUEYUAN: xueyuan,
        XUGUQIONG: xuguqiong, ZHAOXIAN: zhaoxian, JUZHENGZHI: juzhengzhi, LINZHENG: linzheng, XUANZHENGSHI: xuanzhengshi, BUZHENGSHI: buzhengshi, BANZHAO: banzhao,
        SHANGCE: shangce, SHANGBIAOZHANG: shangbiaozhang, XIUGONGSHI: xiugongshi, SHANCHENGGUO: shanchengguo, ANFUBIANJING: anfubianjing, XUANJIANG: xuanjiang, CHUSHI: chushi,
        ZHUSHIBUYI: zhushibuyi, ZHUSHIBUJI: zhushibuji}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    PURPOSES: value
    names_of: (purpose)
  apps.almanac.days.advice:
    SOURCE: value
    FIRST_ADVISED: value
    LAST_ADVISED: value
    NO_ADVICE: value
    Advice:
      call: (suitable, avoid)
      values: [avoid, suitable]
      methods: {favours: '(self, purpose)'}
    advice_on: (day)
  apps.almanac.days.anniversary:
    RULE: value
    Anniversary:
      call: (month, day, leap, calendar)
      values: [calendar, day, leap, month]
      methods: {in_year: '(self, lunar_year)'}
  apps.almanac.days.day:
    Day:
      call: (date, ruleset, lunar, year_pillar, month_pillar, pillar, term, starting_term, deity, officer, mansion, nayin, clash, sha, hours, festivals, taboos)
      values: [auspicious_hours, clash, clash_animal, date, deity, festivals, hours, lunar, mansion, month_pillar, nayin, officer, pillar, ruleset, sha, starting_term,
        taboos, term, term_instant, weekday, year_pillar]
    almanac_day: (civil, ruleset)
    days_between: (start, end, ruleset)
    differing: (day, rulesets)
  apps.almanac.days.deities:
    Classification:
      members: {HOANG_DAO: hoang_dao, HAC_DAO: hac_dao}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Deity:
      members: {QINGLONG: qinglong, MINGTANG: mingtang, TIANXING: tianxing, ZHUQUE: zhuque, JINKUI: jinkui, TIANDE: tiande, BAIHU: baihu, YUTANG: yutang, TIANLAO: tianlao,
        XUANWU: xuanwu, SIMING: siming, GOUCHEN: gouchen}
      values: [classification]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)', variants_of: '(self, name)'}
    hour_deity: (day, hour)
  apps.almanac.days.festivals:
    Festival:
      members: {NEW_YEAR: new_year, TET: tet, GOD_OF_WEALTH: god_of_wealth, LANTERN: lantern, DRAGON_HEAD: dragon_head, COLD_FOOD: cold_food, HUNG_KINGS: hung_kings,
        QINGMING: qingming, BUDDHA: buddha, DUANWU: duanwu, QIXI: qixi, GHOST: ghost, MID_AUTUMN: mid_autumn, DOUBLE_NINTH: double_ninth, XIAYUAN: xiayuan, WINTER_SOLSTICE: winter_solstice,
        LABA: laba, KITCHEN_GOD: kitchen_god, NEW_YEARS_EVE: new_years_eve}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    festivals_on: (lunar, month_length, starting)
  apps.almanac.days.finder:
    LONGEST_SEARCH: value
    Misfit:
      members: {PURPOSE: purpose, WEEKDAY: weekday, DEITY: deity, OFFICER: officer, CLASH: clash}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Search:
      call: (start, end, ruleset, purpose=None, deities=..., auspicious_only=False, officers=..., weekdays=..., birth_years=..., avoid=...)
      values: [auspicious_only, avoid, birth_years, deities, end, officers, people, purpose, ruleset, start, taboos, weekdays]
      methods: {clashes_with: '(self, branch)'}
    Choice:
      call: (day, reasons, cautions, hours)
      values: [cautions, day, hours, reasons]
    Shortlist:
      call: (search, choices, left_out)
      values: [choices, left_out, search]
    find_days: (search)
  apps.almanac.days.hours:
    Hour:
      call: (pillar, deity)
      values: [deity, end, is_auspicious, pillar, start]
    HOURS: value
    AUSPICIOUS_HOURS: value
  apps.almanac.days.month:
    Month:
      call: (weekdays, weeks)
      values: [days, next, previous, weekdays, weeks]
    day_beside: (day, step)
    almanac_month: (year, month, ruleset, first_weekday)
  apps.almanac.days.ruleset:
    MonthBasis:
      members: {LUNAR: lunar, SOLAR_TERM: solar_term}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Evidence:
      call: (source_id, method, profile)
      values: [method, profile, source_id]
    Slot:
      call: (deity, name, classification)
      values: [classification, deity, is_auspicious, name, variants]
      methods: {as_json: (self)}
    Ruleset:
      call: (id, calendar, month_basis, evidence, cycle, starts)
      values: [calendar, cycle, evidence, id, month_basis, starts, utc_offset]
      methods: {as_json: (self), day_deity: '(self, month, day)', name_of: '(self, deity)'}
    lunar_month_branch: (month)
    read_ruleset: (data)
  apps.almanac.days.taboos:
    Taboo:
      members: {MONTH_BREAKER: yuepo, YEAR_BREAKER: suipo, FOUR_PARTINGS: sili, FOUR_ENDINGS: sijue, THREE_MAIDENS: sanniang, MASTER_YANG: yanggong}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    OPTIONAL_TABOOS: value
    clashes: (one, other)
    taboos_on: (year, month, day, lunar, tomorrow)
  apps.almanac.days.vocabulary:
    Officer:
      members: {JIAN: jian, CHU: chu, MAN: man, PING: ping, DING: ding, ZHI: zhi, PO: po, WEI: wei, CHENG: cheng, SHOU: shou, KAI: kai, BI: bi}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Mansion:
      members: {JIAO: jiao, KANG: kang, DI: di, FANG: fang, XIN: xin, WEI_TAIL: wei_tail, JI: ji, DOU: dou, NIU: niu, NU: nu, XU: xu, WEI_ROOFTOP: wei_rooftop, SHI: shi,
        BI_WALL: bi_wall, KUI: kui, LOU: lou, WEI_STOMACH: wei_stomach, MAO: mao, BI_NET: bi_net, ZI: zi, SHEN: shen, JING: jing, GUI: gui, LIU: liu, XING: xing,
        ZHANG: zhang, YI: yi, ZHEN: zhen}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Nayin:
      members: {HAIZHONGJIN: haizhongjin, LUZHONGHUO: luzhonghuo, DALINMU: dalinmu, LUPANGTU: lupangtu, JIANFENGJIN: jianfengjin, SHANTOUHUO: shantouhuo, JIANXIASHUI: jianxiashui,
        CHENGTOUTU: chengtoutu, BAILAJIN: bailajin, YANGLIUMU: yangliumu, QUANZHONGSHUI: quanzhongshui, WUSHANGTU: wushangtu, PILIHUO: pilihuo, SONGBAIMU: songbaimu,
        CHANGLIUSHUI: changliushui, SHAZHONGJIN: shazhongjin, SHANXIAHUO: shanxiahuo, PINGDIMU: pingdimu, BISHANGTU: bishangtu, JINBOJIN: jinbojin, FUDENGHUO: fudenghuo,
        TIANHESHUI: tianheshui, DAYITU: dayitu, CHAICHUANJIN: chaichuanjin, SANGZHEMU: sangzhemu, DAXISHUI: daxishui, SHAZHONGTU: shazhongtu, TIANSHANGHUO: tianshanghuo,
        SHILIUMU: shiliumu, DAHAISHUI: dahaishui}
      values: [element]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), of: (pillar), row: (names), shift: '(self, steps)'}
    Animal:
      members: {RAT: rat, OX: ox, TIGER: tiger, RABBIT: rabbit, DRAGON: dragon, SNAKE: snake, HORSE: horse, GOAT: goat, MONKEY: monkey, ROOSTER: rooster, DOG: dog,
        PIG: pig}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), of: (branch), row: (names), shift: '(self, steps)'}
    Weekday:
      members: {MONDAY: monday, TUESDAY: tuesday, WEDNESDAY: wednesday, THURSDAY: thursday, FRIDAY: friday, SATURDAY: saturday, SUNDAY: sunday}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
  apps.charts.ziwei.birth:
    Birth:
      call: (year, month, day, hour, minute, gender, timezone=None, lunar=None, is_leap_month=False, is_daylight_saving=None, city=None, country=None, latitude=None,
        longitude=None, is_hour_branch=False)
      values: [city, country, day, gender, hour, is_daylight_saving, is_hour_branch, is_leap_month, latitude, longitude, lunar, minute, month, timezone, year]
      methods: {as_json: (self), from_json: (info), moment: '(self, basis=''standard'')'}
  apps.charts.ziwei.brightness: {BRIGHTNESS: value}
  apps.charts.ziwei.chart:
    Chart:
      call: (birth, moment, natal)
      values: [birth, conventions, counted_lunar, lunar, moment, natal]
      methods: {luck: '(self, at)', moment_of: '(self, at)', notes: (self)}
    cast: (birth, conventions=...)
  apps.charts.ziwei.conventions:
    Conventions:
      call: (algorithm_version='zhongzhou_modern', time_basis='standard', lunar_calendar='chinese', plate='heaven', late_zi='same_day', leap_month='split', year_boundary='new_year',
        transformations='zhongzhou', brightness='zhongzhou', kui_yue='xin_wu_yin', huo_ling='year_and_hour', tianma='year', shang_shi='swapped', voids='principal_and_secondary',
        minor_stars='zhongzhou', life_master='year_branch', changsheng='by_direction', flow_boundary='lunar', age_boundary='new_year', leap_month_days='restart',
        custom_transformations=...)
      values: [age_boundary, algorithm_version, brightness, changsheng, custom_transformations, flow_boundary, huo_ling, kui_yue, late_zi, leap_month, leap_month_days,
        life_master, lunar_calendar, minor_stars, plate, shang_shi, tianma, time_basis, transformation_table, transformations, voids, year_boundary]
      methods: {as_json: (self), from_json: (options)}
    SWITCHES: value
    ZHONGZHOU: value
    COMMON: value
    PRESETS: value
  apps.charts.ziwei.differences:
    Difference:
      call: (switch, choice, effects)
      values: [choice, effects, switch]
    differences: (chart, at=None)
  apps.charts.ziwei.facts:
    CHART_COUNT: value
    NatalFacts:
      call: (year, month, day, hour, gender)
      values: [day, gender, hour, month, year]
    counted_time: (moment, conventions)
    counted_month: (lunar, rule)
    natal_facts: (moment, gender, conventions)
  apps.charts.ziwei.flying:
    Flight:
      call: (transformation, star, destination)
      values: [destination, star, transformation]
    flights: (natal, branch)
    outward_transformations: (natal, branch)
    inward_transformations: (natal, branch)
    borrowed_stars: (natal, branch)
  apps.charts.ziwei.glosses: {gloss: (star)}
  apps.charts.ziwei.luck:
    Luck:
      call: (age, year, month, lunar, decade, minor, annual, monthly, daily, hourly)
      values: [age, annual, daily, decade, hourly, lunar, minor, month, monthly, periods, year]
    luck_at: (chart, born, moment)
    nominal_age: (born, now, boundary)
  apps.charts.ziwei.natal:
    PlacedStar:
      call: (star, kind, brightness, transformation)
      values: [brightness, kind, star, transformation]
    House:
      call: (palace, stem, branch, is_body, stars)
      values: [branch, is_body, is_empty, palace, stars, stem]
    NatalChart:
      call: (facts, conventions, life, body, bureau, direction, positions)
      values: [body, body_master, bureau, conventions, direction, facts, houses, laiyin, life, life_master, positions, rings, secondary_voids]
      methods: {branch_of: '(self, palace)', palace_at: '(self, branch)', rings_at: '(self, branch)', stem_at: '(self, branch)', transformed: '(self, stem)'}
    cast_natal: (facts, conventions)
  apps.charts.ziwei.periods:
    FLOWING_PREFIXES: value
    FLOWING_SUFFIXES: value
    Period:
      call: (layer, life, stem, branch)
      values: [branch, layer, life, stem]
      methods: {branch_of: '(self, palace)', palace_at: '(self, branch)'}
    Decade:
      call: (layer, life, stem, branch, number, age_start, age_end)
      values: [age_end, age_start, branch, layer, life, number, stem]
      methods: {branch_of: '(self, palace)', palace_at: '(self, branch)'}
    nth_decade: (chart, number)
    decade_at_age: (chart, age)
    minor_at_age: (chart, age)
    minor_ages: (chart)
    annual_period: (year)
    doujun: (chart, year)
    flowing_stars: (chart, period)
    flowing_positions: (period, kui_yue)
    flowing_name: (layer, namesake)
  apps.charts.ziwei.placement: {Positions: value, palace_stems: (year), bureau_of: '(year, life)', major_stars: '(bureau, day)', stem_stars: '(stem, kui_yue)', branch_stars: (branch),
    flowing_literary_stars: (stem), nianjie: (year), year_stars: '(year_order, kui_yue, voids, minor_stars)', month_stars: '(month, tianma)', hour_stars: '(hour,
      year, huo_ling)', day_stars: '(month, day, hour)', palace_stars: '(life, body, year, *, swapped)'}
  apps.charts.ziwei.reasons:
    Reason:
      call: (rule, given=...)
      values: [given, rule]
    reason: (natal, star)
  apps.charts.ziwei.rings:
    Changsheng:
      members: {CHANGSHENG: CHANGSHENG, MUYU: MUYU, GUANDAI: GUANDAI, LINGUAN: LINGUAN, DIWANG: DIWANG, SHUAI: SHUAI, BING: BING, SI: SI, MU: MU, JUE: JUE, TAI: TAI,
        YANG: YANG}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Boshi:
      members: {BOSHI: BOSHI, LISHI: LISHI, QINGLONG: QINGLONG, XIAOHAO: XIAOHAO, JIANGJUN: JIANGJUN, ZOUSHU: ZOUSHU, FEILIAN: FEILIAN, XISHEN: XISHEN, BINGFU: BINGFU,
        DAHAO: DAHAO, FUBING: FUBING, GUANFU_COURT: GUANFU_COURT}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Suiqian:
      members: {SUIJIAN: SUIJIAN, HUIQI: HUIQI, SANGMEN: SANGMEN, GUANSUO: GUANSUO, GUANFU: GUANFU, XIAOHAO: XIAOHAO, SUIPO: SUIPO, LONGDE: LONGDE, BAIHU: BAIHU,
        TIANDE: TIANDE, DIAOKE: DIAOKE, BINGFU: BINGFU, DAHAO: DAHAO}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Jiangqian:
      members: {JIANGXING: JIANGXING, PANAN: PANAN, SUIYI: SUIYI, XISHEN: XISHEN, HUAGAI: HUAGAI, JIESHA: JIESHA, ZAISHA: ZAISHA, TIANSHA: TIANSHA, ZHIBEI: ZHIBEI,
        XIANCHI: XIANCHI, YUESHA: YUESHA, WANGSHEN: WANGSHEN}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Rings:
      call: (changsheng, boshi, suiqian, jiangqian)
      values: [boshi, changsheng, jiangqian, suiqian]
    suiqian_at: (branch, year, *, common_names)
    jiangqian_at: (branch, year)
  apps.charts.ziwei.stars:
    StarKind:
      members: {MAJOR: major, LUCKY: lucky, MALEFIC: malefic, MINOR: minor}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Star:
      members: {ZIWEI: ZIWEI, TIANJI: TIANJI, TAIYANG: TAIYANG, WUQU: WUQU, TIANTONG: TIANTONG, LIANZHENG: LIANZHENG, TIANFU: TIANFU, TAIYIN: TAIYIN, TANLANG: TANLANG,
        JUMEN: JUMEN, TIANXIANG: TIANXIANG, TIANLIANG: TIANLIANG, QISHA: QISHA, POJUN: POJUN, ZUOFU: ZUOFU, YOUBI: YOUBI, WENCHANG: WENCHANG, WENQU: WENQU, TIANKUI: TIANKUI,
        TIANYUE: TIANYUE, LUCUN: LUCUN, TIANMA: TIANMA, QINGYANG: QINGYANG, TUOLUO: TUOLUO, HUOXING: HUOXING, LINGXING: LINGXING, DIKONG: DIKONG, DIJIE: DIJIE, HONGLUAN: HONGLUAN,
        TIANXI: TIANXI, TIANXING: TIANXING, TIANYAO: TIANYAO, XIANCHI: XIANCHI, HUAGAI: HUAGAI, SANTAI: SANTAI, BAZUO: BAZUO, ENGUANG: ENGUANG, TIANGUI: TIANGUI,
        LONGCHI: LONGCHI, FENGGE: FENGGE, TAIFU: TAIFU, FENGGAO: FENGGAO, TIANGUAN: TIANGUAN, TIANFU_FORTUNE: TIANFU_FORTUNE, TIANCHU: TIANCHU, TIANCAI: TIANCAI,
        TIANSHOU: TIANSHOU, TIANWU: TIANWU, JIESHEN: JIESHEN, NIANJIE: NIANJIE, TIANDE: TIANDE, YUEDE: YUEDE, LONGDE: LONGDE, GUCHEN: GUCHEN, GUASU: GUASU, TIANKU: TIANKU,
        TIANXU: TIANXU, TIANKONG: TIANKONG, JIEKONG: JIEKONG, XUNKONG: XUNKONG, JIELU: JIELU, KONGWANG: KONGWANG, POSUI: POSUI, FEILIAN_GOSSIP: FEILIAN_GOSSIP, DAHAO: DAHAO,
        JIESHA: JIESHA, YINSHA: YINSHA, TIANYUE_ILLNESS: TIANYUE_ILLNESS, TIANSHANG: TIANSHANG, TIANSHI: TIANSHI}
      values: [kind]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    MAJOR_STARS: value
    LUCKY_STARS: value
    MALEFIC_STARS: value
  apps.charts.ziwei.switches:
    Plate:
      members: {HEAVEN: heaven, EARTH: earth, HUMAN: human}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    LeapMonth:
      members: {SPLIT: split, OWN: own, NEXT: next}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    LateZi:
      members: {SAME_DAY: same_day, NEXT_DAY: next_day}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    YearBoundary:
      members: {NEW_YEAR: new_year, LICHUN: lichun}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    FlowBoundary:
      members: {LUNAR: lunar, SOLAR_TERMS: solar_terms}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    AgeBoundary:
      members: {NEW_YEAR: new_year, BIRTHDAY: birthday}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    LeapMonthDays:
      members: {RESTART: restart, CONTINUE: continue}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    TransformationTable:
      members: {ZHONGZHOU: zhongzhou, COMMON: common, QUANSHU: quanshu, MIN: min, NORTHERN: northern}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    BrightnessTable:
      members: {ZHONGZHOU: zhongzhou, QUANSHU: quanshu}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    KuiYue:
      members: {XIN_WU_YIN: xin_wu_yin, XIN_YIN_WU: xin_yin_wu, GENG_AS_XIN: geng_as_xin}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    HuoLing:
      members: {YEAR_AND_HOUR: year_and_hour, YEAR_ONLY: year_only}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Tianma:
      members: {YEAR: year, MONTH: month}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    ShangShi:
      members: {SWAPPED: swapped, FIXED: fixed}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Voids:
      members: {PRINCIPAL_AND_SECONDARY: principal_and_secondary, PRINCIPAL_ONLY: principal_only, JIELU_KONGWANG: jielu_kongwang}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    LifeMaster:
      members: {YEAR_BRANCH: year_branch, LIFE_PALACE: life_palace}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    ChangshengRule:
      members: {BY_DIRECTION: by_direction, FORWARD: forward, EARTH_FROM_YIN: earth_from_yin}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    MinorStars:
      members: {ZHONGZHOU: zhongzhou, COMMON: common}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Preset:
      members: {ZHONGZHOU_MODERN: zhongzhou_modern, COMMON: common}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Switch:
      members: {TIME_BASIS: time_basis, LUNAR_CALENDAR: lunar_calendar, LATE_ZI: late_zi, LEAP_MONTH: leap_month, YEAR_BOUNDARY: year_boundary, PLATE: plate, TRANSFORMATIONS: transformations,
        BRIGHTNESS: brightness, KUI_YUE: kui_yue, HUO_LING: huo_ling, TIANMA: tianma, SHANG_SHI: shang_shi, VOIDS: voids, MINOR_STARS: minor_stars, LIFE_MASTER: life_master,
        CHANGSHENG: changsheng, FLOW_BOUNDARY: flow_boundary, AGE_BOUNDARY: age_boundary, LEAP_MONTH_DAYS: leap_month_days}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
  apps.charts.ziwei.systems:
    Stability:
      members: {STABLE: stable, CHANGING: changing, EXTREME: extreme}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    StarSystem:
      call: (stars, branches)
      values: [branches, id, stars, zh]
      methods: {as_json: (self)}
    major_layouts: ()
    star_system: (natal, branch)
    is_borrowed: (natal, branch)
    stability: (natal)
    element_distribution: (natal)
    ruling_element: (natal)
  apps.charts.ziwei.timelines: {months_of_year: '(chart, year)', days_of_month: '(chart, day)'}
  apps.charts.ziwei.transformations: {Row: value, TABLES: value}
  apps.charts.ziwei.vocabulary:
    Gender:
      members: {MALE: male, FEMALE: female}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Palace:
      members: {MING: ming, XIONGDI: xiongdi, FUQI: fuqi, ZINV: zinv, CAIBAI: caibai, JIEHE: jiehe, QIANYI: qianyi, PUYI: puyi, GUANLU: guanlu, TIANZHAI: tianzhai,
        FUDE: fude, FUMU: fumu}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Transformation:
      members: {LU: lu, QUAN: quan, KE: ke, JI: ji}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Brightness:
      members: {MIAO: miao, WANG: wang, DE: de, DI: di, LI: li, PING: ping, XIAN: xian, BU: bu, FALLEN: fallen}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Bureau:
      members: {WATER: water, WOOD: wood, METAL: metal, EARTH: earth, FIRE: fire}
      values: [element, number]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Layer:
      members: {NATAL: natal, DECADE: decade, MINOR: minor, ANNUAL: annual, MONTHLY: monthly, DAILY: daily, HOURLY: hourly}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    PALACES: value
    TRANSFORMATIONS: value
    BUREAUS: value
  apps.charts.qimen.chart:
    QimenChart:
      call: (moment, pan_type, style, pillars, lunar, solar_term, ju, plates, patterns)
      values: [fu_tou, hidden_stem, horse, ju, lunar, moment, other_methods, pan_type, patterns, pillars, plates, solar_term, style, void, xun_shou]
    cast: (moment, method='chaibu', pan_type='hour', style='rotating')
  apps.charts.qimen.explanations: {meaning: (pattern), cause: '(chart, finding)', title: '(chart, finding)', on_the_clock: '(chart, instant)', chart_notes: (chart)}
  apps.charts.qimen.hours:
    Span:
      call: (chart, until)
      values: [chart, end, start, until]
    neighbouring_hour: (moment, step)
    spans: (first, method)
  apps.charts.qimen.ju:
    Ju:
      call: (method, term, dun, yuan, number, timing)
      values: [dun, method, number, term, timing, yuan]
    find_ju: (moment, method, term, day)
    next_change: (ju)
    fu_tou: (day)
  apps.charts.qimen.moves: {LODGING: value, lodge: (palace), fly: '(palace, steps)', turn: '(palace, steps)', turns_between: '(start, end)'}
  apps.charts.qimen.patterns:
    Finding:
      call: (pattern, palace=None)
      values: [palace, pattern]
    Clause:
      call: (heaven, earth, doors, god, palaces)
      values: [doors, earth, god, heaven, palaces]
      methods: {holds: '(self, palace)'}
    CLAUSES: value
    plate_patterns: (plates)
    hour_patterns: (pillars)
  apps.charts.qimen.plates:
    PLATE_STEMS: value
    EIGHT_GODS: value
    QimenPalace:
      call: (number, earth_stem, is_void, has_horse, heaven_stem=None, star=None, door=None, god=None, lodged_earth_stem=None, lodged_heaven_stem=None)
      values: [direction, door, earth_stem, earth_stems, god, has_horse, heaven_stem, heaven_stems, is_void, lodged_earth_stem, lodged_heaven_stem, number, star,
        stars, zh]
    Leaders:
      call: (home, star_at, door_at)
      values: [door_at, home, star_at]
    Plates:
      call: (pillar, leaders, zhifu, zhishi, palaces)
      values: [leaders, palaces, pillar, zhifu, zhishi]
      methods: {palace: '(self, number)'}
    xun_shou: (pillar)
    hidden_stem: (pillar)
    void_branches: (pillar)
    horse_branch: (pillar)
    lay_plates: (dun, ju, pillar, style)
  apps.charts.qimen.search:
    MAX_DAYS: value
    Wish:
      call: (wanted=..., unwanted=..., directions=..., include_void=False, include_inauspicious=False)
      values: [directions, include_inauspicious, include_void, unwanted, wanted]
      methods: {is_met: '(self, palace, patterns)'}
    Hit:
      call: (span, palaces)
      values: [palaces, span]
    find_times: (wish, start, end, method, timezone, basis, longitude)
  apps.charts.qimen.vocabulary:
    JuMethod:
      members: {CHAIBU: chaibu, MAOSHAN: maoshan, ZHIRUN: zhirun}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    PanType:
      members: {HOUR: hour, DAY: day}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    PlateStyle:
      members: {ROTATING: rotating, FLYING: flying}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Dun:
      members: {YANG: yang, YIN: yin}
      values: [step]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Yuan:
      members: {UPPER: upper, MIDDLE: middle, LOWER: lower}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    BlockTiming:
      members: {EARLY: chaoshen, EXACT: zhengshou, LATE: jieqi, LEAP: leap}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    QimenStar:
      members: {TIANPENG: TIANPENG, TIANRUI: TIANRUI, TIANCHONG: TIANCHONG, TIANFU: TIANFU, TIANQIN: TIANQIN, TIANXIN: TIANXIN, TIANZHU: TIANZHU, TIANREN: TIANREN,
        TIANYING: TIANYING}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Door:
      members: {XIU: xiu, SI: si, SHANG: shang, DU: du, ZHONG: zhong, KAI: kai, JING_FRIGHT: jing_fright, SHENG: sheng, JING_VIEW: jing_view}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    God:
      members: {ZHIFU: zhifu, TENGSHE: tengshe, TAIYIN: taiyin, LIUHE: liuhe, BAIHU: baihu, TAICHANG: taichang, XUANWU: xuanwu, JIUDI: jiudi, JIUTIAN: jiutian}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    QimenPattern:
      members: {SANQI_DESHI: sanqi_deshi, SANQI_DEMEN: sanqi_demen, TIANDUN: tiandun, DIDUN: didun, RENDUN: rendun, SHENDUN: shendun, GUIDUN: guidun, FENGDUN: fengdun,
        YUNDUN: yundun, LONGDUN: longdun, HUDUN: hudun, QINGLONG_FANSHOU: qinglong_fanshou, FEINIAO_DIEXUE: feiniao_diexue, YUNV_SHOUMEN: yunv_shoumen, RUMU: rumu,
        LIUYI_JIXING: liuyi_jixing, JIXING: jixing, MENPO: menpo, QINGLONG_TAOZOU: qinglong_taozou, BAIHU_CHANGKUANG: baihu_changkuang, ZHUQUE_TOUJIANG: zhuque_toujiang,
        TENGSHE_YAOJIAO: tengshe_yaojiao, TAIBAI_RUYING: taibai_ruying, YING_RU_TAIBAI: ying_ru_taibai, DAGE: dage, XIAOGE: xiaoge, XINGGE: xingge, XING_FUYIN: xing_fuyin,
        XING_FANYIN: xing_fanyin, MEN_FUYIN: men_fuyin, MEN_FANYIN: men_fanyin, WUBUYU_SHI: wubuyu_shi}
      values: [auspicious]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
  apps.charts.ninestar.boards:
    KiPeriod:
      members: {YEAR: year, MONTH: month, DAY: day}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Affliction:
      members: {GOOU: goou_satsu, ANKEN: anken_satsu, SAIHA: saiha, GEPPA: geppa, NIPPA: nippa, HONMEI: honmei_satsu, HONMEI_TEKI: honmei_teki_satsu}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Sector:
      call: (direction, palace, star, afflictions, is_lucky)
      values: [afflictions, direction, is_lucky, palace, star]
    Board:
      call: (period, pillar, start, end, centre, sectors)
      values: [centre, end, lucky, period, pillar, sectors, start]
    lucky_on_all: (boards)
    boards_at: (when, honmei=None)
  apps.charts.ninestar.cycles: {year_star: (year), month_star: (term), day_star: (day)}
  apps.charts.ninestar.fixed: {fixed_year: (birth), fixed_honmei: (year), fixed_getsumei: '(honmei, month)'}
  apps.charts.ninestar.natal:
    DEFAULT_ZONE: value
    NOON: value
    KiProfile:
      members: {STANDARD: standard, FIXED_V1: fixed_v1}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Numbers:
      call: (profile, year, honmei, getsumei, nichimei=None, keisha=None)
      values: [getsumei, honmei, keisha, nichimei, profile, year]
    Boundary:
      call: (term, instant, before, after)
      values: [after, before, instant, term]
    Natal:
      call: (day, clock, zone, numbers, boundary, other, notes)
      values: [boundary, clock, day, notes, numbers, other, zone]
    natal_stars: (day, clock=None, timezone='Asia/Tokyo', profile='standard', gender=None, is_daylight_saving=None, time_basis='standard', longitude=None)
  apps.charts.ninestar.stars:
    KiStar:
      members: {ONE: one_white, TWO: two_black, THREE: three_jade, FOUR: four_green, FIVE: five_yellow, SIX: six_white, SEVEN: seven_red, EIGHT: eight_white, NINE: nine_purple}
      values: [element, number]
      methods: {as_json: (self), at: (order), find: (text), is_friendly_to: '(self, other)', nearest: (text), numbered: (number), row: (names), shift: '(self, steps)'}
  apps.charts.conditions.active: {Spread: value, active_in_periods: '(natal, patterns, periods)'}
  apps.charts.conditions.census:
    Census:
      call: (count, total, is_estimate, conventions, _bits)
      values: [base_rate, conventions, count, fingerprint, is_estimate, total]
      methods: {__contains__: '(self, facts)', as_json: (self), example_births: '(self, limit=5)', examples: '(self, limit=5)', search: '(self, start, end, gender)'}
    natal_census: (condition, conventions=...)
    census: (condition, conventions=...)
    is_impossible: (condition, likeliest='common')
  apps.charts.conditions.condition:
    Condition:
      call: (scope, clause, expression)
      values: [clause, expression, is_timing, palaces, patterns, scope, stars]
      methods: {as_json: (self), matches: '(self, natal, luck=None)'}
    parse: (data, patterns)
  apps.charts.conditions.dates:
    Hit: value
    Hits:
      call: (_days)
      methods: {__getitem__: '(self, index)', __iter__: (self), __len__: (self)}
    hits_between: (charts, conventions, start, end, gender)
    birth_at: (day, hour, gender, conventions)
    birth_for: (facts, conventions)
  apps.charts.conditions.description: {Node: value, describe_language: ()}
  apps.charts.conditions.explanation:
    Witness:
      call: (star, branch, layer, transformation)
      values: [branch, is_flowing, layer, star, transformation]
      methods: {as_json: (self)}
    Explanation:
      call: (stars, branches)
      values: [branches, stars]
      methods: {as_json: (self)}
    explain: (condition, natal, luck=None)
    explain_each: (held, natal, luck=None)
    explain_held: (expression, answers)
  apps.charts.conditions.matching:
    Sieve:
      call: (expressions)
      methods: {passing: '(self, answers)'}
    set_bits: (bits)
    Matcher:
      call: (conditions)
      methods: {matching: '(self, natal, luck=None)'}
  apps.charts.conditions.patterns:
    parse_pattern: (data, patterns)
    parse_patterns: (rows, known=None)
    pattern_condition: (pattern)
    ActivePattern:
      call: (pattern, branch, is_broken)
      values: [branch, is_broken, pattern, state]
      methods: {as_json: (self)}
    FoundPattern:
      call: (pattern, branch, is_broken, stars, broken_by)
      values: [branch, broken_by, is_broken, pattern, stars, state]
      methods: {as_json: (self)}
    find_patterns: (natal, patterns, period=None, *, palace='ming', borrow=False)
    fundamental_pattern: (natal, found)
  apps.charts.conditions.syntax:
    Item:
      call: (what, layer=None)
      values: [layer, what]
    Seat:
      call: (star)
      values: [star]
    Where: value
    Reference:
      call: (palace=None, layer=None, offset=0)
      values: [layer, offset, palace]
    Count:
      call: (of, region='self', min=None, max=None, borrow=False, brightness=..., transformed=None)
      values: [borrow, brightness, least, max, min, of, region, transformed]
    Flight:
      call: (transformation, to)
      values: [to, transformation]
    SelfTransformation:
      call: (transformation, direction='outward')
      values: [direction, transformation]
    BirthFacts:
      call: (gender=..., year_stem=..., year_branch=..., hour_branch=..., time_of_day=..., bureau=...)
      values: [bureau, gender, hour_branch, time_of_day, year_branch, year_stem]
    TimeContext:
      call: (min_age=None, max_age=None, life_stage=...)
      values: [life_stage, max_age, min_age]
    Quorum:
      call: (count, of)
      values: [count, of]
    Clause:
      call: (palace=None, layer=None, offset=0, palace_branch=..., palace_stem=..., changsheng=..., required_stars=..., excluded_stars=..., required_transformations=...,
        stars=..., flanked_by=..., same_as=None, flies=None, self_transformation=None, required_patterns=..., intact_patterns=..., broken_patterns=..., birth=None,
        time_context=None, all=..., any=..., not_=None, at_least=None)
      values: [all, any, at_least, birth, broken_patterns, changsheng, excluded_stars, flanked_by, flies, intact_patterns, layer, not_, offset, palace, palace_branch,
        palace_stem, required_patterns, required_stars, required_transformations, same_as, self_transformation, stars, time_context]
    Pattern:
      call: (id, name_zh, name_en, school, verdict, gloss_zh, gloss_en, citation, condition, broken_by, break_is_proposal, follows)
      values: [break_is_proposal, broken_by, citation, condition, follows, gloss_en, gloss_zh, id, name_en, name_zh, school, verdict]
      methods: {as_json: (self)}
    to_json: (node)
    walk: (node)
  apps.charts.conditions.vocabulary:
    Scope:
      members: {BASE: base, DECADE: decade, ANNUAL: annual}
      values: [layer]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Spot:
      members: {BODY: body, LAIYIN: laiyin, DOUJUN: doujun, ANY: any}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Region:
      members: {SELF: self, OPPOSITE: opposite, TRINES: trines, SANFANG: sanfang, FLANKS: flanks, LIUHE: liuhe}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Group:
      members: {MAJOR: major, SIX_LUCKY: six_lucky, FOUR_MALEFICS: four_malefics, SIX_MALEFICS: six_malefics, VOIDS: voids}
      values: [stars]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Shine:
      members: {BRIGHT: bright, DIM: dim}
      values: [levels]
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    SelfDirection:
      members: {OUTWARD: outward, INWARD: inward}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    TimeOfDay:
      members: {DAY: day, NIGHT: night}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    LifeStage:
      members: {CHILDHOOD: childhood, YOUTH: youth, YOUNG_ADULT: young_adult, MIDDLE_AGE: middle_age, SENIOR: senior}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), of: (age), row: (names), shift: '(self, steps)'}
    PatternVerdict:
      members: {FAVOURABLE: favourable, UNFAVOURABLE: unfavourable, MIXED: mixed}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    REGION_STEPS: value
  apps.charts.conditions.wording: {describe: '(condition, pattern_name)'}
  apps.feedback.evidence.drawing:
    HALF: value
    ClaimsOf: value
    Claim:
      call: (version_id, is_own)
      values: [is_own, version_id]
    decoy_of: (chart, chance)
    draw: (chart, claims_of, chance)
  apps.feedback.evidence.events:
    Event:
      call: (type, valence, day)
      values: [day, type, valence]
    Prediction:
      call: (condition, type, valence='')
      values: [condition, type, valence]
      methods: {figure: '(self, year_of, inside, years)', foretells: '(self, event)'}
    EventFigure:
      call: (people=0, matched_years=0, matched_years_with_event=0, other_years=0, other_years_with_event=0)
      values: [matched_years, matched_years_with_event, other_years, other_years_with_event, people]
      methods: {__add__: '(self, other)'}
    Predictions:
      call: (predictions)
      methods: {figures: '(self, chart, events)'}
    years_of_life: (chart, last)
  apps.feedback.evidence.lift:
    FALSE_DISCOVERY_RATE: value
    ODDS_RATIOS: value
    LEAST_ACCOUNTS: value
    Arms:
      call: (own=..., control=...)
      values: [control, interval, lift, own, size]
      methods: {__add__: '(self, other)'}
    e_value: (arms)
    admitted_e_value: (by_account)
    supported: (e_values)
    answers_an_arm: (versions_tested)
  apps.feedback.evidence.pooling:
    CIRCLES: value
    SCALE: value
    Observation:
      call: (circle, groups, accepted, is_own=None)
      values: [accepted, circle, groups, is_own]
    Sums:
      call: (raters=0, matches=0, samples=0, matches_squared=0, matches_by_samples=0, samples_squared=0, tested=0, own=0, difference=0, difference_squared=0)
      values: [difference, difference_squared, lift, lift_interval, match_interval, match_rate, matches, matches_by_samples, matches_squared, own, own_rate, raters,
        samples, samples_squared, tested]
      methods: {minus: '(self, other)', plus: '(self, other)'}
    sums_of: (observations)
    share_of: (observations)
  apps.feedback.evidence.rates:
    Rate:
      call: (matches=0, size=0)
      values: [confidence, interval, matches, size, value]
      methods: {__add__: '(self, other)', __sub__: '(self, other)'}
    wilson: (matches, size)
  apps.feedback.evidence.reviews:
    OFTEN_SHOWN: value
    Reason:
      members: {LOW_ACCURACY: low_accuracy, CONFLICTING_FEEDBACK: conflicting_feedback, DISPUTED_CONSENSUS: disputed_consensus, MINORITY_VIEW: minority_view, LOW_SAMPLE_SIZE: low_sample_size}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Priority:
      members: {HIGH: high, MEDIUM: medium, LOW: low}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Standing:
      call: (rate, label='consensus', rivals=..., has_feedback=False, often_shown=False)
      values: [has_feedback, label, often_shown, rate, rivals]
    recommendations: (standing)
    is_due_again: (samples, samples_when_closed)
  apps.feedback.evidence.sampling:
    Fit:
      members: {MATCH: match, MISS: miss, UNSURE: unsure}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Kind:
      members: {RATING: rating, VERDICT: verdict}
      methods: {as_json: (self), at: (order), find: (text), nearest: (text), row: (names), shift: '(self, steps)'}
    Answer:
      call: (kind, fit, received_at, conventions)
      values: [conventions, fit, kind, received_at]
    fit_of_rating: (stars, areas, dimensions)
    sample_of: (answers)
    was_chosen_to_fit: (*, rectified, birth_changed_at, first_feedback_at)
    is_still_to_come: (period_start, at)
  apps.rules.editing:
    RecordErrors: {call: (errors)}
    Edit:
      call: (rule, record, was, condition)
      values: [changed_keys, condition, record, rule, was]
    save_rule: (record, *, by, reason='')
    save_rules: (records, *, by, reason='')
    plan_edits: (records, *, by)
    mark_reviewed: (ids, *, by)
    flag_for_review: (rule, *, by, reason)
    delete_rules: (ids, *, by)
    is_in_use: (row)
    recount_school: (school)
  apps.feedback.evaluating: {evaluations_of: (owner), submit_evaluation: '(data, owner)', evaluation_json: '(evaluation, viewer)'}
  apps.charts.casting: {cast_request: (data)}
  apps.rules.reading.requests: {interpret_request: '(data, viewer=None)'}
  apps.charts.qimen_service.board: {board_context_at: '(instant, options=None)'}
