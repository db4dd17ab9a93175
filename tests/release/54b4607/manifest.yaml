# Made by tools/make_release_sample.py from the release itself. Do not edit.
accounts:
  admin: {name: admin, password: mS0esuplHfC17a_L, token: 610879c47c59894531ed3af88f568145b1a8eb33}
  expert: {name: expert, password: SBOPg561_MPFZ8Pv, token: 7811d39698370b8ad601ee1b38cdbb4f455f91d1}
  colleague: {name: colleague, password: N-BbEfY0sgtViht1, token: 470efdfbe086c23d788780294020b36a85641de1}
  practitioner: {name: practitioner, password: lpSnM4lrVgHBCz42, token: 9d68ecce4249b65c55f5069e638e32d5799190b4}
  researcher: {name: researcher, password: 6O5yKunXUcnmhmlm, token: 639446f3cbf59586263d2b0b9ac8630433a0b558}
  excluded: {name: excluded, password: TCuQRSCDo9SkZwgV, token: 9396f234ff083cd06cc1b0495efb52a486062ebd}
  successor_csv: {name: successor_csv, password: GHmWXDj8gNjG5kUf, token: 95ebdacf46369d6cf90fd02755f1fea80e005b31}
  successor_xlsx: {name: successor_xlsx, password: f_B1EP--mBAiWxkN, token: fd9fd53db605c18566f0e5e0f8d52261c676f8c6}
session: {user: practitioner, cookie: qo0vlk39lgsvnoz6z39gznai9lse5zzv}
first_revision:
  id: own_restorable
  title: own_restorable 的標題
  title_en: The title of own_restorable
  description: '=SUM(1, 2); "quoted", 𠮷

    A second line'
  scope: annual
  condition: {scope: annual, palace: ming, palace_branch: si}
  interpretation: {zh: own_restorable 的全文。, en: The whole text of own_restorable., short_form: own_restorable 的短句, short_form_en: 'In short, own_restorable'}
  claim: {zh: own_restorable 的斷語。, en: The claim of own_restorable.}
  dimension_tags: [wealth, family]
  keywords: [遷居, 'moving, often']
  school: riverside
  consensus_label: consensus
  source_refs:
  - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: 命坐未宮，晚成。}
  - {type: book, author: 陳摶（託名）, work: 紫微斗數全書, work_en: Ziwei Doushu Quanshu, year: null, url: 'https://zh.wikisource.org/wiki/紫微斗數全書', source: quanshu, locator: 卷二
      / 一命宮 / 紫微, quotation: ''}
  predicts: {event_type: other, valence: favourable}
  related_rule_ids: []
  conflicts_with: []
  supersedes: []
  state: draft
  visibility: public
  requires_human_review: false
  model_written: false
rule_files:
  added:
  - id: filed_natal
    title: filed_natal 的標題
    title_en: The title of filed_natal
    description: '=SUM(1, 2); "quoted", 𠮷

      A second line'
    scope: base
    condition:
      scope: base
      palace: ming
      stars:
      - of: [ZUOFU, YOUBI]
        region: sanfang
        min: 2
      not:
        required_transformations: [ji]
    interpretation: {zh: filed_natal 的全文。, en: The whole text of filed_natal., short_form: filed_natal 的短句, short_form_en: 'In short, filed_natal'}
    claim: {zh: filed_natal 的斷語。, en: The claim of filed_natal.}
    dimension_tags: [wealth, family]
    keywords: [遷居, 'moving, often']
    school: riverside
    consensus_label: disputed
    source_refs:
    - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: 命坐未宮，晚成。}
    - {type: book, author: 陳摶（託名）, work: 紫微斗數全書, work_en: Ziwei Doushu Quanshu, year: null, url: 'https://zh.wikisource.org/wiki/紫微斗數全書', source: quanshu, locator: 卷二
        / 一命宮 / 紫微, quotation: ''}
    predicts: null
    related_rule_ids: [filed_pattern]
    conflicts_with: []
    supersedes: []
    state: active
    visibility: members
    requires_human_review: false
    model_written: false
  - id: filed_annual
    title: filed_annual 的標題
    title_en: The title of filed_annual
    description: ''
    scope: annual
    condition: {scope: annual, palace: ming, palace_branch: chou}
    interpretation: {zh: filed_annual 的全文。, en: The whole text of filed_annual., short_form: filed_annual 的短句, short_form_en: 'In short, filed_annual'}
    claim: {zh: filed_annual 的斷語。, en: The claim of filed_annual.}
    dimension_tags: [career]
    keywords: []
    school: riverside
    consensus_label: consensus
    source_refs:
    - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
    predicts: {event_type: health_event, valence: unfavourable}
    related_rule_ids: []
    conflicts_with: [filed_decade]
    supersedes: [filed_natal]
    state: active
    visibility: public
    requires_human_review: false
    model_written: false
  - id: filed_decade
    title: filed_decade 的標題
    title_en: The title of filed_decade
    description: ''
    scope: decade
    condition: {scope: decade, palace: ming, palace_branch: hai}
    interpretation: {zh: filed_decade 的全文。, en: The whole text of filed_decade., short_form: filed_decade 的短句, short_form_en: 'In short, filed_decade'}
    claim: {zh: filed_decade 的斷語。, en: The claim of filed_decade.}
    dimension_tags: [career]
    keywords: []
    school: riverside
    consensus_label: consensus
    source_refs:
    - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
    predicts: {event_type: other, valence: neutral}
    related_rule_ids: []
    conflicts_with: [filed_annual]
    supersedes: []
    state: active
    visibility: public
    requires_human_review: false
    model_written: false
  - id: filed_pattern
    title: filed_pattern 的標題
    title_en: The title of filed_pattern
    description: ''
    scope: base
    condition:
      scope: base
      palace: ming
      required_patterns: [pattern-9492462ffd80]
    interpretation: {zh: filed_pattern 的全文。, en: The whole text of filed_pattern., short_form: filed_pattern 的短句, short_form_en: 'In short, filed_pattern'}
    claim: {zh: filed_pattern 的斷語。, en: The claim of filed_pattern.}
    dimension_tags: [career]
    keywords: []
    school: riverside
    consensus_label: consensus
    source_refs:
    - {type: book, author: 無名氏, work: 只在檔案裡的書, work_en: '', year: 1931, url: '', source: source-9904b4a1, locator: 頁三, quotation: ''}
    predicts: null
    related_rule_ids: [filed_natal]
    conflicts_with: []
    supersedes: []
    state: draft
    visibility: private
    requires_human_review: false
    model_written: false
  added_source: source-9904b4a1
  kept: [own_private, own_pattern, own_annual, own_decade]
client_files:
  consultation:
    words: ['Should I change jobs?', 心裡已有答案, An offer comes by autumn, The move is put off, The offer came in October, '10:30', '2021-03-01']
    marks:
    - [An offer comes by autumn, =match]
    - [The move is put off, =miss]
  pages:
    陳大文:
      ? ''
      : [老客戶, career, '=Prefers mornings; "no calls", 𠮷

          A second line', Lê Thị Hoa, 林阿嬤, '2014-08-01', Made head of the branch, '2019-06-30', 賣掉房子還債, 'Should I change jobs?']
      edit/: ['1985-03-15', '14:30', Asia/Taipei]
    Lê Thị Hoa:
      ? ''
      : [Giới thiệu bởi chồng, 陳大文]
      edit/: ['1985-01-24', Asia/Ho_Chi_Minh]
    林阿嬤:
      ? ''
      : [待定盤, 陳大文]
      edit/: ['1952-05-05', '13:00-17:00']
  charts:
  - chart:
      birth_info:
        birth_datetime: {year: 1985, month: 3, day: 15, hour: 14, minute: 30}
        calendar_type: gregorian
        is_leap_month: false
        location: {city: Taipei, country: Taiwan, latitude: 25.05, longitude: 121.53, timezone: Asia/Taipei}
        gender: male
      conventions:
        algorithm_version: common
        time_basis: true_solar
        lunar_calendar: chinese
        plate: heaven
        late_zi: next_day
        leap_month: split
        year_boundary: new_year
        transformations: common
        brightness: quanshu
        kui_yue: xin_wu_yin
        huo_ling: year_and_hour
        tianma: year
        shang_shi: fixed
        voids: jielu_kongwang
        minor_stars: common
        life_master: life_palace
        changsheng: by_direction
        flow_boundary: lunar
        age_boundary: new_year
        leap_month_days: restart
        custom_transformations:
          geng: [TAIYANG, WUQU, TIANFU, TIANTONG]
      lunar: {year: 1985, month: 1, day: 24, leap: false}
      gan_zhi:
        year_pillar: {stem: yi, branch: chou}
        month_pillar: {stem: ji, branch: mao}
        day_pillar: {stem: gui, branch: chou}
        hour_pillar: {stem: ji, branch: wei}
      base_chart:
        bureau: 3
        palaces:
        - {palace: ming, stem: gui, branch: wei}
  - chart:
      birth_info:
        birth_datetime: {year: 1985, month: 1, day: 24, hour: 23, minute: 30}
        calendar_type: lunar
        is_leap_month: false
        location: {timezone: Asia/Ho_Chi_Minh}
        gender: female
        lunar_calendar: vietnamese
        is_hour_branch: true
      conventions:
        algorithm_version: zhongzhou_modern
        time_basis: standard
        lunar_calendar: chinese
        plate: heaven
        late_zi: same_day
        leap_month: split
        year_boundary: new_year
        transformations: zhongzhou
        brightness: zhongzhou
        kui_yue: xin_wu_yin
        huo_ling: year_and_hour
        tianma: year
        shang_shi: swapped
        voids: principal_and_secondary
        minor_stars: zhongzhou
        life_master: year_branch
        changsheng: by_direction
        flow_boundary: lunar
        age_boundary: new_year
        leap_month_days: restart
        custom_transformations: {}
      lunar: {year: 1984, month: 12, day: 24, leap: false}
      gan_zhi:
        year_pillar: {stem: yi, branch: chou}
        month_pillar: {stem: wu, branch: yin}
        day_pillar: {stem: jia, branch: shen}
        hour_pillar: {stem: jia, branch: zi}
      base_chart:
        bureau: 2
        palaces:
        - {palace: ming, stem: ding, branch: chou}
  - chart:
      birth_info:
        birth_datetime: {year: 1985, month: 3, day: 15, hour: 14, minute: 30}
        calendar_type: gregorian
        is_leap_month: false
        location: {city: Taipei, country: Taiwan, latitude: 25.05, longitude: 121.53, timezone: Asia/Taipei}
        gender: male
      conventions:
        algorithm_version: zhongzhou_modern
        time_basis: standard
        lunar_calendar: chinese
        plate: heaven
        late_zi: same_day
        leap_month: split
        year_boundary: new_year
        transformations: zhongzhou
        brightness: zhongzhou
        kui_yue: xin_wu_yin
        huo_ling: year_and_hour
        tianma: year
        shang_shi: swapped
        voids: principal_and_secondary
        minor_stars: zhongzhou
        life_master: year_branch
        changsheng: by_direction
        flow_boundary: lunar
        age_boundary: new_year
        leap_month_days: restart
        custom_transformations: {}
      lunar: {year: 1985, month: 1, day: 24, leap: false}
      gan_zhi:
        year_pillar: {stem: yi, branch: chou}
        month_pillar: {stem: ji, branch: mao}
        day_pillar: {stem: gui, branch: chou}
        hour_pillar: {stem: ji, branch: wei}
      base_chart:
        bureau: 3
        palaces:
        - {palace: ming, stem: gui, branch: wei}
unjudged: {user: researcher, reading: cab31af6-cfad-4737-a2bf-5855d8ea76c6, rule: own_unjudged}
zones:
  user: researcher
  rule: own_zones
  charts:
    Ürümqi:
      id: a17d351d-1c73-40df-9159-5f3908e2e9dd
      reading: 480575fd-08c2-40a3-a3ad-7f437cda28ea
      chart:
        birth_info:
          birth_datetime: {year: 1988, month: 7, day: 10, hour: 13, minute: 30}
          calendar_type: gregorian
          is_leap_month: false
          location: {city: Ürümqi, country: China, latitude: 43.8, longitude: 87.6, timezone: Asia/Urumqi}
          gender: male
        conventions:
          algorithm_version: zhongzhou_modern
          time_basis: standard
          lunar_calendar: chinese
          plate: heaven
          late_zi: same_day
          leap_month: split
          year_boundary: new_year
          transformations: zhongzhou
          brightness: zhongzhou
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: swapped
          voids: principal_and_secondary
          minor_stars: zhongzhou
          life_master: year_branch
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations: {}
        lunar: {year: 1988, month: 5, day: 27, leap: false}
        gan_zhi:
          year_pillar: {stem: wu, branch: chen}
          month_pillar: {stem: ji, branch: wei}
          day_pillar: {stem: bing, branch: yin}
          hour_pillar: {stem: yi, branch: wei}
        base_chart:
          bureau: 2
          palaces:
          - {palace: ming, stem: gui, branch: hai}
    Dublin in summer:
      id: 7fbfb28d-ef3a-47f3-95bc-fa34b09a4639
      reading: 75bfb7be-001d-4c21-a6cf-acb038f11247
      chart:
        birth_info:
          birth_datetime: {year: 1990, month: 7, day: 10, hour: 13, minute: 30}
          calendar_type: gregorian
          is_leap_month: false
          location: {city: Dublin, country: Ireland, latitude: 53.33, longitude: -6.25, timezone: Europe/Dublin}
          gender: male
        conventions:
          algorithm_version: zhongzhou_modern
          time_basis: standard
          lunar_calendar: chinese
          plate: heaven
          late_zi: same_day
          leap_month: split
          year_boundary: new_year
          transformations: zhongzhou
          brightness: zhongzhou
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: swapped
          voids: principal_and_secondary
          minor_stars: zhongzhou
          life_master: year_branch
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations: {}
        lunar: {year: 1990, month: 5, day: 18, leap: true}
        gan_zhi:
          year_pillar: {stem: geng, branch: wu}
          month_pillar: {stem: gui, branch: wei}
          day_pillar: {stem: bing, branch: zi}
          hour_pillar: {stem: yi, branch: wei}
        base_chart:
          bureau: 6
          palaces:
          - {palace: ming, stem: wu, branch: zi}
    Dublin in winter:
      id: dfeb3d43-267d-4611-9f03-63b13b637948
      reading: 39e4fbb4-3f9a-4c58-834f-b66d3dc37710
      chart:
        birth_info:
          birth_datetime: {year: 1990, month: 1, day: 10, hour: 13, minute: 30}
          calendar_type: gregorian
          is_leap_month: false
          location: {city: Dublin, country: Ireland, latitude: 53.33, longitude: -6.25, timezone: Europe/Dublin}
          gender: male
        conventions:
          algorithm_version: zhongzhou_modern
          time_basis: standard
          lunar_calendar: chinese
          plate: heaven
          late_zi: same_day
          leap_month: split
          year_boundary: new_year
          transformations: zhongzhou
          brightness: zhongzhou
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: swapped
          voids: principal_and_secondary
          minor_stars: zhongzhou
          life_master: year_branch
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations: {}
        lunar: {year: 1989, month: 12, day: 14, leap: false}
        gan_zhi:
          year_pillar: {stem: ji, branch: si}
          month_pillar: {stem: ding, branch: chou}
          day_pillar: {stem: yi, branch: hai}
          hour_pillar: {stem: gui, branch: wei}
        base_chart:
          bureau: 5
          palaces:
          - {palace: ming, stem: geng, branch: wu}
    Oslo:
      id: e80115ed-7cb4-4bd0-a961-a9d741d83a43
      reading: 90b97dfe-40d6-4915-9c89-c9b24b6a1553
      chart:
        birth_info:
          birth_datetime: {year: 1960, month: 7, day: 10, hour: 13, minute: 30}
          calendar_type: gregorian
          is_leap_month: false
          location: {city: Oslo, country: Norway, latitude: 59.91, longitude: 10.75, timezone: Europe/Oslo}
          gender: male
        conventions:
          algorithm_version: zhongzhou_modern
          time_basis: standard
          lunar_calendar: chinese
          plate: heaven
          late_zi: same_day
          leap_month: split
          year_boundary: new_year
          transformations: zhongzhou
          brightness: zhongzhou
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: swapped
          voids: principal_and_secondary
          minor_stars: zhongzhou
          life_master: year_branch
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations: {}
        lunar: {year: 1960, month: 6, day: 17, leap: false}
        gan_zhi:
          year_pillar: {stem: geng, branch: zi}
          month_pillar: {stem: gui, branch: wei}
          day_pillar: {stem: ji, branch: hai}
          hour_pillar: {stem: xin, branch: wei}
        base_chart:
          bureau: 6
          palaces:
          - {palace: ming, stem: wu, branch: zi}
    Huế:
      id: 58fd3b9b-19cb-498a-95fa-f38ece69e5cf
      reading: da848b62-4084-4c0b-b87c-b90362cb7d6f
      chart:
        birth_info:
          birth_datetime: {year: 1970, month: 7, day: 10, hour: 13, minute: 30}
          calendar_type: gregorian
          is_leap_month: false
          location: {city: Huế, country: Vietnam, latitude: 16.46, longitude: 107.6, timezone: Asia/Bangkok}
          gender: male
        conventions:
          algorithm_version: zhongzhou_modern
          time_basis: true_solar
          lunar_calendar: chinese
          plate: heaven
          late_zi: same_day
          leap_month: split
          year_boundary: new_year
          transformations: zhongzhou
          brightness: zhongzhou
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: swapped
          voids: principal_and_secondary
          minor_stars: zhongzhou
          life_master: year_branch
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations: {}
        lunar: {year: 1970, month: 6, day: 8, leap: false}
        gan_zhi:
          year_pillar: {stem: geng, branch: xu}
          month_pillar: {stem: gui, branch: wei}
          day_pillar: {stem: xin, branch: mao}
          hour_pillar: {stem: yi, branch: wei}
        base_chart:
          bureau: 6
          palaces:
          - {palace: ming, stem: wu, branch: zi}
    Taipei:
      id: eb9a39b1-606d-4161-82d9-ea159bceeafc
      reading: c9509b7f-dc32-4011-bf0b-96d4fc571a6a
      chart:
        birth_info:
          birth_datetime: {year: 1975, month: 7, day: 10, hour: 13, minute: 30}
          calendar_type: gregorian
          is_leap_month: false
          location: {city: Taipei, country: Taiwan, latitude: 25.05, longitude: 121.53, timezone: Asia/Taipei}
          gender: male
        conventions:
          algorithm_version: zhongzhou_modern
          time_basis: standard
          lunar_calendar: chinese
          plate: heaven
          late_zi: same_day
          leap_month: split
          year_boundary: new_year
          transformations: zhongzhou
          brightness: zhongzhou
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: swapped
          voids: principal_and_secondary
          minor_stars: zhongzhou
          life_master: year_branch
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations: {}
        lunar: {year: 1975, month: 6, day: 2, leap: false}
        gan_zhi:
          year_pillar: {stem: yi, branch: mao}
          month_pillar: {stem: gui, branch: wei}
          day_pillar: {stem: ding, branch: si}
          hour_pillar: {stem: bing, branch: wu}
        base_chart:
          bureau: 6
          palaces:
          - {palace: ming, stem: ji, branch: chou}
spare_event:
  visit:
    user: researcher
    address: /charts/434f9af3-243a-489a-b175-9fb2702b0e7f/events/
    words: [An event to lose]
  delete: /charts/434f9af3-243a-489a-b175-9fb2702b0e7f/events/32b592c4-288c-4e8a-bc33-5900d1f3958c/delete/
open_test:
  user: researcher
  chart_id: 46a07b80-00d0-4653-bcda-fcfb30ae63ee
  test:
    id: 8e193b57-673f-44f5-8c3f-e8cb21238956
    statements:
    - {id: adca6383-75b5-56e2-83d1-ae4f288083c0, text: The claim of own_body_wei.}
    - {id: 74a834fb-4a6a-5ff5-b54e-5d89852c10c7, text: The claim of own_body_you.}
  controls: [adca6383-75b5-56e2-83d1-ae4f288083c0]
figures:
  tianma_guanlu:
    4:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:45.074164+00:00'
    3: {sample_size: 0, verdict_samples: 0, rating_samples: 0, match_rate: null, interval: null, last_evaluated_at: null}
    2:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:44.548250+00:00'
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:42.968543+00:00'
  tianxiang_guanlu:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:42.968543+00:00'
  tianji_hua_lu:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:42.968543+00:00'
  pattern_riyuejiaming_broken:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:42.968543+00:00'
  pattern_lumajiaochi_broken:
    1: {sample_size: 0, verdict_samples: 0, rating_samples: 0, match_rate: null, interval: null, last_evaluated_at: null}
  decade_ji_ming:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:42.968543+00:00'
  annual_double_ji_guanlu:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:42.968543+00:00'
  own_annual:
    1:
      sample_size: 2
      verdict_samples: 1
      rating_samples: 1
      match_rate: 0.5
      interval: [0.09453120573423074, 0.9054687942657693]
      last_evaluated_at: '2026-12-25T19:56:45.935193+00:00'
      events: {people: 12, matched_years: 180, matched_years_with_event: 5, other_years: 361, other_years_with_event: 7}
  own_pattern:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:42.968543+00:00'
  huoxing_tianzhai:
    1:
      sample_size: 1
      verdict_samples: 0
      rating_samples: 1
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:42.970861+00:00'
  own_body_chen:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:54.846316+00:00'
      lift: null
  own_body_chou:
    1: {sample_size: 0, verdict_samples: 0, rating_samples: 0, match_rate: null, interval: null, last_evaluated_at: null, lift: null}
  own_body_mao:
    1:
      sample_size: 2
      verdict_samples: 2
      rating_samples: 0
      match_rate: 0.5
      interval: [0.09453120573423074, 0.9054687942657693]
      last_evaluated_at: '2026-12-25T19:56:54.793451+00:00'
      lift:
        value: -0.5
        interval: [-0.9054687942657693, 0.2725727851131816]
        own_answers: 2
        control_answers: 2
        supported: false
  own_body_shen:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:55.209474+00:00'
      lift:
        value: -0.5
        interval: [-0.9054687942657693, 0.39104934410983583]
        own_answers: 1
        control_answers: 2
        supported: false
  own_body_si:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:54.901263+00:00'
      lift:
        value: -1.0
        interval: [-1.0, 0.12210872068194178]
        own_answers: 1
        control_answers: 1
        supported: false
  own_body_wei:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:55.019023+00:00'
      lift: null
  own_body_wu:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:54.951465+00:00'
      lift:
        value: 0.0
        interval: [-0.7934506856227626, 0.7934506856227626]
        own_answers: 1
        control_answers: 1
        supported: false
  own_body_you:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:55.261310+00:00'
      lift: null
  own_body_zi:
    1: {sample_size: 0, verdict_samples: 0, rating_samples: 0, match_rate: null, interval: null, last_evaluated_at: null, lift: null}
  own_members:
    1:
      sample_size: 1
      verdict_samples: 0
      rating_samples: 1
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:42.970861+00:00'
      lift: null
  own_ming_chou:
    1:
      sample_size: 3
      verdict_samples: 3
      rating_samples: 0
      match_rate: 0.6666666666666666
      interval: [0.20765960080204782, 0.9385080552796038]
      last_evaluated_at: '2026-12-25T19:56:55.585632+00:00'
      lift: null
  own_ming_hai:
    1: {sample_size: 0, verdict_samples: 0, rating_samples: 0, match_rate: null, interval: null, last_evaluated_at: null, lift: null}
  own_ming_shen:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:55.209474+00:00'
      lift:
        value: 0.0
        interval: [-0.7934506856227626, 0.7934506856227626]
        own_answers: 1
        control_answers: 1
        supported: false
  own_ming_xu:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 1.0
      interval: [0.20654931437723745, 1.0]
      last_evaluated_at: '2026-12-25T19:56:54.951465+00:00'
      lift:
        value: 1.0
        interval: [-0.12210872068194178, 1.0]
        own_answers: 1
        control_answers: 1
        supported: false
  own_ming_yin:
    1: {sample_size: 0, verdict_samples: 0, rating_samples: 0, match_rate: null, interval: null, last_evaluated_at: null, lift: null}
  own_ming_you:
    1: {sample_size: 0, verdict_samples: 0, rating_samples: 0, match_rate: null, interval: null, last_evaluated_at: null, lift: null}
  own_ming_zi:
    1:
      sample_size: 1
      verdict_samples: 1
      rating_samples: 0
      match_rate: 0.0
      interval: [0.0, 0.7934506856227626]
      last_evaluated_at: '2026-12-25T19:56:54.846316+00:00'
      lift:
        value: -0.5
        interval: [-0.9054687942657693, 0.39104934410983583]
        own_answers: 1
        control_answers: 2
        supported: false
  own_plain:
    1:
      sample_size: 4
      verdict_samples: 2
      rating_samples: 2
      match_rate: 0.25
      interval: [0.04558726080970055, 0.6993581574175981]
      last_evaluated_at: '2026-12-25T19:56:58.881370+00:00'
      events: null
  own_weak:
    1:
      sample_size: 12
      verdict_samples: 12
      rating_samples: 0
      match_rate: 0.25
      interval: [0.08894166839405471, 0.5323053349335657]
      last_evaluated_at: '2026-12-25T19:56:58.881370+00:00'
      events: null
  own_kept:
    1:
      sample_size: 11
      verdict_samples: 11
      rating_samples: 0
      match_rate: 0.2727272727272727
      interval: [0.09746059290024892, 0.5656453011761292]
      last_evaluated_at: '2026-12-25T19:56:50.301496+00:00'
      events: null
  own_revised:
    2: {sample_size: 0, verdict_samples: 0, rating_samples: 0, match_rate: null, interval: null, last_evaluated_at: null, events: null}
    1:
      sample_size: 11
      verdict_samples: 11
      rating_samples: 0
      match_rate: 0.2727272727272727
      interval: [0.09746059290024892, 0.5656453011761292]
      last_evaluated_at: '2026-12-25T19:56:50.301496+00:00'
      events: null
  own_rival:
    1:
      sample_size: 13
      verdict_samples: 11
      rating_samples: 2
      match_rate: 0.9230769230769231
      interval: [0.6668604907890041, 0.9862895787574435]
      last_evaluated_at: '2026-12-25T19:56:50.301496+00:00'
      events: null
  own_decade:
    1:
      sample_size: 2
      verdict_samples: 0
      rating_samples: 2
      match_rate: 0.5
      interval: [0.09453120573423074, 0.9054687942657693]
      last_evaluated_at: '2026-12-25T19:56:45.935193+00:00'
      events: {people: 1, matched_years: 13, matched_years_with_event: 1, other_years: 22, other_years_with_event: 0}
visits:
  accounts:
  - user: practitioner
    address: /accounts/tokens/
    words: [Booking script, 9d68ecce]
  - user: practitioner
    address: /accounts/email/
    words: [practitioner@example.org]
  - user: admin
    address: /accounts/invitations/
    words: [A pupil from Tainan]
  - {user: null, address: /accounts/join/4L7_pRHpmzjzBRLQKldqRFUyJSJ2NHzX/}
  - user: admin
    address: /admin/accounts/user/
    words: [admin, expert, colleague, practitioner, researcher, excluded, successor_csv, successor_xlsx]
  - {user: practitioner, address: /api/v1/reviews/, status: 403}
  - user: practitioner
    address: /accounts/data/
    words: [陳大文, 'Right about work, less so about money', Told without prompting]
  preferences:
  - user: colleague
    address: /
    marks:
    - ['', time_basis=clock]
  - user: practitioner
    address: /rules/own_members/
    words: [Ask about the father first]
    marks:
    - ['', hidden=on]
  schools and sources:
  - user: expert
    address: /admin/rules/school/riverside/change/
    words: [河畔派, Riverside school]
  - user: expert
    address: /api/v1/sources/riverside_notes/
    reply: {id: riverside_notes, type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', note: A copy by hand, visibility: public}
  - user: expert
    address: /api/v1/sources/oral/
    reply: {id: oral, type: teacher, author: '', work: 師門口訣, work_en: Words of the teacher, year: null, url: '', note: '', visibility: private}
  - {user: colleague, address: /api/v1/sources/oral/, status: 404}
  - user: expert
    address: /sources/riverside_notes/text/1/
    words: [命坐未宮，晚成。]
  - user: expert
    address: /sources/quanshu/text/1/
    words: [抄本所附的一段。]
  patterns:
  - user: expert
    address: /admin/rules/expertpattern/pattern-9492462ffd80/change/
    words: [命坐未宮, 命坐未宮的解釋, 命坐未宮的出處]
  - user: expert
    address: /admin/rules/expertpattern/pattern-98885fa7881f/change/
    words: [未定之格, 未定之格的解釋, 未定之格的出處]
  - user: null
    address: /ziwei/?date=1985-03-15&time=14:30&gender=male
    language: zh-hant
    words: [命坐未宮]
  rulesets:
  - user: expert
    address: /admin/almanac/dayruleset/ours_draft/change/
    words: [Nháp Quang]
  - user: null
    address: /almanac/?date=2024-02-10&ruleset=ours_v1
    words: [Bảo Quang]
  - user: expert
    address: /api/v1/almanac/days/2024-02-10/?ruleset=ours_v1
    reply:
      day_deity: {name: Bảo Quang}
  rules:
  - user: expert
    address: /api/v1/rules/own_plain/
    reply:
      id: own_plain
      title: own_plain 的標題
      title_en: The title of own_plain
      description: '=SUM(1, 2); "quoted", 𠮷

        A second line'
      scope: base
      condition:
        scope: base
        birth:
          gender: [male, female]
      interpretation: {zh: own_plain 的全文。, en: The whole text of own_plain., short_form: own_plain 的短句, short_form_en: 'In short, own_plain'}
      claim: {zh: own_plain 的斷語。, en: The claim of own_plain.}
      dimension_tags: [wealth, family]
      keywords: [遷居, 'moving, often']
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: 命坐未宮，晚成。}
      - {type: book, author: 陳摶（託名）, work: 紫微斗數全書, work_en: Ziwei Doushu Quanshu, year: null, url: 'https://zh.wikisource.org/wiki/紫微斗數全書', source: quanshu, locator: 卷二
          / 一命宮 / 紫微, quotation: ''}
      predicts: null
      related_rule_ids: [own_members]
      conflicts_with: [own_rival]
      supersedes: []
      state: active
      visibility: public
      requires_human_review: false
      model_written: false
      reviewed_at: '2026-12-25T19:56:35.482365+00:00'
  - user: expert
    address: /rules/own_plain/
    words: [The whole text of own_plain., The claim of own_plain.]
  - user: expert
    address: /api/v1/rules/own_private/
    reply:
      id: own_private
      title: own_private 的標題
      title_en: The title of own_private
      description: ''
      scope: base
      condition:
        scope: base
        birth:
          gender: [male, female]
      interpretation: {zh: own_private 的全文。, en: The whole text of own_private., short_form: own_private 的短句, short_form_en: 'In short, own_private'}
      claim: {zh: own_private 的斷語。, en: The claim of own_private.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: teacher, author: '', work: 師門口訣, work_en: Words of the teacher, year: null, url: '', source: oral, locator: '', quotation: 不傳外人}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: active
      visibility: private
      requires_human_review: false
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_private/
    words: [The whole text of own_private., The claim of own_private.]
  - user: expert
    address: /admin/rules/rule/own_private/change/
    words: [own_private 的全文。, The whole text of own_private., own_private 的斷語。, The claim of own_private.]
  - user: expert
    address: /api/v1/rules/own_members/
    reply:
      id: own_members
      title: own_members 的標題
      title_en: The title of own_members
      description: ''
      scope: base
      condition: {scope: base, palace: ming, palace_branch: wei}
      interpretation: {zh: own_members 的全文。, en: The whole text of own_members., short_form: own_members 的短句, short_form_en: 'In short, own_members'}
      claim: {zh: own_members 的斷語。, en: The claim of own_members.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: null
      related_rule_ids: [own_plain]
      conflicts_with: []
      supersedes: []
      state: active
      visibility: members
      requires_human_review: true
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_members/
    words: [The whole text of own_members., The claim of own_members.]
  - user: expert
    address: /api/v1/rules/own_draft/
    reply:
      id: own_draft
      title: own_draft 的標題
      title_en: The title of own_draft
      description: ''
      scope: base
      condition:
        scope: base
        birth:
          gender: [male, female]
      interpretation: {zh: 只有中文的草稿。, en: '', short_form: '', short_form_en: ''}
      claim: {zh: own_draft 的斷語。, en: The claim of own_draft.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: draft
      visibility: public
      requires_human_review: false
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_draft/
    words: [只有中文的草稿。, The claim of own_draft.]
  - user: expert
    address: /admin/rules/rule/own_draft/change/
    words: [只有中文的草稿。, '', own_draft 的斷語。, The claim of own_draft.]
  - user: expert
    address: /api/v1/rules/own_in_review/
    reply:
      id: own_in_review
      title: own_in_review 的標題
      title_en: The title of own_in_review
      description: ''
      scope: base
      condition:
        scope: base
        birth:
          gender: [male, female]
      interpretation: {zh: own_in_review 的全文。, en: The whole text of own_in_review., short_form: own_in_review 的短句, short_form_en: 'In short, own_in_review'}
      claim: {zh: own_in_review 的斷語。, en: The claim of own_in_review.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: [own_draft]
      state: in_review
      visibility: public
      requires_human_review: false
      model_written: true
      reviewed_at: null
  - user: expert
    address: /rules/own_in_review/
    words: [The whole text of own_in_review., The claim of own_in_review.]
  - user: expert
    address: /api/v1/rules/own_retired/
    reply:
      id: own_retired
      title: own_retired 的標題
      title_en: The title of own_retired
      description: ''
      scope: base
      condition:
        scope: base
        birth:
          gender: [male, female]
      interpretation: {zh: own_retired 的全文。, en: The whole text of own_retired., short_form: own_retired 的短句, short_form_en: 'In short, own_retired'}
      claim: {zh: own_retired 的斷語。, en: The claim of own_retired.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: retired
      visibility: public
      requires_human_review: false
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_retired/
    words: [The whole text of own_retired., The claim of own_retired.]
  - user: expert
    address: /api/v1/rules/own_rival/
    reply:
      id: own_rival
      title: own_rival 的標題
      title_en: The title of own_rival
      description: ''
      scope: base
      condition:
        scope: base
        birth:
          gender: [male, female]
      interpretation: {zh: own_rival 的全文。, en: The whole text of own_rival., short_form: own_rival 的短句, short_form_en: 'In short, own_rival'}
      claim: {zh: own_rival 的斷語。, en: The claim of own_rival.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: minority_view
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: [own_plain]
      supersedes: []
      state: active
      visibility: public
      requires_human_review: false
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_rival/
    words: [The whole text of own_rival., The claim of own_rival.]
  - user: expert
    address: /api/v1/rules/own_pattern/
    reply:
      id: own_pattern
      title: own_pattern 的標題
      title_en: The title of own_pattern
      description: ''
      scope: base
      condition:
        scope: base
        palace: ming
        required_patterns: [pattern-9492462ffd80]
      interpretation: {zh: own_pattern 的全文。, en: The whole text of own_pattern., short_form: own_pattern 的短句, short_form_en: 'In short, own_pattern'}
      claim: {zh: own_pattern 的斷語。, en: The claim of own_pattern.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: active
      visibility: public
      requires_human_review: false
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_pattern/
    words: [The whole text of own_pattern., The claim of own_pattern.]
  - user: expert
    address: /admin/rules/rule/own_pattern/change/
    words: [own_pattern 的全文。, The whole text of own_pattern., own_pattern 的斷語。, The claim of own_pattern.]
  - user: expert
    address: /api/v1/rules/own_decade/
    reply:
      id: own_decade
      title: own_decade 的標題
      title_en: The title of own_decade
      description: ''
      scope: decade
      condition:
        scope: decade
        palace: ming
        palace_branch: [zi, yin, chen, wu, shen, xu]
      interpretation: {zh: own_decade 的全文。, en: The whole text of own_decade., short_form: own_decade 的短句, short_form_en: 'In short, own_decade'}
      claim: {zh: own_decade 的斷語。, en: The claim of own_decade.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: {event_type: financial_change, valence: unfavourable}
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: active
      visibility: public
      requires_human_review: false
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_decade/
    words: [The whole text of own_decade., The claim of own_decade.]
  - user: expert
    address: /api/v1/rules/own_annual/
    reply:
      id: own_annual
      title: own_annual 的標題
      title_en: The title of own_annual
      description: ''
      scope: annual
      condition:
        scope: annual
        palace: ming
        palace_branch: [zi, mao, wu, you]
      interpretation: {zh: own_annual 的全文。, en: The whole text of own_annual., short_form: own_annual 的短句, short_form_en: 'In short, own_annual'}
      claim: {zh: own_annual 的斷語。, en: The claim of own_annual.}
      dimension_tags: [career]
      keywords: []
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: {event_type: career_change, valence: favourable}
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: active
      visibility: public
      requires_human_review: false
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_annual/
    words: [The whole text of own_annual., The claim of own_annual.]
  - user: expert
    address: /admin/rules/rule/own_annual/change/
    words: [own_annual 的全文。, The whole text of own_annual., own_annual 的斷語。, The claim of own_annual.]
  - {user: colleague, address: /rules/own_private/, status: 404}
  - {user: null, address: /rules/own_members/, status: 404}
  - {user: practitioner, address: /rules/own_draft/, status: 404}
  - user: expert
    address: /api/v1/rules/tianma_guanlu/
    reply:
      id: tianma_guanlu
      title: 天馬在官祿宮
      title_en: Tianma in the Career palace
      description: ''
      scope: base
      condition:
        scope: base
        palace: guanlu
        required_stars: [TIANMA]
      interpretation: {zh: 專家改寫的全文。, en: The text as an expert rewrote it., short_form: 工作多調動，宜動不宜靜, short_form_en: A working life of transfers and trips}
      claim: {zh: 別人丟下的事，你會做完。, en: You finish what others leave.}
      dimension_tags: [career]
      keywords: [調動, 外勤, transfer, fieldwork]
      school: classical
      consensus_label: consensus
      source_refs:
      - {type: summary, author: '', work: 模型撰寫的摘要，未經書籍核對, work_en: 'Model-written summary, unchecked against a book', year: null, url: '', source: model_summary,
        locator: '', quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: active
      visibility: public
      requires_human_review: false
      model_written: true
      reviewed_at: null
  - user: expert
    address: /rules/tianma_guanlu/
    words: [The text as an expert rewrote it., You finish what others leave.]
  - user: expert
    address: /admin/rules/rule/tianma_guanlu/change/
    words: [專家改寫的全文。, The text as an expert rewrote it., 別人丟下的事，你會做完。, You finish what others leave.]
  - user: expert
    address: /api/v1/rules/tianxiang_guanlu/
    reply:
      id: tianxiang_guanlu
      title: 天相在官祿宮
      title_en: Tianxiang in the Career palace
      description: ''
      scope: base
      condition:
        scope: base
        palace: guanlu
        required_stars: [TIANXIANG]
      interpretation: {zh: 在有制度的地方，你是讓人放心的執行者，天相入廟，待遇優厚而且長久。得紫微或昌曲、左右，更能受到重用；落陷見煞，則有調職、降級一類的起落。, en: 'A shipped text, in plainer words.', short_form: 在體制內受重用，待遇安穩,
        short_form_en: 'A trusted officer, well rewarded within institutions'}
      claim: {zh: 你常擔任副手，替主事的人把事情落實。, en: You are often the second-in-command who puts the leader's decisions into effect.}
      dimension_tags: [career]
      keywords: [副手, 薪水, 機構, deputy, salary, institution]
      school: classical
      consensus_label: consensus
      source_refs:
      - {type: book, author: 陳摶（託名）, work: 紫微斗數全書, work_en: Ziwei Doushu Quanshu, year: null, url: 'https://zh.wikisource.org/wiki/紫微斗數全書', source: quanshu, locator: 卷二
          / 九官祿, quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: active
      visibility: public
      requires_human_review: false
      model_written: true
      reviewed_at: null
  - user: expert
    address: /rules/tianxiang_guanlu/
    words: ['A shipped text, in plainer words.', You are often the second-in-command who puts the leader's decisions into effect.]
  - user: expert
    address: /api/v1/rules/tianji_hua_lu/
    reply:
      id: tianji_hua_lu
      title: 天機化祿
      title_en: Tianji with Lu
      description: ''
      scope: base
      condition:
        scope: base
        stars:
        - of: [TIANJI]
          transformed: lu
      interpretation: {zh: 點子就是你的資源，哪裡有變動，你就在哪裡看見機會。企劃、居中牽線或靠巧思解決問題最能得利，不過所得流轉得快，經手的多，停下來的少。, en: 'Ideas are your stock in trade, and you spot an opening wherever
          something is changing. Planning, broking and clever fixes all pay, although the proceeds tend to pass through your hands quickly.', short_form: 靠點子得利，財來財去快,
        short_form_en: 'Bright ideas pay, though the gains keep moving'}
      claim: {zh: 你曾把自己想出的點子變成實際的收入。, en: You have turned an idea of your own into actual income.}
      dimension_tags: [career, wealth]
      keywords: [點子, 企劃, 變動, ideas, planning, change]
      school: zhongzhou
      consensus_label: consensus
      source_refs:
      - {type: summary, author: '', work: 模型撰寫的中州派學說摘要，未經書籍核對, work_en: 'Model-written summary of the Zhongzhou school''s teaching, unchecked against a book', year: null,
        url: '', source: zhongzhou_summary, locator: '', quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: retired
      visibility: public
      requires_human_review: false
      model_written: true
      reviewed_at: null
  - user: expert
    address: /rules/tianji_hua_lu/
    words: ['Ideas are your stock in trade, and you spot an opening wherever something is changing. Planning, broking and clever fixes all pay, although the proceeds
        tend to pass through your hands quickly.', You have turned an idea of your own into actual income.]
  - user: expert
    address: /api/v1/rules/own_revised/
    reply:
      id: own_revised
      title: own_revised 的標題
      title_en: The title of own_revised
      description: ''
      scope: base
      condition:
        scope: base
        birth: {gender: female}
      interpretation: {zh: own_revised 的全文。, en: The whole text of own_revised., short_form: own_revised 的短句, short_form_en: 'In short, own_revised'}
      claim: {zh: own_revised 的斷語。, en: The claim of own_revised.}
      dimension_tags: [career]
      keywords: [女命]
      school: riverside
      consensus_label: consensus
      source_refs:
      - {type: book, author: 河畔居士, work: 河畔筆記, work_en: Riverside notes, year: 1998, url: '', source: riverside_notes, locator: 卷上 / 論命宮, quotation: ''}
      predicts: null
      related_rule_ids: []
      conflicts_with: []
      supersedes: []
      state: active
      visibility: public
      requires_human_review: false
      model_written: false
      reviewed_at: null
  - user: expert
    address: /rules/own_revised/
    words: [The whole text of own_revised., The claim of own_revised.]
  charts:
  - user: practitioner
    address: /api/v1/charts/335e1dea-31c9-464a-b2f6-26d12a3c8206/
    reply:
      chart:
        birth_info:
          birth_datetime: {year: 1985, month: 3, day: 15, hour: 14, minute: 30}
          calendar_type: gregorian
          is_leap_month: false
          location: {city: Taipei, country: Taiwan, latitude: 25.05, longitude: 121.53, timezone: Asia/Taipei}
          gender: male
        conventions:
          algorithm_version: common
          time_basis: true_solar
          lunar_calendar: chinese
          plate: heaven
          late_zi: next_day
          leap_month: split
          year_boundary: new_year
          transformations: common
          brightness: quanshu
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: fixed
          voids: jielu_kongwang
          minor_stars: common
          life_master: life_palace
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations:
            geng: [TAIYANG, WUQU, TIANFU, TIANTONG]
        lunar: {year: 1985, month: 1, day: 24, leap: false}
        gan_zhi:
          year_pillar: {stem: yi, branch: chou}
          month_pillar: {stem: ji, branch: mao}
          day_pillar: {stem: gui, branch: chou}
          hour_pillar: {stem: ji, branch: wei}
        base_chart:
          bureau: 3
          palaces:
          - {palace: ming, stem: gui, branch: wei}
  - user: practitioner
    address: /charts/335e1dea-31c9-464a-b2f6-26d12a3c8206/
    words: [陳大文, ZW-2026-GNPB32RR]
  - user: practitioner
    address: /api/v1/charts/904012a7-1130-4182-ac75-8a6638fab772/
    reply:
      chart:
        birth_info:
          birth_datetime: {year: 1985, month: 1, day: 24, hour: 23, minute: 30}
          calendar_type: lunar
          is_leap_month: false
          location: {timezone: Asia/Ho_Chi_Minh}
          gender: female
          lunar_calendar: vietnamese
          is_hour_branch: true
        conventions:
          algorithm_version: zhongzhou_modern
          time_basis: standard
          lunar_calendar: chinese
          plate: heaven
          late_zi: same_day
          leap_month: split
          year_boundary: new_year
          transformations: zhongzhou
          brightness: zhongzhou
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: swapped
          voids: principal_and_secondary
          minor_stars: zhongzhou
          life_master: year_branch
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations: {}
        lunar: {year: 1984, month: 12, day: 24, leap: false}
        gan_zhi:
          year_pillar: {stem: yi, branch: chou}
          month_pillar: {stem: wu, branch: yin}
          day_pillar: {stem: jia, branch: shen}
          hour_pillar: {stem: jia, branch: zi}
        base_chart:
          bureau: 2
          palaces:
          - {palace: ming, stem: ding, branch: chou}
  - user: practitioner
    address: /charts/904012a7-1130-4182-ac75-8a6638fab772/
    words: [Lê Thị Hoa, ZW-2026-SBABFJYR]
  - user: practitioner
    address: /api/v1/charts/8eeaee28-c4d9-4b13-8e05-9fc07052405c/
    reply:
      chart:
        birth_info:
          birth_datetime: {year: 1985, month: 3, day: 15, hour: 14, minute: 30}
          calendar_type: gregorian
          is_leap_month: false
          location: {city: Taipei, country: Taiwan, latitude: 25.05, longitude: 121.53, timezone: Asia/Taipei}
          gender: male
        conventions:
          algorithm_version: zhongzhou_modern
          time_basis: standard
          lunar_calendar: chinese
          plate: heaven
          late_zi: same_day
          leap_month: split
          year_boundary: new_year
          transformations: zhongzhou
          brightness: zhongzhou
          kui_yue: xin_wu_yin
          huo_ling: year_and_hour
          tianma: year
          shang_shi: swapped
          voids: principal_and_secondary
          minor_stars: zhongzhou
          life_master: year_branch
          changsheng: by_direction
          flow_boundary: lunar
          age_boundary: new_year
          leap_month_days: restart
          custom_transformations: {}
        lunar: {year: 1985, month: 1, day: 24, leap: false}
        gan_zhi:
          year_pillar: {stem: yi, branch: chou}
          month_pillar: {stem: ji, branch: mao}
          day_pillar: {stem: gui, branch: chou}
          hour_pillar: {stem: ji, branch: wei}
        base_chart:
          bureau: 3
          palaces:
          - {palace: ming, stem: gui, branch: wei}
  - user: practitioner
    address: /charts/8eeaee28-c4d9-4b13-8e05-9fc07052405c/
    words: [陳大文, ZW-2026-R3VO4KGE]
  - user: practitioner
    address: /api/v1/charts/
    reply:
      results:
      - {id: a5eb6603-2742-4985-bf77-7b70cd2d57ac, chart_id_code: ZW-2026-UXVWMAZH, name: Corrected later, person_id: a27f552a-5d89-46fb-bde7-9092b8c79c0b, time_source: recalled,
        created_at: '2026-12-25T19:56:45.325311Z'}
      - {id: 1d0893c4-8869-4be2-9f80-951854885554, chart_id_code: ZW-2026-DUEJHREI, name: Twin, person_id: 662f116c-aed0-4099-9946-319e0233ee01, time_source: recalled,
        created_at: '2026-12-25T19:56:43.998016Z'}
      - {id: 335e1dea-31c9-464a-b2f6-26d12a3c8206, chart_id_code: ZW-2026-GNPB32RR, name: 陳大文, person_id: a5674ad2-3b7c-443f-b168-82b131d75b62, time_source: recorded,
        created_at: '2026-12-25T19:56:41.090853Z'}
      - {id: 904012a7-1130-4182-ac75-8a6638fab772, chart_id_code: ZW-2026-SBABFJYR, name: Lê Thị Hoa, person_id: d2a6363f-f61b-43e8-bfc5-30643bb97307, time_source: recalled,
        created_at: '2026-12-25T19:56:40.846089Z'}
      - {id: 8eeaee28-c4d9-4b13-8e05-9fc07052405c, chart_id_code: ZW-2026-R3VO4KGE, name: 陳大文, person_id: a5674ad2-3b7c-443f-b168-82b131d75b62, time_source: recorded,
        created_at: '2026-12-25T19:56:40.523177Z'}
  clients:
  - user: practitioner
    address: /clients/a5674ad2-3b7c-443f-b168-82b131d75b62/with/d2a6363f-f61b-43e8-bfc5-30643bb97307/
    words: [陳大文, Lê Thị Hoa]
  - user: practitioner
    address: /clients/a5674ad2-3b7c-443f-b168-82b131d75b62/
    words: [老客戶, career, '=Prefers mornings; "no calls", 𠮷

        A second line', Lê Thị Hoa, 林阿嬤, '2014-08-01', Made head of the branch, '2019-06-30', 賣掉房子還債, 'Should I change jobs?']
  - user: practitioner
    address: /clients/a5674ad2-3b7c-443f-b168-82b131d75b62/edit/
    words: ['1985-03-15', '14:30', Asia/Taipei]
  - user: practitioner
    address: /clients/d2a6363f-f61b-43e8-bfc5-30643bb97307/
    words: [Giới thiệu bởi chồng, 陳大文]
  - user: practitioner
    address: /clients/d2a6363f-f61b-43e8-bfc5-30643bb97307/edit/
    words: ['1985-01-24', Asia/Ho_Chi_Minh]
  - user: practitioner
    address: /clients/3981a058-e27e-4417-8451-4a1c69ca92b7/
    words: [待定盤, 陳大文]
  - user: practitioner
    address: /clients/3981a058-e27e-4417-8451-4a1c69ca92b7/edit/
    words: ['1952-05-05', '13:00-17:00']
  - user: practitioner
    address: /clients/?q=Hoa
    words: [Lê Thị Hoa]
  - {user: researcher, address: /clients/a5674ad2-3b7c-443f-b168-82b131d75b62/, status: 404}
  - user: researcher
    address: /clients/60daa44c-8261-44a8-b961-9809a7fd87bc/hour/
    marks:
    - [The claim of own_body_chen., =match]
    - [The claim of own_body_chou., =miss]
  - user: practitioner
    address: /clients/import/f99c9405-2804-41d2-9209-b01d035f130a/
    words: [名單.csv, 未匯入甲, '1971-05-06', 未匯入乙, 03/04/1990]
  life events:
  - user: practitioner
    address: /charts/8eeaee28-c4d9-4b13-8e05-9fc07052405c/events/
    words: ['2014-08-01', Made head of the branch]
  - user: practitioner
    address: /charts/8eeaee28-c4d9-4b13-8e05-9fc07052405c/events/
    words: ['2019-06-30', 賣掉房子還債]
  consultations:
  - user: practitioner
    address: /consultations/ed1bca81-2175-4cd8-b725-4ca1dcf6935b/
    words: ['Should I change jobs?', 心裡已有答案, An offer comes by autumn, The move is put off, The offer came in October, '10:30', '2021-03-01']
    marks:
    - [An offer comes by autumn, =match]
    - [The move is put off, =miss]
  - user: practitioner
    address: /consultations/?due
    words: [陳大文]
  readings:
  - user: practitioner
    address: /readings/f37424ed-fdf9-4604-8756-032406b95876/
    words: [陳大文, '2020-06-01', 'A problem you have been living with in work or study stops being liveable this year, and may end in a halted project, a failed attempt
        or a transfer. It stings, but it shows what has long needed changing, and a fallback makes it much easier to face.', The whole text of own_members., The whole
        text of own_pattern., 'Your working life is a route with many stops, full of transfers, trips and new postings. Transport, trade and fieldwork suit you because
        they move already. Fixed at one desk, your attention soon leaves without you.', 'Established institutions value you as a safe pair of hands and, when Tianxiang
        is bright, pay accordingly. Ziwei or the literary and assisting stars bring higher office; weakness or malefics can mean being moved sideways or down.', 'Ideas
        are your stock in trade, and you spot an opening wherever something is changing. Planning, broking and clever fixes all pay, although the proceeds tend to
        pass through your hands quickly.', The whole text of own_annual., The whole text of own_decade., The whole text of own_rival., 'The two lights stand beside
        you, but a void in the Life palace lets their help slip through. Family advantages arrive at the wrong time or in the wrong form, and you end up making your
        own way after all.', 'The horse still runs, but it brings little home. Malefics or a void turn journeys into toil, and once the fares and fatigue are counted,
        the distant prospect may be no better than the local one.', 'What the family had seldom reaches you intact, and sudden changes tend to move you on. With helpful
        stars you rebuild after the old has gone. With Dikong or Dijie there is still less to begin from.', 'With Jumen bright, a home can come your way quite suddenly.
        When it is dim, property becomes something to argue over, whether title, boundaries or shares; Taiyang brings ownership after a wait.', 'The star of income
        is in its own house, so what comes in stays and mounts up. With helpful stars it grows without much strain. Even malefics or Ji usually mean only lean beginnings
        and plenty later.', 'What you know can be turned into a living, and a comfortable one with helpful stars or Jumen alongside. Dim and among malefics, it is
        the lot of the threadbare scholar, more respected than paid.', The whole text of own_plain., 'You put what you learn to flexible and persuasive use, and a
        bright Wenqu suits almost any line of work. With Ziwei, Tianfu and the two assistants you may serve close to those who decide. Dim, it points to administrative
        posts, and malefics make progress ordinary.', 'Understanding something is its own reward for you, and study settles your mind. An interest in history, art
        or ideas can keep you company for years, until the amateur knows as much as the graduate.', 'Anything to do with books and writing comes more clearly this
        year. You have the patience for a course, revision or setting your ideas down, and there is often an important document to sign or collect.', 'Wenchang and
        Wenqu both attend you, bringing a natural feeling for words and a cultivated manner. Learning is your route to an honoured, comfortable life, and other helpful
        stars make it smoother still.', 'You come across as a person of quality, and your prestige often runs ahead of your actual power. People of standing are glad
        to endorse you. Caring so much for your good name makes public criticism sting.', 'Principles you have stuck to earn you trust this year, and someone will
        vouch for you when you seek a favour or a step up. Difficulties usually leave a way out, though a gathering of the four malefics calls for more attention
        to home.', 'You know how to work a room and readily get close to people of influence, so home sees little of you. When Qingyang and Tuoluo meet further malefics,
        long journeys are rougher and bravado serves you badly.', 'Home is more of a base camp than a dwelling for you. With Ziwei, Wuqu or Lianzhen the ranging about
        pays off, but malefics can keep you drifting from one stop to the next.', 'The hardest obstacle in this decade is often your own refusal to let something
        go, which makes the road steeper than it need be. Setbacks keep pointing at the same blind spots, and the knot loosens once you change your approach.', 'It
        is worth getting away this year, as holidays, work trips and exchanges go pleasantly and people along the way are obliging. A journey made just for a change
        of air may send you home with an opening or a new friend.', 'You look placid, but Lianzhen and Qisha opposite put iron underneath, most of all away from home
        ground. You give way until a real limit is crossed. With Lu you advance while holding firm; without it, merely keeping what you have takes work.', 'The messier
        things get, the more your composure shows. Even-tempered, well informed and adaptable, you have a knack for putting an awkward situation right. Under strain,
        the same shrewdness can turn calculating.', 'Principle matters to you, and you step in when something is unfair. People accept you as a referee, though once
        sure of your ground you can sound as if you are delivering a lecture.', 'A partner who takes chances and changes course will shake both your routine and your
        purse. The tests you face come from circumstances more than from a change of heart. With Lu or Lucun in support, rebuilding together can be what binds you.',
      'Discontent in love is seldom spoken and tends to smoulder. A bright, well-supported Lingxing does no harm, and you come to know each other''s tempers. With
        a dim one, old scores mount up and wear the affection down.', 'In love you are the one who reaches out first. Spoiling someone makes you happy, so you fall
        easily and forgive easily; the only risk is that your giving way comes to be expected.', 'Minor complaints tend to linger with you, fading and returning.
        Early childhood may have had its share, with the teeth, lips or face keeping a trace. You are apt to grow used to such things and stop noticing.', 'Your elders
        give a great deal and expect a say in return, and their fondness often sounds like fault-finding. You are grateful and you want to get away. Teachers and
        managers tend to favour and confine you in the same fashion.', 'Siblings can offer little practical help, and at times it is you who carries them. Your lives
        run far apart, though affection may survive that well. Money and shared belongings are where you most easily feel the loser.', 'You are unlikely to grow up
        short of brothers and sisters. How much help they are depends on Taiyang''s light. Bright, it has you backing one another; dim, it brings more disagreement
        than practical support.', 'Your mother is your main tie to the family, and a bright Taiyin, best of all with Tiantong, makes it a long and peaceful one. Malefics
        suggest that she carries a heavy load or that you spend a period apart.', 'With Tianji strong, or joined by Taiyin or Tianliang, relations with your parents
        run smoothly. Dim and afflicted, it suggests changing arrangements in childhood, such as living with relatives or gaining a second parent figure.', 'Family
        life is one of your blessings: a strong Tiantong promises a houseful, with a child among them to be proud of. Weakness or malefics reduce the numbers. Even
        so, there is usually someone younger beside you in later years.', 'You have an educated appetite for food, art and pleasure of every kind. Void stars or Huagai
        redirect the same passion towards religion or the esoteric, whereas romance stars make it harder to call it a night.', 'There is more space in your mind this
        decade, and things you once could not let go of lose their grip. You allow yourself time for what you love, and a hobby or a belief becomes a lasting source
        of contentment.', 'Once something takes hold of you, you follow it to the bottom and count no expense too great. The same intensity, turned on a worry, replays
        it all night.', 'What moves you is whether a thing sits right, more than whether it pays. A conviction or an enthusiasm is enough to send you down a road
        that puzzles everyone else.', 'Your unease stays hidden by day and surfaces when the house is quiet. It often concerns your mother or another woman close
        to you, and can cloud your sense of what you can afford. A well-placed Taiyin softens all this.', 'In the end you care more about how life feels than how
        it looks. You willingly give time to interests, faith or simple enjoyment. Well nourished inwardly, you need little; when troubled, you are more easily trapped
        in your own thoughts.', 'Plenty of people are ready to back you, and they sincerely want you to do well. With Tiantong some guard your interests like family,
        though with Tianji they pull in different directions.', 'You keep company with able, influential people who can take a project further than you could alone.
        They can also drown you out, so it pays to settle early on who has the final say.']
  - {user: researcher, address: /readings/f37424ed-fdf9-4604-8756-032406b95876/, status: 404}
  - user: practitioner
    address: /readings/72940593-feb0-4759-9212-3b2eda7b6989/
    words: ['06:30', 你擅长看出问题、讲清道理，做策士、审核或专门技术，比自己当老板自在。一门学问钻得够深，自有人来请；若逢天机化忌，则常是建议很好，却没有被采用。, 你凭兴趣做事，喜欢的功课或工作上手特别快。心态轻松，机会便愿意靠近；只是新鲜感一过，收尾就得靠别人提醒。, 学业或工作在这十年渐入佳境，你比较容易找到做得顺手、又有回报的事。机会常是一件带出下一件，即使已经不必上班，投入的志趣也能做出一番样子。,
      你是先有名、后有利的人，肯替大家出力，回报才随着声望而来。出手大方，场面上的花费省不了；太阳若在失辉之地，同样的收获要多忙上几分。, 你决断快、执行硬，适合掌管预算或要求结果的任务。事情交给你，很少没有下文；只是公事公办惯了，人情上显得冷，辛苦也多半自己扛。, 比起大起大落，你更想要一份可以预期的生活。企划、教育、照顾或幕僚性质的事都做得顺手，思虑周到而不爱抢锋头，适合在固定的岗位上累积资历。,
      own_annual 的全文。, own_decade 的全文。, own_rival 的全文。]
    marks:
    - [own_rival 的全文。, verdict=miss]
  - user: practitioner
    address: /readings/01071aa2-a836-402c-9bf7-1b23f6c18ba3/
    language: zh-hant
    words: [Lê Thị Hoa, 不太準, 當家就要改革，難安於現成, 有膽識，要作主也要尊重, 端正可信，得師長提拔, 性硬而多反覆，凡事磨得久, 本性一以貫之，愈久愈鮮明, 變中有助，越轉越高, 在變動中開創，起落較大, 靠創意魅力，經歷多采, 名、利、權相輔而至, 關鍵時刻有人提攜, 工作不缺機會，付出有回報,
      大刀闊斧，改就改到底, own_annual 的短句, own_decade 的短句, own_rival 的短句, 今年感情升溫, 感情重精神，需要留白, 能長久，但未必是第一段, 感情無定型，隨際遇而來, 硬拚得財，須防因財失和, 今年意外開銷多, 十年間家宅大興土木, 月明則與房地緣厚, 信用良好，以實績得名,
      own_plain 的短句, 有驚無險，懂得愛惜身體, 身體安泰，易受心情牽動, 十年身心舒泰，口福不淺, 為孩子操心，宜少些緊盯, 因晚輩或合夥而轉向, 子女緣較淡或較迂迴, 父母給你實在的安穩, 子女緣旺，晚來的孩子出色, 手足不多，各有主意, 子女緣厚，晚輩常在身邊, 樂於為家添置經營, 長輩少介入，凡事自己摸索,
      憑專長與證照得財, 靜不下來，動中才舒坦, 心境安定，樂於平靜生活, 交友多口舌，早年情誼難久, 重義氣，為朋友耗神, 善於交際，好處從交情來, 老課題加倍浮現的十年, 勞多功少，十年間常有阻滯, 今年變數多，靠隨機應變, 今年局面易驟變，不宜冒進, 靠引薦提攜打開外面的路, 出力多，反易招怨]
    marks:
    - ['', stars=2]
  verdicts and ratings:
  - user: practitioner
    address: /readings/f37424ed-fdf9-4604-8756-032406b95876/
    words: ['Right about work, less so about money']
    marks:
    - ['Your working life is a route with many stops, full of transfers, trips and new postings. Transport, trade and fieldwork suit you because they move already.
        Fixed at one desk, your attention soon leaves without you.', verdict=match]
    - ['Established institutions value you as a safe pair of hands and, when Tianxiang is bright, pay accordingly. Ziwei or the literary and assisting stars bring
        higher office; weakness or malefics can mean being moved sideways or down.', verdict=miss]
    - ['Ideas are your stock in trade, and you spot an opening wherever something is changing. Planning, broking and clever fixes all pay, although the proceeds tend
        to pass through your hands quickly.', verdict=match]
    - ['The two lights stand beside you, but a void in the Life palace lets their help slip through. Family advantages arrive at the wrong time or in the wrong form,
        and you end up making your own way after all.', verdict=miss]
    - ['The horse still runs, but it brings little home. Malefics or a void turn journeys into toil, and once the fares and fatigue are counted, the distant prospect
        may be no better than the local one.', verdict=unsure]
    - ['The hardest obstacle in this decade is often your own refusal to let something go, which makes the road steeper than it need be. Setbacks keep pointing at
        the same blind spots, and the knot loosens once you change your approach.', verdict=match]
    - ['A problem you have been living with in work or study stops being liveable this year, and may end in a halted project, a failed attempt or a transfer. It stings,
        but it shows what has long needed changing, and a fallback makes it much easier to face.', verdict=match]
    - [The whole text of own_annual., verdict=match]
    - [The whole text of own_pattern., verdict=match]
    - ['', stars=4]
    - ['', career=match]
    - ['', wealth=miss]
  - user: practitioner
    address: /readings/48ca19f2-f91e-422b-b306-4ce3994426ef/
    marks:
    - ['Your working life is a route with many stops, full of transfers, trips and new postings. Transport, trade and fieldwork suit you because they move already.
        Fixed at one desk, your attention soon leaves without you.', verdict=miss]
  - user: practitioner
    address: /readings/aca88902-4f76-44bb-890b-ed186c81f299/
    marks:
    - [The text as an expert rewrote it., verdict=match]
  - user: excluded
    address: /readings/5b8b61f3-50ae-413e-ac00-636ae2cd7dee/
    marks:
    - [The whole text of own_weak., verdict=match]
  evaluations:
  - user: practitioner
    address: /api/v1/evaluations/a694219b-9e2e-40f0-8195-6c78f9830461/
    reply:
      status: success
      interpretation_id: f37424ed-fdf9-4604-8756-032406b95876
      accuracy_summary: {average_rating: 4, rules_with_accuracy_> 80: 14, rules_with_accuracy_< 60: 32}
      statistics_updates:
      - {rule_id: annual_double_ji_guanlu, new_match_rate: 1.0}
      - {rule_id: own_members, new_match_rate: 1.0}
      - {rule_id: own_pattern, new_match_rate: 1.0}
      - {rule_id: tianma_guanlu, new_match_rate: 1.0}
      - {rule_id: tianxiang_guanlu, new_match_rate: 0.0}
  - user: researcher
    address: /api/v1/evaluations/a3614974-2733-46c1-9aad-9ae11fd502ed/
    reply:
      status: success
      interpretation_id: 2bb56d84-2453-4611-bb20-1292dc0b3994
      accuracy_summary: {average_rating: null, rules_with_accuracy_> 80: 0, rules_with_accuracy_< 60: 2}
      statistics_updates:
      - {rule_id: own_plain, new_match_rate: 0.25}
      - {rule_id: own_weak, new_match_rate: 0.25}
  reports:
  - user: practitioner
    address: /consultations/ed1bca81-2175-4cd8-b725-4ca1dcf6935b/report/
    words: [Wait for the autumn before you decide., 河畔命理館, Remark 1 of the report, Remark 2 of the report, Remark 3 of the report, 'Your working life is a route with
        many stops, full of transfers, trips and new postings. Transport, trade and fieldwork suit you because they move already. Fixed at one desk, your attention
        soon leaves without you.', 'A problem you have been living with in work or study stops being liveable this year, and may end in a halted project, a failed
        attempt or a transfer. It stings, but it shows what has long needed changing, and a fallback makes it much easier to face.', The whole text of own_plain.,
      陳大文, An offer comes by autumn]
  - user: practitioner
    address: /consultations/ed1bca81-2175-4cd8-b725-4ca1dcf6935b/report/edit/
    words: [Wait for the autumn before you decide., 河畔命理館, Remark 1 of the report, Remark 2 of the report, Remark 3 of the report, 'Your working life is a route with
        many stops, full of transfers, trips and new postings. Transport, trade and fieldwork suit you because they move already. Fixed at one desk, your attention
        soon leaves without you.', 'A problem you have been living with in work or study stops being liveable this year, and may end in a halted project, a failed
        attempt or a transfer. It stings, but it shows what has long needed changing, and a fallback makes it much easier to face.', The whole text of own_plain.]
  rule history:
  - user: expert
    address: /admin/rules/rule/tianma_guanlu/history/
    words: [A claim that can be wrong, expert]
  - user: expert
    address: /admin/rules/rule/tianma_guanlu/history/
    words: [More force, colleague]
  - user: expert
    address: /admin/rules/rule/tianma_guanlu/history/
    words: ['Calm again, with a new text', expert]
  - user: expert
    address: /admin/rules/rule/tianma_guanlu/history/
    words: [You finish what others leave., You finish what others leave!]
  - user: expert
    address: /admin/rules/rule/tianxiang_guanlu/history/
    words: [Plainer words, expert]
  - user: expert
    address: /admin/rules/rule/tianji_hua_lu/history/
    words: [Not in our tradition, expert]
  - user: expert
    address: /admin/rules/rule/own_members/history/
    words: [The locator is one page out, practitioner]
  - user: expert
    address: /admin/rules/rule/own_revised/history/
    words: ['A keyword, which starts no version', expert]
  reviews:
  - user: expert
    address: /admin/feedback/concentration/
    words: [The title of own_weak, researcher]
  - user: expert
    address: /admin/feedback/exclusion/
    words: [Answers match to everything]
  - user: expert
    address: /api/v1/reviews/4/
    reply: {rule_id: own_weak, reason: low_accuracy, priority: high, version: 1, opened_at: '2026-12-25T19:56:50.271138Z', resolution: null, note: '', closed_by: null,
      closed_at: null}
  - user: expert
    address: /admin/feedback/review/4/change/
    words: [The title of own_weak, '']
  - user: expert
    address: /api/v1/reviews/2/
    reply: {rule_id: own_kept, reason: low_accuracy, priority: high, version: 1, opened_at: '2026-12-25T19:56:50.271051Z', resolution: keep, note: Kept until more
        people answer, closed_by: expert, closed_at: '2026-12-25T19:56:50.750063Z'}
  - user: expert
    address: /admin/feedback/review/2/change/
    words: [The title of own_kept, Kept until more people answer]
  - user: expert
    address: /api/v1/reviews/3/
    reply: {rule_id: own_revised, reason: low_accuracy, priority: high, version: 1, opened_at: '2026-12-25T19:56:50.271111Z', resolution: revise, note: Narrowed to
        women, closed_by: expert, closed_at: '2026-12-25T19:56:50.764900Z'}
  - user: expert
    address: /admin/feedback/review/3/change/
    words: [The title of own_revised, Narrowed to women]
  zones:
  - user: researcher
    address: /readings/480575fd-08c2-40a3-a3ad-7f437cda28ea/
    words: [Born in Ürümqi, 戊辰 己未 丙寅 乙未, The whole text of own_annual., The whole text of own_decade., The whole text of own_unjudged., The whole text of own_zones.,
      The whole text of own_kept., The whole text of own_rival., The whole text of own_weak.]
    marks:
    - [The whole text of own_zones., verdict=match]
  - user: researcher
    address: /charts/a17d351d-1c73-40df-9159-5f3908e2e9dd/
    words: [Born in Ürümqi, '13:30']
  - user: researcher
    address: /readings/75bfb7be-001d-4c21-a6cf-acb038f11247/
    words: [Born in Dublin in summer, 庚午 癸未 丙子 乙未, The whole text of own_annual., The whole text of own_decade., The whole text of own_unjudged., The whole text of
        own_zones., The whole text of own_kept., The whole text of own_rival., The whole text of own_weak.]
    marks:
    - [The whole text of own_zones., verdict=match]
  - user: researcher
    address: /charts/7fbfb28d-ef3a-47f3-95bc-fa34b09a4639/
    words: [Born in Dublin in summer, '13:30']
  - user: researcher
    address: /readings/39e4fbb4-3f9a-4c58-834f-b66d3dc37710/
    words: [Born in Dublin in winter, 己巳 丁丑 乙亥 癸未, The whole text of own_annual., The whole text of own_decade., The whole text of own_unjudged., The whole text of
        own_zones., The whole text of own_kept., The whole text of own_rival., The whole text of own_weak.]
    marks:
    - [The whole text of own_zones., verdict=match]
  - user: researcher
    address: /charts/dfeb3d43-267d-4611-9f03-63b13b637948/
    words: [Born in Dublin in winter, '13:30']
  - user: researcher
    address: /readings/90b97dfe-40d6-4915-9c89-c9b24b6a1553/
    words: [Born in Oslo, 庚子 癸未 己亥 辛未, The whole text of own_annual., The whole text of own_unjudged., The whole text of own_zones., The whole text of own_kept.,
      The whole text of own_rival., The whole text of own_weak.]
    marks:
    - [The whole text of own_zones., verdict=match]
  - user: researcher
    address: /charts/e80115ed-7cb4-4bd0-a961-a9d741d83a43/
    words: [Born in Oslo, '13:30']
  - user: researcher
    address: /readings/da848b62-4084-4c0b-b87c-b90362cb7d6f/
    words: [Born in Huế, 庚戌 癸未 辛卯 乙未, The whole text of own_annual., The whole text of own_decade., The whole text of own_unjudged., The whole text of own_zones.,
      The whole text of own_kept., The whole text of own_rival., The whole text of own_weak.]
    marks:
    - [The whole text of own_zones., verdict=match]
  - user: researcher
    address: /charts/58fd3b9b-19cb-498a-95fa-f38ece69e5cf/
    words: [Born in Huế, '13:30']
  - user: researcher
    address: /readings/c9509b7f-dc32-4011-bf0b-96d4fc571a6a/
    words: [Born in Taipei, 乙卯 癸未 丁巳 丙午, The whole text of own_annual., The whole text of own_unjudged., The whole text of own_zones., The whole text of own_kept.,
      The whole text of own_rival., The whole text of own_weak.]
    marks:
    - [The whole text of own_zones., verdict=match]
  - user: researcher
    address: /charts/eb9a39b1-606d-4161-82d9-ea159bceeafc/
    words: [Born in Taipei, '13:30']
  cases:
  - user: expert
    address: /cases/
    words: [命例甲, 少年離家, '2008', 升任主管, 命例乙, Quiet and exact, 1999-04, Lost the shop]
  - user: expert
    address: /rules/own_plain/back-test/
    marks:
    - [命例甲, verdict=match]
    - [命例乙, verdict=miss]
  blind tests:
  - user: researcher
    address: /charts/b79bb44a-b0ac-4311-9014-85a3ddabfbae/blind-test/
    words: [1 / 2, 1 / 2, The claim of own_body_shen., The claim of own_body_mao., The claim of own_ming_chou., The claim of own_ming_xu.]
  - user: researcher
    address: /charts/9816e103-fb4d-44a4-94f9-dcee17256feb/blind-test/
    words: [1 / 2, 1 / 1, The claim of own_ming_shen., The claim of own_ming_chou., The claim of own_body_mao., The claim of own_body_zi.]
  - user: researcher
    address: /charts/b9fa541b-794b-43bd-978b-fdaa7db3cd53/blind-test/
    words: [0 / 2, 2 / 2, The claim of own_members., The claim of own_body_chen., The claim of own_body_chou., The claim of own_ming_zi.]
  - user: researcher
    address: /charts/93703c94-37d1-461f-9c5b-a80c91b5c1ff/blind-test/
    words: [0 / 1, 2 / 2, The claim of own_ming_yin., The claim of own_body_si., The claim of own_body_wu., The claim of own_ming_hai.]
  - user: researcher
    address: /charts/8af31d94-17b8-4e61-b2fe-3e781b1dcf9e/blind-test/
    words: [2 / 2, 0 / 2, The claim of own_body_wu., The claim of own_body_zi., The claim of own_ming_xu., The claim of own_ming_zi.]
  - user: researcher
    address: /charts/0bc8cc10-276a-48cd-a3b7-c91ae4f7e844/blind-test/
    words: [1 / 1, 1 / 2, The claim of own_body_wei., The claim of own_body_shen., The claim of own_ming_zi., The claim of own_ming_you.]
  - user: researcher
    address: /charts/63fa9198-8764-48b2-91a6-c0fc244e9be4/blind-test/
    words: [1 / 2, 1 / 2, The claim of own_body_mao., The claim of own_body_shen., The claim of own_ming_shen., The claim of own_ming_hai.]
  - user: researcher
    address: /charts/fc84ccdc-3929-4b60-ad31-d1baad304a73/blind-test/
    words: [0 / 1, 1 / 1, The claim of own_body_si., The claim of own_body_you.]
  client links:
  - user: null
    address: /link/-7n4J31AJmoKSAnY2Dooj5R49Pf64q4a/
    words: [Sent a link, The claim of own_body_mao., The claim of own_ming_chou., The claim of own_ming_hai., The claim of own_body_hai.]
  - user: null
    address: /link/-7n4J31AJmoKSAnY2Dooj5R49Pf64q4a/reading/
    words: [Sent a link, Written by the client]
    marks:
    - [The whole text of own_plain., verdict=miss]
    - ['', stars=3]
  - user: null
    address: /link/-7n4J31AJmoKSAnY2Dooj5R49Pf64q4a/events/
    words: [Sent a link]
  - {user: null, address: /link/45mQ9s-HEgGG3rlK5wuOrSZ4jn1bW8Yr/, status: 404}
  - user: researcher
    address: /charts/45a0f7bf-5935-48bd-b943-6a82005a199b/links/
    words: [Revoked, '2099-01-01']
  pooled figures:
  - user: expert
    address: /api/v1/reports/accuracy/
    reply:
      library:
        people_tested: 9
        lift:
          value: -0.2222222222222222
          interval: [-0.7695141102195029, 0.32506966577505847]
          own_rate: 0.5
          control_rate: 0.7222222222222222
      schools:
      - id: riverside
        name: Riverside school
        raters: 23
        sample_size: 72
        match_rate: 0.4722222222222222
        interval: [0.32656193870839695, 0.6227706887926158]
        people_tested: 9
        lift:
          value: -0.2222222222222222
          interval: [-0.7695141102195029, 0.32506966577505847]
          own_rate: 0.5
          control_rate: 0.7222222222222222
  - user: expert
    address: /evidence/
    words: [Riverside school]
