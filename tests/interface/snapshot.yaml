# Generated: see Compatibility in docs/api.md.
commands:
  adduser:
    properties:
      --role:
        enum: [practitioner, expert, admin]
        type: string
      argument 1: {type: string}
    required: [argument 1]
  almanac:
    properties:
      --json: {type: boolean}
      --language: {type: string}
      --ruleset: {type: string}
      argument 1: {type: string}
    required: []
  backup:
    properties:
      argument 1: {type: string}
    required: [argument 1]
  chart:
    properties:
      --age-boundary: {type: string}
      --answer: {type: string}
      --at: {type: string}
      --bazi: {type: boolean}
      --brightness: {type: string}
      --changsheng: {type: string}
      --city: {type: string}
      --country: {type: string}
      --day-first: {type: boolean}
      --daylight-saving:
        enum: ['yes', 'no']
        type: string
      --differences: {type: boolean}
      --flow-boundary: {type: string}
      --gender: {type: string}
      --huo-ling: {type: string}
      --json: {type: boolean}
      --kui-yue: {type: string}
      --language: {type: string}
      --late-zi: {type: string}
      --leap: {type: boolean}
      --leap-month: {type: string}
      --leap-month-days: {type: string}
      --life-master: {type: string}
      --longitude: {type: string}
      --lunar: {type: boolean}
      --lunar-calendar: {type: string}
      --minor-stars: {type: string}
      --month-first: {type: boolean}
      --place: {type: string}
      --plate: {type: string}
      --preset: {type: string}
      --shang-shi: {type: string}
      --tianma: {type: string}
      --time-basis: {type: string}
      --timezone: {type: string}
      --transformations: {type: string}
      --voids: {type: string}
      --year-boundary: {type: string}
      argument 1: {type: string}
    required: [argument 1, --gender]
  demo:
    properties:
      --people: {type: integer}
      --port: {type: integer}
    required: []
  import_clients:
    properties:
      --city: {type: string}
      --day-first: {type: boolean}
      --dry-run: {type: boolean}
      --encoding: {type: string}
      --era:
        enum: [minguo, western, showa, heisei]
        type: string
      --month-first: {type: boolean}
      --user: {type: string}
      argument 1: {type: string}
    required: [argument 1, --user]
  mcp:
    properties: {}
    required: []
  nine-star:
    properties:
      --at: {type: string}
      --at-timezone: {type: string}
      --avoid-getsumei: {type: boolean}
      --daylight-saving: {type: string}
      --gender: {type: string}
      --journey: {type: string}
      --json: {type: boolean}
      --language: {type: string}
      --longitude: {type: string}
      --profile: {type: string}
      --time-basis: {type: string}
      --timezone: {type: string}
      argument 1: {type: string}
    required: [argument 1]
  qimen:
    properties:
      --an-gan-rule: {type: string}
      --birth-year: {type: string}
      --daylight-saving: {type: string}
      --direction: {type: string}
      --gender: {type: string}
      --json: {type: boolean}
      --language: {type: string}
      --leap: {type: boolean}
      --leap-month: {type: boolean}
      --longitude: {type: string}
      --lunar: {type: boolean}
      --method: {type: string}
      --pan-type: {type: string}
      --plate: {type: string}
      --question: {type: string}
      --side: {type: string}
      --time-basis: {type: string}
      --timezone: {type: string}
      argument 1: {type: string}
    required: [argument 1]
  rebuild_statistics:
    properties: {}
    required: []
  restore:
    properties:
      --replace: {type: boolean}
      argument 1: {type: string}
    required: [argument 1]
  scheduler:
    properties: {}
    required: []
  serve:
    properties:
      --host: {type: string}
      --port: {type: integer}
      --processes: {type: integer}
      --web-only: {type: boolean}
    required: []
  worker:
    properties:
      --concurrency: {type: integer}
      --scheduler: {type: boolean}
      --threads: {type: boolean}
    required: []
routes:
  DELETE /api/v1/charts/{id}/:
    gives:
      properties:
        '204':
          properties: {}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: charts_destroy
    is_open: false
    takes:
      properties:
        id: {format: uuid, type: string}
      required: [id]
  DELETE /api/v1/rules/{id}/:
    gives:
      properties:
        '204':
          properties: {}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: rules_destroy
    is_open: false
    takes:
      properties:
        id: {pattern: '^[-\w]+$', type: string}
      required: [id]
  DELETE /api/v1/sources/{id}/:
    gives:
      properties:
        '204':
          properties: {}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: sources_destroy
    is_open: false
    takes:
      properties:
        id: {pattern: '^[-\w]+$', type: string}
      required: [id]
  GET /api/v1/almanac/days/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/AlmanacDays'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: almanac_days_list
    is_open: true
    takes:
      properties:
        end: {minLength: 1, type: string}
        ruleset: {minLength: 1, nullable: true, type: string}
        start: {minLength: 1, type: string}
      required: [end, start]
  GET /api/v1/almanac/days/{date}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/AlmanacDay'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: almanac_days_retrieve
    is_open: true
    takes:
      properties:
        date: {type: string}
        ruleset: {minLength: 1, nullable: true, type: string}
      required: [date]
  GET /api/v1/almanac/rulesets/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/DayRulesets'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: almanac_rulesets_retrieve
    is_open: true
    takes:
      properties: {}
      required: []
  GET /api/v1/axes/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/PaginatedAxisInputList'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: axes_list
    is_open: true
    takes:
      properties:
        cursor: {type: string}
        page_size: {type: integer}
      required: []
  GET /api/v1/calendar/gregorian/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Conversion'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: calendar_gregorian_retrieve
    is_open: true
    takes:
      properties:
        calendar:
          default: chinese
          enum: [chinese, vietnamese]
          minLength: 1
          type: string
        day: {type: integer}
        is_leap_month: {default: false, type: boolean}
        month: {type: integer}
        year: {type: integer}
      required: [day, month, year]
  GET /api/v1/calendar/lunar/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Conversion'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: calendar_lunar_retrieve
    is_open: true
    takes:
      properties:
        date: {minLength: 1, type: string}
      required: [date]
  GET /api/v1/calendar/pillars/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Pillars'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: calendar_pillars_retrieve
    is_open: true
    takes:
      properties:
        date: {minLength: 1, type: string}
        is_daylight_saving: {nullable: true, type: boolean}
        longitude: {format: double, nullable: true, type: number}
        time: {minLength: 1, type: string}
        time_basis:
          default: standard
          enum: [standard, clock, true_solar]
          minLength: 1
          type: string
        timezone: {default: Asia/Shanghai, minLength: 1, type: string}
      required: [date, time]
  GET /api/v1/charts/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/PaginatedChartRowList'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: charts_list
    is_open: false
    takes:
      properties:
        cursor: {type: string}
        page_size: {type: integer}
      required: []
  GET /api/v1/charts/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/SavedResult'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: charts_retrieve
    is_open: false
    takes:
      properties:
        annual_luck_years: {maximum: 120, minimum: 1, type: integer}
        at: {minLength: 1, type: string}
        decade_luck_years: {maximum: 12, minimum: 1, type: integer}
        id: {format: uuid, type: string}
        include_annual_luck: {type: boolean}
        include_bazi: {type: boolean}
        include_daily_luck: {type: boolean}
        include_decade_luck: {type: boolean}
        include_differences: {type: boolean}
        include_markdown: {type: boolean}
        include_monthly_luck: {type: boolean}
      required: [id]
  GET /api/v1/evaluations/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Evaluation'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: evaluations_retrieve
    is_open: false
    takes:
      properties:
        id: {format: uuid, type: string}
      required: [id]
  GET /api/v1/nine-star/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/KiNatal'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: nine_star_retrieve
    is_open: true
    takes:
      properties:
        date: {minLength: 1, type: string}
        gender:
          enum: [male, female, null]
          minLength: 1
          nullable: true
          type: string
        is_daylight_saving: {nullable: true, type: boolean}
        longitude: {format: double, nullable: true, type: number}
        profile:
          default: standard
          enum: [standard, fixed_v1]
          minLength: 1
          type: string
        time: {nullable: true, type: string}
        time_basis:
          default: standard
          enum: [standard, clock, true_solar]
          minLength: 1
          type: string
        timezone: {default: Asia/Tokyo, minLength: 1, type: string}
      required: [date]
  GET /api/v1/nine-star/boards/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/KiOutlook'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: nine_star_boards_retrieve
    is_open: true
    takes:
      properties:
        at: {nullable: true, type: string}
        getsumei:
          enum: [one_white, two_black, three_jade, four_green, five_yellow, six_white, seven_red, eight_white, nine_purple,
            null]
          minLength: 1
          nullable: true
          type: string
        honmei:
          enum: [one_white, two_black, three_jade, four_green, five_yellow, six_white, seven_red, eight_white, nine_purple,
            null]
          minLength: 1
          nullable: true
          type: string
        timezone: {default: Asia/Tokyo, minLength: 1, type: string}
      required: []
  GET /api/v1/nine-star/directions/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/KiDirections'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: nine_star_directions_retrieve
    is_open: true
    takes:
      properties:
        at: {nullable: true, type: string}
        at_timezone: {minLength: 1, nullable: true, type: string}
        avoid_getsumei: {default: false, type: boolean}
        date: {minLength: 1, type: string}
        gender:
          enum: [male, female, null]
          minLength: 1
          nullable: true
          type: string
        is_daylight_saving: {nullable: true, type: boolean}
        journey:
          default: move
          enum: [move, trip]
          minLength: 1
          type: string
        longitude: {format: double, nullable: true, type: number}
        profile:
          default: standard
          enum: [standard, fixed_v1]
          minLength: 1
          type: string
        time: {nullable: true, type: string}
        time_basis:
          default: standard
          enum: [standard, clock, true_solar]
          minLength: 1
          type: string
        timezone: {default: Asia/Tokyo, minLength: 1, type: string}
      required: [date]
  GET /api/v1/places/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Places'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: places_retrieve
    is_open: true
    takes:
      properties:
        limit: {default: 8, maximum: 20, minimum: 1, type: integer}
        q: {maxLength: 100, minLength: 1, type: string}
      required: [q]
  GET /api/v1/qimen/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/QimenChart'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: qimen_retrieve
    is_open: true
    takes:
      properties:
        an_gan_rule:
          default: zhishi
          enum: [zhishi, door]
          minLength: 1
          type: string
        birth_year: {maxLength: 60, minLength: 1, type: string}
        day: {type: integer}
        direction:
          enum: [north, northeast, east, southeast, south, southwest, west, northwest]
          minLength: 1
          type: string
        gender:
          enum: [male, female]
          minLength: 1
          type: string
        hour: {type: integer}
        is_daylight_saving: {nullable: true, type: boolean}
        is_leap_month: {default: false, type: boolean}
        is_lunar: {default: false, type: boolean}
        longitude: {format: double, nullable: true, type: number}
        method:
          default: chaibu
          enum: [chaibu, maoshan, zhirun]
          minLength: 1
          type: string
        minute: {default: 0, type: integer}
        month: {type: integer}
        pan_type:
          default: hour
          enum: [hour, day, year]
          minLength: 1
          type: string
        plate:
          default: rotating
          enum: [rotating, flying]
          minLength: 1
          type: string
        question:
          enum: [career, wealth, marriage, health, travel, lawsuit, lost_item, exam, partnership, property, deal, new_shop,
            other]
          minLength: 1
          type: string
        side:
          enum: [plaintiff, defendant]
          minLength: 1
          type: string
        time_basis:
          default: standard
          enum: [standard, clock, true_solar]
          minLength: 1
          type: string
        timezone: {default: Asia/Shanghai, minLength: 1, type: string}
        year: {type: integer}
      required: [day, hour, month, year]
  GET /api/v1/qimen/times/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/QimenTimes'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: qimen_times_retrieve
    is_open: true
    takes:
      properties:
        birth_year: {maxLength: 60, minLength: 1, type: string}
        daytime_only: {default: false, type: boolean}
        directions:
          items: {maxLength: 1000, type: string}
          maxItems: 100
          type: array
        end: {minLength: 1, type: string}
        include_inauspicious: {default: false, type: boolean}
        include_past: {nullable: true, type: boolean}
        include_void: {default: false, type: boolean}
        longitude: {format: double, nullable: true, type: number}
        method:
          default: chaibu
          enum: [chaibu, maoshan, zhirun]
          minLength: 1
          type: string
        page: {type: integer}
        page_size: {type: integer}
        purpose:
          enum: [contract, interview, travel, opening, asking_for_money, collecting_debts, exam, proposal, doctor, moving]
          minLength: 1
          type: string
        start: {minLength: 1, type: string}
        time_basis:
          default: standard
          enum: [standard, clock, true_solar]
          minLength: 1
          type: string
        timezone: {default: Asia/Shanghai, minLength: 1, type: string}
        unwanted:
          items: {maxLength: 1000, type: string}
          maxItems: 100
          type: array
        wanted:
          items: {maxLength: 1000, type: string}
          maxItems: 100
          type: array
      required: []
  GET /api/v1/reports/accuracy.csv:
    gives:
      properties:
        '200':
          properties:
            text/csv: {type: string}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: reports_accuracy_csv
    is_open: true
    takes:
      properties: {}
      required: []
  GET /api/v1/reports/accuracy/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/AccuracyReport'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: reports_accuracy_retrieve
    is_open: true
    takes:
      properties: {}
      required: []
  GET /api/v1/reviews/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/PaginatedReviewList'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: reviews_list
    is_open: false
    takes:
      properties:
        closed: {type: boolean}
        cursor: {type: string}
        page_size: {type: integer}
        priority:
          enum: [high, low, medium]
          type: string
        reason:
          enum: [conflicting_feedback, disputed_consensus, low_accuracy, low_sample_size, minority_view]
          type: string
        rule_id: {type: string}
      required: []
  GET /api/v1/reviews/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/ReviewDetail'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: reviews_retrieve
    is_open: false
    takes:
      properties:
        id: {pattern: '^[0-9]{1,18}$', type: string}
      required: [id]
  GET /api/v1/rules/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/PaginatedRuleList'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: rules_list
    is_open: true
    takes:
      properties:
        axis: {type: string}
        consensus: {type: string}
        consensus_label: {type: string}
        cursor: {type: string}
        dimension: {type: string}
        is_active: {type: boolean}
        max_match_rate: {type: number}
        max_sample_size: {type: number}
        min_match_rate: {type: number}
        min_sample_size: {type: number}
        page_size: {type: integer}
        palace: {type: string}
        pattern: {type: string}
        refines: {type: string}
        reviewed: {type: boolean}
        school: {type: string}
        scope: {type: string}
        search: {type: string}
        source: {type: string}
        star: {type: string}
        state: {type: string}
        topic: {type: string}
        valence: {type: string}
        visibility: {type: string}
      required: []
  GET /api/v1/rules/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Rule'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: rules_retrieve
    is_open: true
    takes:
      properties:
        id: {pattern: '^[-\w]+$', type: string}
      required: [id]
  GET /api/v1/sources/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/PaginatedSourceList'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: sources_list
    is_open: true
    takes:
      properties:
        cursor: {type: string}
        page_size: {type: integer}
      required: []
  GET /api/v1/sources/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Source'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: sources_retrieve
    is_open: true
    takes:
      properties:
        id: {pattern: '^[-\w]+$', type: string}
      required: [id]
  PATCH /api/v1/charts/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/SavedResult'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: charts_partial_update
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/PatchedChartEditInputRequest'}
        id: {format: uuid, type: string}
      required: [id]
  PATCH /api/v1/rules/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Rule'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: rules_partial_update
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/PatchedRuleInputRequest'}
        id: {pattern: '^[-\w]+$', type: string}
      required: [id]
  PATCH /api/v1/sources/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Source'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: sources_partial_update
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/PatchedSourceInputRequest'}
        id: {pattern: '^[-\w]+$', type: string}
      required: [id]
  POST /api/v1/almanac/find/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Shortlist'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: almanac_find_create
    is_open: true
    takes:
      properties:
        body: {$ref: '#/components/schemas/DaySearchInputRequest'}
      required: [body]
  POST /api/v1/axes/:
    gives:
      properties:
        '201':
          properties:
            application/json: {$ref: '#/components/schemas/AxisInput'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: axes_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/AxisInputRequest'}
      required: [body]
  POST /api/v1/births/read/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/BirthAsRead'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: births_read_create
    is_open: true
    takes:
      properties:
        body: {$ref: '#/components/schemas/TypedBirthInputRequest'}
      required: [body]
  POST /api/v1/blind-tests/:
    gives:
      properties:
        '201':
          properties:
            application/json: {$ref: '#/components/schemas/BlindTest'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: blind_tests_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/BlindTestInputRequest'}
      required: [body]
  POST /api/v1/blind-tests/{id}/answers/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/BlindResult'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: blind_tests_answers_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/BlindAnswersInputRequest'}
        id: {format: uuid, type: string}
      required: [id, body]
  POST /api/v1/charts/:
    gives:
      properties:
        '201':
          properties:
            application/json: {$ref: '#/components/schemas/SavedResult'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: charts_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/ChartSaveInputRequest'}
      required: []
  POST /api/v1/evaluations/:
    gives:
      properties:
        '202':
          properties:
            application/json: {$ref: '#/components/schemas/PendingEvaluation'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: evaluations_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/EvaluationInputRequest'}
      required: [body]
  POST /api/v1/interpretations/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/ReadingResult'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: interpretations_create
    is_open: true
    takes:
      properties:
        body: {$ref: '#/components/schemas/ReadingInputRequest'}
      required: []
  POST /api/v1/reviews/{id}/decision/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Review'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: reviews_decision_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/DecisionInputRequest'}
        id: {pattern: '^[0-9]{1,18}$', type: string}
      required: [id, body]
  POST /api/v1/rules/:
    gives:
      properties:
        '201':
          properties:
            application/json: {$ref: '#/components/schemas/Rule'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: rules_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/RuleInputRequest'}
      required: [body]
  POST /api/v1/sources/:
    gives:
      properties:
        '201':
          properties:
            application/json: {$ref: '#/components/schemas/Source'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: sources_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/SourceInputRequest'}
      required: [body]
  POST /api/v1/ziwei/brief/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Brief'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: ziwei_brief_create
    is_open: true
    takes:
      properties:
        body: {$ref: '#/components/schemas/ReadingInputRequest'}
      required: []
  POST /api/v1/ziwei/cast/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/CastResult'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: ziwei_cast_create
    is_open: true
    takes:
      properties:
        body: {$ref: '#/components/schemas/CastInputRequest'}
      required: [body]
  POST /api/v1/ziwei/census/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Census'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: ziwei_census_create
    is_open: true
    takes:
      properties:
        body: {$ref: '#/components/schemas/CensusInputRequest'}
      required: [body]
  POST /api/v1/ziwei/search/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/ChartSearchPage'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: ziwei_search_create
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/ChartSearchInputRequest'}
        page: {type: integer}
        page_size: {type: integer}
      required: [body]
  POST /api/v1/ziwei/timeline/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Timeline'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: ziwei_timeline_create
    is_open: true
    takes:
      properties:
        body: {$ref: '#/components/schemas/TimelineInputRequest'}
      required: []
  PUT /api/v1/charts/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/SavedResult'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: charts_update
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/ChartEditInputRequest'}
        id: {format: uuid, type: string}
      required: [id]
  PUT /api/v1/rules/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Rule'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: rules_update
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/RuleInputRequest'}
        id: {pattern: '^[-\w]+$', type: string}
      required: [id, body]
  PUT /api/v1/sources/{id}/:
    gives:
      properties:
        '200':
          properties:
            application/json: {$ref: '#/components/schemas/Source'}
        '400':
          properties:
            application/json: {$ref: '#/components/schemas/Error'}
    id: sources_update
    is_open: false
    takes:
      properties:
        body: {$ref: '#/components/schemas/SourceInputRequest'}
        id: {pattern: '^[-\w]+$', type: string}
      required: [id, body]
shapes:
  AccuracyReport:
    properties:
      dimensions:
        items: {$ref: '#/components/schemas/PooledGroup'}
        type: array
      library: {$ref: '#/components/schemas/Pooled'}
      months:
        items: {$ref: '#/components/schemas/PooledGroup'}
        type: array
      rivals:
        items:
          items: {type: string}
          type: array
        type: array
      rules:
        items: {$ref: '#/components/schemas/ReportedRule'}
        type: array
      schools:
        items: {$ref: '#/components/schemas/PooledGroup'}
        type: array
      simulated: {type: boolean}
      sources:
        items: {$ref: '#/components/schemas/PooledGroup'}
        type: array
      study:
        allOf:
        - {$ref: '#/components/schemas/Study'}
      timing: {$ref: '#/components/schemas/Timing'}
    required: [dimensions, library, months, rivals, rules, schools, simulated, sources, study, timing]
    type: object
  AccuracySummary:
    properties:
      average_rating: {format: double, nullable: true, type: number}
      rules_with_accuracy_< 60: {type: integer}
      rules_with_accuracy_> 80: {type: integer}
    required: [average_rating, rules_with_accuracy_< 60, rules_with_accuracy_> 80]
    type: object
  ActivePattern:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      id: {type: string}
      name: {type: string}
      school: {type: string}
      state:
        enum: [formed, broken, relieved]
        type: string
      verdict:
        enum: [favourable, unfavourable, mixed]
        type: string
    required: [branch, id, name, school, state, verdict]
    type: object
  AgeFinding:
    properties:
      check:
        enum: [kim_lau, tam_tai, hoang_oc]
        type: string
      is_bad: {type: boolean}
      kind:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
    required: [check, is_bad, kind]
    type: object
  AlmanacDay:
    properties:
      advice:
        allOf:
        - {$ref: '#/components/schemas/DayAdvice'}
        nullable: true
      auspicious_hours:
        items:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: array
      clash: {$ref: '#/components/schemas/DayClash'}
      date: {format: date, type: string}
      day_deity: {$ref: '#/components/schemas/DayDeity'}
      day_pillar: {$ref: '#/components/schemas/Pillar'}
      differences:
        items: {$ref: '#/components/schemas/DaySummary'}
        type: array
      directions: {$ref: '#/components/schemas/LuckyDirections'}
      festivals:
        items: {$ref: '#/components/schemas/Named'}
        type: array
      hours:
        items: {$ref: '#/components/schemas/AlmanacHour'}
        type: array
      japanese:
        allOf:
        - {$ref: '#/components/schemas/JapaneseDay'}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      mansion: {$ref: '#/components/schemas/Named'}
      month_pillar:
        allOf:
        - {$ref: '#/components/schemas/Pillar'}
      nayin: {$ref: '#/components/schemas/DayNayin'}
      notes:
        items: {type: string}
        type: array
      officer: {$ref: '#/components/schemas/Named'}
      purposes:
        items: {$ref: '#/components/schemas/PurposeVerdicts'}
        type: array
      ruleset: {type: string}
      sha: {$ref: '#/components/schemas/Named'}
      solar_term: {$ref: '#/components/schemas/AlmanacTerm'}
      taboos:
        items: {$ref: '#/components/schemas/Named'}
        type: array
      weekday:
        enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
        type: string
      year_pillar:
        allOf:
        - {$ref: '#/components/schemas/Pillar'}
    required: [advice, auspicious_hours, clash, date, day_deity, day_pillar, differences, directions, festivals, hours, japanese,
      lunar, lunar_calendar, mansion, month_pillar, nayin, notes, officer, purposes, ruleset, sha, solar_term, taboos, weekday,
      year_pillar]
    type: object
  AlmanacDays:
    properties:
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/AlmanacDay'}
        type: array
    required: [next, previous, results]
    type: object
  AlmanacHour:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      deity: {$ref: '#/components/schemas/Deity'}
      end: {type: string}
      start: {type: string}
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
    required: [branch, deity, end, start, stem]
    type: object
  AlmanacTerm:
    properties:
      id: {type: string}
      instant: {format: date-time, type: string}
      name: {type: string}
      starts_today: {type: boolean}
    required: [id, instant, name, starts_today]
    type: object
  AlmanacVerdict:
    properties:
      entry: {type: string}
      is_analogy: {type: boolean}
      source: {type: string}
      verdict:
        enum: [suitable, avoid, silent]
        type: string
    required: [entry, is_analogy, source, verdict]
    type: object
  AlternativeView:
    properties:
      accuracy_info: {$ref: '#/components/schemas/Statistics'}
      consensus_label:
        enum: [consensus, disputed, minority_view]
        type: string
      interpretation_text: {type: string}
      provenance: {type: string}
      rule_id: {type: string}
      school: {type: string}
      school_name: {type: string}
      source_summary: {type: string}
    required: [accuracy_info, consensus_label, interpretation_text, provenance, rule_id, school, school_name, source_summary]
    type: object
  AnnualLuck:
    properties:
      age: {type: integer}
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      decade_number: {type: integer}
      flowing_stars:
        items: {$ref: '#/components/schemas/FlowingStar'}
        type: array
      four_transformations:
        items: {$ref: '#/components/schemas/TransformedStar'}
        type: array
      interaction_with_decade: {type: string}
      palace_governing:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      palaces:
        additionalProperties:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: object
      patterns_active:
        items: {$ref: '#/components/schemas/ActivePattern'}
        type: array
      rings:
        additionalProperties: {$ref: '#/components/schemas/AnnualRings'}
        type: object
      stars_involved:
        items: {$ref: '#/components/schemas/PlacedStar'}
        type: array
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      year: {type: integer}
      year_branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      year_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
    required: [age, branch, decade_number, flowing_stars, four_transformations, interaction_with_decade, palace_governing,
      palaces, patterns_active, stars_involved, stem, year, year_branch, year_stem]
    type: object
  AnnualRings:
    properties:
      jiangqian: {$ref: '#/components/schemas/Named'}
      suiqian: {$ref: '#/components/schemas/Named'}
    required: [jiangqian, suiqian]
    type: object
  AxisInput:
    properties:
      id: {maxLength: 40, pattern: '^[A-Za-z0-9_-]+$', type: string}
      negative: {$ref: '#/components/schemas/SideInput'}
      positive: {$ref: '#/components/schemas/SideInput'}
    required: [id, negative, positive]
    type: object
  AxisInputRequest:
    additionalProperties: false
    properties:
      id: {maxLength: 40, minLength: 1, pattern: '^[A-Za-z0-9_-]+$', type: string}
      negative: {$ref: '#/components/schemas/SideInputRequest'}
      positive: {$ref: '#/components/schemas/SideInputRequest'}
    required: [id, negative, positive]
    type: object
  BaseChart:
    properties:
      body_master: {$ref: '#/components/schemas/Named'}
      bureau: {maximum: 6, minimum: 2, type: integer}
      five_element_distribution:
        additionalProperties: {format: double, type: number}
        type: object
      four_transformations:
        items: {$ref: '#/components/schemas/Flight'}
        type: array
      fundamental_pattern:
        allOf:
        - {$ref: '#/components/schemas/FoundPattern'}
        nullable: true
      life_master: {$ref: '#/components/schemas/Named'}
      palaces:
        items: {$ref: '#/components/schemas/ZiweiPalace'}
        type: array
      ruling_element:
        enum: [wood, fire, earth, metal, water]
        type: string
      stars_by_palace:
        additionalProperties:
          items: {$ref: '#/components/schemas/PlacedStar'}
          type: array
        type: object
    required: [body_master, bureau, five_element_distribution, four_transformations, fundamental_pattern, life_master, palaces,
      ruling_element, stars_by_palace]
    type: object
  Bazi:
    properties:
      at: {$ref: '#/components/schemas/BaziAt'}
      hidden_stems:
        additionalProperties:
          items:
            enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
            type: string
          type: array
        type: object
      luck: {$ref: '#/components/schemas/BaziLuck'}
      pillars:
        additionalProperties: {$ref: '#/components/schemas/BaziColumn'}
        type: object
      ten_gods:
        additionalProperties: {$ref: '#/components/schemas/Named'}
        type: object
    required: [hidden_stems, luck, pillars, ten_gods]
    type: object
  BaziAt:
    properties:
      annual: {$ref: '#/components/schemas/BaziYear'}
      luck:
        allOf:
        - {$ref: '#/components/schemas/LuckPillar'}
        nullable: true
    required: [annual, luck]
    type: object
  BaziColumn:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      changsheng:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      hidden_stems:
        items: {$ref: '#/components/schemas/HiddenStem'}
        type: array
      is_void: {type: boolean}
      nayin: {$ref: '#/components/schemas/Named'}
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      ten_god: {$ref: '#/components/schemas/Named'}
      void:
        items:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: array
    required: [branch, changsheng, hidden_stems, is_void, nayin, stem, ten_god, void]
    type: object
  BaziLuck:
    properties:
      is_forward: {type: boolean}
      pillars:
        items: {$ref: '#/components/schemas/LuckPillar'}
        type: array
      start_date: {format: date, type: string}
      starts_after:
        additionalProperties: {type: integer}
        type: object
    required: [is_forward, pillars, start_date, starts_after]
    type: object
  BaziYear:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      changsheng:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      hidden_stems:
        items: {$ref: '#/components/schemas/HiddenStem'}
        type: array
      is_void: {type: boolean}
      nayin: {$ref: '#/components/schemas/Named'}
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      ten_god: {$ref: '#/components/schemas/Named'}
      void:
        items:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: array
      year: {type: integer}
    required: [branch, changsheng, hidden_stems, is_void, nayin, stem, ten_god, void, year]
    type: object
  BirthAsRead:
    properties:
      birth_info:
        additionalProperties: {}
        nullable: true
        type: object
      date: {format: date, type: string}
      hour_branch: {nullable: true, type: string}
      hour_range: {nullable: true, type: string}
      longitude: {format: double, nullable: true, type: number}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      notes:
        items: {type: string}
        type: array
      timezone: {type: string}
    required: [birth_info, date, hour_branch, hour_range, longitude, lunar, notes, timezone]
    type: object
  BirthChartInputRequest:
    properties:
      birth_info: {$ref: '#/components/schemas/BirthInfoInputRequest'}
      conventions: {$ref: '#/components/schemas/ConventionsInputRequest'}
      id: {maxLength: 100, minLength: 1, nullable: true, type: string}
    required: [birth_info]
    type: object
  BirthDatetimeInput:
    properties:
      day: {type: integer}
      hour: {type: integer}
      minute: {default: 0, type: integer}
      month: {type: integer}
      year: {type: integer}
    required: [day, hour, month, year]
    type: object
  BirthDatetimeInputRequest:
    additionalProperties: false
    properties:
      day: {type: integer}
      hour: {type: integer}
      minute: {default: 0, type: integer}
      month: {type: integer}
      year: {type: integer}
    required: [day, hour, month, year]
    type: object
  BirthInfoInput:
    properties:
      birth_datetime: {$ref: '#/components/schemas/BirthDatetimeInput'}
      calendar_type:
        default: gregorian
        enum: [gregorian, lunar]
        type: string
      gender:
        enum: [male, female]
        type: string
      is_daylight_saving: {nullable: true, type: boolean}
      is_hour_branch: {type: boolean}
      is_leap_month: {default: false, type: boolean}
      location:
        allOf:
        - {$ref: '#/components/schemas/LocationInput'}
        nullable: true
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
    required: [birth_datetime, gender]
    type: object
  BirthInfoInputRequest:
    additionalProperties: false
    properties:
      birth_datetime: {$ref: '#/components/schemas/BirthDatetimeInputRequest'}
      calendar_type:
        default: gregorian
        enum: [gregorian, lunar]
        type: string
      gender:
        enum: [male, female]
        type: string
      is_daylight_saving: {nullable: true, type: boolean}
      is_hour_branch: {type: boolean}
      is_leap_month: {default: false, type: boolean}
      location:
        allOf:
        - {$ref: '#/components/schemas/LocationInputRequest'}
        nullable: true
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
    required: [birth_datetime, gender]
    type: object
  BirthTime:
    properties:
      clock: {type: string}
      corrections:
        items: {$ref: '#/components/schemas/ClockCorrection'}
        type: array
      local: {type: string}
      timezone: {type: string}
      utc_offset: {type: string}
    required: [clock, corrections, local, timezone, utc_offset]
    type: object
  BlindAnswerInputRequest:
    additionalProperties: false
    properties:
      id: {maxLength: 36, minLength: 1, type: string}
      verdict:
        enum: [match, miss, unsure]
        type: string
    required: [id, verdict]
    type: object
  BlindAnswersInputRequest:
    additionalProperties: false
    properties:
      answers:
        items: {$ref: '#/components/schemas/BlindAnswerInputRequest'}
        maxItems: 20
        minItems: 1
        type: array
    required: [answers]
    type: object
  BlindHalf:
    properties:
      accepted: {type: integer}
      answered: {type: integer}
      rate: {format: double, nullable: true, type: number}
    required: [accepted, answered, rate]
    type: object
  BlindResult:
    properties:
      blind: {type: boolean}
      control: {$ref: '#/components/schemas/BlindHalf'}
      counts_towards_lift: {type: boolean}
      difference: {format: double, nullable: true, type: number}
      first: {type: boolean}
      id: {format: uuid, type: string}
      note: {type: string}
      own: {$ref: '#/components/schemas/BlindHalf'}
      statements:
        items: {$ref: '#/components/schemas/RevealedStatement'}
        type: array
    required: [blind, control, counts_towards_lift, difference, first, id, note, own, statements]
    type: object
  BlindStatement:
    properties:
      id: {type: string}
      text: {type: string}
    required: [id, text]
    type: object
  BlindTest:
    properties:
      id: {format: uuid, type: string}
      statements:
        items: {$ref: '#/components/schemas/BlindStatement'}
        type: array
    required: [id, statements]
    type: object
  BlindTestInputRequest:
    additionalProperties: false
    properties:
      chart_id: {format: uuid, type: string}
    required: [chart_id]
    type: object
  Brief:
    properties:
      text: {type: string}
    required: [text]
    type: object
  CastInputRequest:
    additionalProperties: false
    properties:
      birth_info: {$ref: '#/components/schemas/BirthInfoInputRequest'}
      options:
        allOf:
        - {$ref: '#/components/schemas/OptionsInputRequest'}
        nullable: true
    required: [birth_info]
    type: object
  CastResult:
    properties:
      calculation_duration_ms: {format: double, type: number}
      chart: {$ref: '#/components/schemas/ZiweiChart'}
      differences:
        items: {$ref: '#/components/schemas/Difference'}
        type: array
      markdown: {type: string}
      notes:
        items: {type: string}
        type: array
      status:
        enum: [success]
        type: string
    required: [calculation_duration_ms, chart, notes, status]
    type: object
  Census:
    properties:
      base_rate: {format: double, type: number}
      count: {type: integer}
      is_estimate: {type: boolean}
      total: {type: integer}
    required: [base_rate, count, is_estimate, total]
    type: object
  CensusInputRequest:
    additionalProperties: false
    properties:
      condition:
        additionalProperties: {}
        type: object
      options:
        allOf:
        - {$ref: '#/components/schemas/ConventionsInputRequest'}
        nullable: true
    required: [condition]
    type: object
  ChartEditInputRequest:
    additionalProperties: false
    properties:
      birth_info: {$ref: '#/components/schemas/BirthInfoInputRequest'}
      name: {maxLength: 100, minLength: 1, type: string}
      options:
        allOf:
        - {$ref: '#/components/schemas/OptionsInputRequest'}
        nullable: true
      time_source:
        enum: [recorded, recalled, rectified]
        type: string
    type: object
  ChartHit:
    properties:
      date: {format: date, type: string}
      hour_branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
    required: [date, hour_branch]
    type: object
  ChartRow:
    properties:
      chart_id_code: {type: string}
      created_at: {format: date-time, readOnly: true, type: string}
      id: {format: uuid, readOnly: true, type: string}
      name: {type: string}
      person_id: {format: uuid, type: string}
      time_source: {type: string}
    required: [chart_id_code, created_at, id, name, person_id, time_source]
    type: object
  ChartSaveInputRequest:
    additionalProperties: false
    properties:
      birth_info: {$ref: '#/components/schemas/BirthInfoInputRequest'}
      name: {maxLength: 100, minLength: 1, type: string}
      options:
        allOf:
        - {$ref: '#/components/schemas/OptionsInputRequest'}
        nullable: true
      person_id: {format: uuid, type: string}
      time_source:
        enum: [recorded, recalled, rectified]
        type: string
    type: object
  ChartSearchInputRequest:
    additionalProperties: false
    properties:
      condition:
        additionalProperties: {}
        type: object
      end: {maxLength: 40, minLength: 1, type: string}
      gender:
        enum: [male, female]
        type: string
      options:
        allOf:
        - {$ref: '#/components/schemas/ConventionsInputRequest'}
        nullable: true
      start: {maxLength: 40, minLength: 1, type: string}
    required: [condition, end, gender, start]
    type: object
  ChartSearchPage:
    properties:
      count: {type: integer}
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/ChartHit'}
        type: array
    required: [count, next, previous, results]
    type: object
  ChosenDay:
    properties:
      agreement:
        enum: [both, one, disputed, null]
        nullable: true
        type: string
      cautions:
        items: {type: string}
        type: array
      date: {format: date, type: string}
      day_deity: {$ref: '#/components/schemas/DayDeity'}
      day_pillar: {$ref: '#/components/schemas/Pillar'}
      directions: {$ref: '#/components/schemas/LuckyDirections'}
      good_hours:
        items: {$ref: '#/components/schemas/AlmanacHour'}
        type: array
      japanese:
        allOf:
        - {$ref: '#/components/schemas/JapaneseDay'}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      officer: {$ref: '#/components/schemas/Named'}
      reasons:
        items: {type: string}
        type: array
      ruleset: {type: string}
      verdicts:
        items: {$ref: '#/components/schemas/AlmanacVerdict'}
        type: array
      weekday:
        enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
        type: string
    required: [agreement, cautions, date, day_deity, day_pillar, directions, good_hours, japanese, lunar, lunar_calendar,
      officer, reasons, ruleset, verdicts, weekday]
    type: object
  CitedWork:
    properties:
      id: {type: string}
      locator: {type: string}
      work: {type: string}
    required: [id, locator, work]
    type: object
  Claim:
    properties:
      en: {type: string}
      ja: {type: string}
      vi: {type: string}
      zh: {type: string}
    required: [en, zh]
    type: object
  ClockCorrection:
    properties:
      id: {type: string}
      name: {type: string}
      seconds: {type: integer}
    required: [id, name, seconds]
    type: object
  ConventionsInput:
    properties:
      age_boundary:
        enum: [new_year, birthday]
        type: string
      algorithm_version:
        enum: [zhongzhou_modern, common, zhongzhou_1952, zhongzhou_1953]
        type: string
      brightness:
        enum: [zhongzhou, quanshu]
        type: string
      changsheng:
        enum: [by_direction, forward, earth_from_yin]
        type: string
      custom_transformations:
        additionalProperties:
          items:
            enum: [ZIWEI, TIANJI, TAIYANG, WUQU, TIANTONG, LIANZHENG, TIANFU, TAIYIN, TANLANG, JUMEN, TIANXIANG, TIANLIANG,
              QISHA, POJUN, ZUOFU, YOUBI, WENCHANG, WENQU, TIANKUI, TIANYUE, LUCUN, TIANMA, QINGYANG, TUOLUO, HUOXING, LINGXING,
              DIKONG, DIJIE, HONGLUAN, TIANXI, TIANXING, TIANYAO, XIANCHI, HUAGAI, SANTAI, BAZUO, ENGUANG, TIANGUI, LONGCHI,
              FENGGE, TAIFU, FENGGAO, TIANGUAN, TIANFU_FORTUNE, TIANCHU, TIANCAI, TIANSHOU, TIANWU, JIESHEN, NIANJIE, TIANDE,
              YUEDE, LONGDE, GUCHEN, GUASU, TIANKU, TIANXU, TIANKONG, JIEKONG, XUNKONG, JIELU, KONGWANG, POSUI, FEILIAN_GOSSIP,
              DAHAO, JIESHA, YINSHA, TIANYUE_ILLNESS, TIANSHANG, TIANSHI]
            type: string
          maxItems: 4
          minItems: 4
          type: array
        type: object
      flow_boundary:
        enum: [lunar, solar_terms]
        type: string
      huo_ling:
        enum: [year_and_hour, year_only]
        type: string
      kui_yue:
        enum: [xin_wu_yin, xin_yin_wu, geng_as_xin]
        type: string
      late_zi:
        enum: [same_day, next_day]
        type: string
      leap_month:
        enum: [split, own, next]
        type: string
      leap_month_days:
        enum: [restart, continue]
        type: string
      life_master:
        enum: [year_branch, life_palace]
        type: string
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      minor_stars:
        enum: [zhongzhou, common]
        type: string
      plate:
        enum: [heaven, earth, human]
        type: string
      shang_shi:
        enum: [swapped, fixed]
        type: string
      tianma:
        enum: [year, month]
        type: string
      time_basis:
        enum: [standard, clock, true_solar]
        type: string
      transformations:
        enum: [zhongzhou, common, quanshu, min, northern]
        type: string
      voids:
        enum: [principal_and_secondary, principal_only, jielu_kongwang]
        type: string
      year_boundary:
        enum: [new_year, lichun]
        type: string
    type: object
  ConventionsInputRequest:
    additionalProperties: false
    properties:
      age_boundary:
        enum: [new_year, birthday]
        type: string
      algorithm_version:
        enum: [zhongzhou_modern, common, zhongzhou_1952, zhongzhou_1953]
        type: string
      brightness:
        enum: [zhongzhou, quanshu]
        type: string
      changsheng:
        enum: [by_direction, forward, earth_from_yin]
        type: string
      custom_transformations:
        additionalProperties:
          items:
            enum: [ZIWEI, TIANJI, TAIYANG, WUQU, TIANTONG, LIANZHENG, TIANFU, TAIYIN, TANLANG, JUMEN, TIANXIANG, TIANLIANG,
              QISHA, POJUN, ZUOFU, YOUBI, WENCHANG, WENQU, TIANKUI, TIANYUE, LUCUN, TIANMA, QINGYANG, TUOLUO, HUOXING, LINGXING,
              DIKONG, DIJIE, HONGLUAN, TIANXI, TIANXING, TIANYAO, XIANCHI, HUAGAI, SANTAI, BAZUO, ENGUANG, TIANGUI, LONGCHI,
              FENGGE, TAIFU, FENGGAO, TIANGUAN, TIANFU_FORTUNE, TIANCHU, TIANCAI, TIANSHOU, TIANWU, JIESHEN, NIANJIE, TIANDE,
              YUEDE, LONGDE, GUCHEN, GUASU, TIANKU, TIANXU, TIANKONG, JIEKONG, XUNKONG, JIELU, KONGWANG, POSUI, FEILIAN_GOSSIP,
              DAHAO, JIESHA, YINSHA, TIANYUE_ILLNESS, TIANSHANG, TIANSHI]
            type: string
          maxItems: 4
          minItems: 4
          type: array
        type: object
      flow_boundary:
        enum: [lunar, solar_terms]
        type: string
      huo_ling:
        enum: [year_and_hour, year_only]
        type: string
      kui_yue:
        enum: [xin_wu_yin, xin_yin_wu, geng_as_xin]
        type: string
      late_zi:
        enum: [same_day, next_day]
        type: string
      leap_month:
        enum: [split, own, next]
        type: string
      leap_month_days:
        enum: [restart, continue]
        type: string
      life_master:
        enum: [year_branch, life_palace]
        type: string
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      minor_stars:
        enum: [zhongzhou, common]
        type: string
      plate:
        enum: [heaven, earth, human]
        type: string
      shang_shi:
        enum: [swapped, fixed]
        type: string
      tianma:
        enum: [year, month]
        type: string
      time_basis:
        enum: [standard, clock, true_solar]
        type: string
      transformations:
        enum: [zhongzhou, common, quanshu, min, northern]
        type: string
      voids:
        enum: [principal_and_secondary, principal_only, jielu_kongwang]
        type: string
      year_boundary:
        enum: [new_year, lichun]
        type: string
    type: object
  Conversion:
    properties:
      chinese: {$ref: '#/components/schemas/ConvertedDate'}
      date: {format: date, type: string}
      vietnamese: {$ref: '#/components/schemas/ConvertedDate'}
    required: [chinese, date, vietnamese]
    type: object
  ConvertedDate:
    properties:
      lunar: {$ref: '#/components/schemas/LunarDate'}
      month_length: {type: integer}
      year_pillar:
        allOf:
        - {$ref: '#/components/schemas/Pillar'}
    required: [lunar, month_length, year_pillar]
    type: object
  CountedEvaluation:
    properties:
      accuracy_summary: {$ref: '#/components/schemas/AccuracySummary'}
      id: {format: uuid, type: string}
      interpretation_id: {format: uuid, type: string}
      notes:
        items: {type: string}
        type: array
      processing_time_ms: {type: integer}
      rules_for_review:
        items: {$ref: '#/components/schemas/Recommendation'}
        type: array
      rules_updated: {type: integer}
      statistics_updates:
        items: {$ref: '#/components/schemas/StatisticsUpdate'}
        type: array
      status:
        enum: [success]
        type: string
    required: [accuracy_summary, id, interpretation_id, notes, processing_time_ms, rules_for_review, rules_updated, statistics_updates,
      status]
    type: object
  CurrentStatistics:
    properties:
      confidence_level:
        enum: [high, medium, low]
        type: string
      match_rate: {format: double, nullable: true, type: number}
      sample_size: {type: integer}
    required: [confidence_level, match_rate, sample_size]
    type: object
  DailyLuck:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      date: {format: date, type: string}
      flowing_stars:
        items: {$ref: '#/components/schemas/FlowingStar'}
        type: array
      four_transformations:
        items: {$ref: '#/components/schemas/TransformedStar'}
        type: array
      lunar: {$ref: '#/components/schemas/LunarDate'}
      palace_governing:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      palaces:
        additionalProperties:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: object
      patterns_active:
        items: {$ref: '#/components/schemas/ActivePattern'}
        type: array
      stars_involved:
        items: {$ref: '#/components/schemas/PlacedStar'}
        type: array
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
    required: [branch, date, flowing_stars, four_transformations, lunar, palace_governing, palaces, patterns_active, stars_involved,
      stem]
    type: object
  DayAdvice:
    properties:
      avoid:
        items: {$ref: '#/components/schemas/Named'}
        type: array
      source: {type: string}
      suitable:
        items: {$ref: '#/components/schemas/Named'}
        type: array
    required: [avoid, source, suitable]
    type: object
  DayClash:
    properties:
      animal: {$ref: '#/components/schemas/Named'}
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
    required: [animal, branch, stem]
    type: object
  DayDeity:
    properties:
      classification:
        enum: [hoang_dao, hac_dao]
        type: string
      evidence: {$ref: '#/components/schemas/DeityEvidence'}
      id:
        enum: [qinglong, mingtang, tianxing, zhuque, jinkui, tiande, baihu, yutang, tianlao, xuanwu, siming, gouchen]
        type: string
      name: {type: string}
      variants:
        items: {type: string}
        type: array
    required: [classification, evidence, id, name, variants]
    type: object
  DayNayin:
    properties:
      element:
        enum: [wood, fire, earth, metal, water]
        type: string
      id: {type: string}
      name: {type: string}
    required: [element, id, name]
    type: object
  DayRuleset:
    properties:
      calendar:
        enum: [chinese, vietnamese]
        type: string
      day_deity_meta: {$ref: '#/components/schemas/DeityEvidence'}
      day_deity_rule_set: {$ref: '#/components/schemas/DeityTable'}
      id: {type: string}
      is_offered: {type: boolean}
      month_basis:
        enum: [lunar, solar_term]
        type: string
      name: {type: string}
      own_hours: {type: boolean}
    required: [calendar, day_deity_meta, day_deity_rule_set, id, is_offered, month_basis, name, own_hours]
    type: object
  DayRulesets:
    properties:
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/DayRuleset'}
        type: array
    required: [next, previous, results]
    type: object
  DaySearchInputRequest:
    additionalProperties: false
    properties:
      auspicious_only: {default: false, type: boolean}
      avoid:
        items:
          enum: [yuepo, suipo, sili, sijue, sanniang, yanggong]
          type: string
        type: array
      birth_dates:
        items: {minLength: 1, type: string}
        maxItems: 20
        type: array
      birth_years:
        items: {maximum: 2100, minimum: 1899, type: integer}
        maxItems: 20
        type: array
      clients:
        items: {format: uuid, type: string}
        maxItems: 20
        type: array
      deities:
        items:
          enum: [qinglong, mingtang, tianxing, zhuque, jinkui, tiande, baihu, yutang, tianlao, xuanwu, siming, gouchen]
          type: string
        type: array
      end: {minLength: 1, type: string}
      officers:
        items:
          enum: [jian, chu, man, ping, ding, zhi, po, wei, cheng, shou, kai, bi]
          type: string
        type: array
      purpose:
        enum: [jiaqu, banyi, ruzhai, kaishi, anzang, nacai_betrothal, jiehunyin, chuxing, liquanjiaoyi, nacai_wealth, xiuzao,
          yingjian, shuzhushangliang, anchuang, potu, jisi, qifu, qiusi, ruxue, shangguan, furen, qiuyiliaobing, yanhui, jinrenkou,
          guandai, kaizhang, liquan, jiechu, muyu, titou, zhengrong, zhengshouzujia, caizhi, saosheyu, zaizhong, muyang, nachu,
          yunniang, jingluo, kaicang, susong, zhenci, liaomu, yuanhui, chengchuandushui, qizan, xiuzhichanshi, xiucangku,
          xiushiyuanqiang, buyuan, saixue, powuhuaiyuan, shangai, chuanjing, kaiqu, zhudifang, pingzhidaotu, anduiwei, guzhu,
          famu, buzhuo, tianlie, quyu, qingci, shien, tanen, xueyuan, xuguqiong, zhaoxian, juzhengzhi, linzheng, xuanzhengshi,
          buzhengshi, banzhao, shangce, shangbiaozhang, xiugongshi, shanchengguo, anfubianjing, xuanjiang, chushi, zhushibuyi,
          zhushibuji, dongtu, maifang, tiche]
        type: string
      ranked: {default: false, type: boolean}
      rokuyo:
        items:
          enum: [taian, shakko, sensho, tomobiki, senbu, butsumetsu]
          type: string
        type: array
      ruleset: {minLength: 1, nullable: true, type: string}
      start: {minLength: 1, type: string}
      weekdays:
        items:
          enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
          type: string
        type: array
    required: [end, start]
    type: object
  DaySummary:
    properties:
      date: {format: date, type: string}
      day_deity: {$ref: '#/components/schemas/DayDeity'}
      day_pillar: {$ref: '#/components/schemas/Pillar'}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      officer: {$ref: '#/components/schemas/Named'}
      ruleset: {type: string}
      weekday:
        enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
        type: string
    required: [date, day_deity, day_pillar, lunar, lunar_calendar, officer, ruleset, weekday]
    type: object
  DaysLeftOut:
    properties:
      days: {type: integer}
      id: {type: string}
      name: {type: string}
    required: [days, id, name]
    type: object
  DecadeLuck:
    properties:
      age_end: {type: integer}
      age_start: {type: integer}
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      decade_number: {type: integer}
      flowing_stars:
        items: {$ref: '#/components/schemas/FlowingStar'}
        type: array
      four_transformations:
        items: {$ref: '#/components/schemas/TransformedStar'}
        type: array
      palace_governing:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      palaces:
        additionalProperties:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: object
      patterns_active:
        items: {$ref: '#/components/schemas/ActivePattern'}
        type: array
      stars_involved:
        items: {$ref: '#/components/schemas/PlacedStar'}
        type: array
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
    required: [age_end, age_start, branch, decade_number, flowing_stars, four_transformations, palace_governing, palaces,
      patterns_active, stars_involved, stem]
    type: object
  DecisionInputRequest:
    additionalProperties: false
    properties:
      action:
        enum: [keep, relabel, revise, retire]
        type: string
      changes:
        additionalProperties: {}
        type: object
      consensus_label:
        enum: [consensus, disputed, minority_view]
        type: string
      note: {default: '', maxLength: 2000, type: string}
    required: [action]
    type: object
  Deity:
    properties:
      classification:
        enum: [hoang_dao, hac_dao]
        type: string
      id:
        enum: [qinglong, mingtang, tianxing, zhuque, jinkui, tiande, baihu, yutang, tianlao, xuanwu, siming, gouchen]
        type: string
      name: {type: string}
    required: [classification, id, name]
    type: object
  DeityEvidence:
    properties:
      method: {type: string}
      profile: {type: string}
      source_id: {type: string}
    required: [method, profile, source_id]
    type: object
  DeityTable:
    properties:
      cycle:
        items: {$ref: '#/components/schemas/Deity'}
        type: array
      month_group_start_by_chi:
        additionalProperties: {type: integer}
        type: object
    required: [cycle, month_group_start_by_chi]
    type: object
  Difference:
    properties:
      choice: {type: string}
      effects:
        items: {type: string}
        type: array
      switch:
        enum: [time_basis, lunar_calendar, late_zi, leap_month, year_boundary, plate, transformations, brightness, kui_yue,
          huo_ling, tianma, shang_shi, voids, minor_stars, life_master, changsheng, flow_boundary, age_boundary, leap_month_days]
        type: string
    required: [choice, effects, switch]
    type: object
  DimensionGroup:
    properties:
      dimension:
        enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
        type: string
      name: {type: string}
      rule_ids:
        items: {type: string}
        type: array
      segments:
        items: {$ref: '#/components/schemas/Segment'}
        type: array
      sentences:
        items: {$ref: '#/components/schemas/ToldSentence'}
        type: array
      summary: {type: string}
      tensions:
        items: {type: string}
        type: array
    required: [dimension, name, rule_ids, segments, sentences, summary, tensions]
    type: object
  EarlierVersion:
    properties:
      statistics: {$ref: '#/components/schemas/Statistics'}
      version: {type: integer}
    required: [statistics, version]
    type: object
  Error:
    properties:
      errors:
        items: {$ref: '#/components/schemas/Fault'}
        type: array
      type:
        enum: [validation_error, client_error, server_error]
        type: string
    required: [errors, type]
    type: object
  Evaluation:
    discriminator:
      mapping: {pending: '#/components/schemas/PendingEvaluation', success: '#/components/schemas/CountedEvaluation'}
      propertyName: status
    oneOf:
    - {$ref: '#/components/schemas/PendingEvaluation'}
    - {$ref: '#/components/schemas/CountedEvaluation'}
  EvaluationInputRequest:
    additionalProperties: false
    properties:
      evaluator_notes: {maxLength: 4000, type: string}
      interpretation_log: {$ref: '#/components/schemas/InterpretationLogInputRequest'}
      life_event_outcomes:
        items: {$ref: '#/components/schemas/LifeEventInputRequest'}
        maxItems: 200
        type: array
      user_feedback:
        allOf:
        - {$ref: '#/components/schemas/UserFeedbackInputRequest'}
        nullable: true
      verdicts:
        items: {$ref: '#/components/schemas/VerdictInputRequest'}
        maxItems: 2000
        type: array
    required: [interpretation_log]
    type: object
  Fault:
    properties:
      attr: {nullable: true, type: string}
      code: {type: string}
      detail: {type: string}
    required: [attr, code, detail]
    type: object
  Flight:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      star: {$ref: '#/components/schemas/Named'}
      transformation:
        enum: [lu, quan, ke, ji]
        type: string
    required: [branch, star, transformation]
    type: object
  FlowingStar:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      id: {type: string}
      name: {type: string}
    required: [branch, id, name]
    type: object
  FoundPattern:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      broken_by:
        items: {$ref: '#/components/schemas/PatternStar'}
        type: array
      id: {type: string}
      name: {type: string}
      school: {type: string}
      stars:
        items: {$ref: '#/components/schemas/PatternStar'}
        type: array
      state:
        enum: [formed, broken, relieved]
        type: string
      verdict:
        enum: [favourable, unfavourable, mixed]
        type: string
    required: [branch, broken_by, id, name, school, stars, state, verdict]
    type: object
  FourPillars:
    properties:
      day_pillar: {$ref: '#/components/schemas/Pillar'}
      hour_pillar: {$ref: '#/components/schemas/Pillar'}
      month_pillar: {$ref: '#/components/schemas/Pillar'}
      year_pillar: {$ref: '#/components/schemas/Pillar'}
    required: [day_pillar, hour_pillar, month_pillar, year_pillar]
    type: object
  HiddenStem:
    properties:
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      ten_god: {$ref: '#/components/schemas/Named'}
    required: [stem, ten_god]
    type: object
  InterpretationLogInputRequest:
    additionalProperties: false
    properties:
      chart_id: {maxLength: 100, minLength: 1, type: string}
      dimensions_covered:
        items:
          enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
          type: string
        maxItems: 100
        type: array
      generated_at: {maxLength: 100, minLength: 1, type: string}
      interpretation_id: {format: uuid, type: string}
      rules_used:
        items: {maxLength: 72, minLength: 1, type: string}
        maxItems: 2000
        type: array
    required: [interpretation_id]
    type: object
  JapaneseDay:
    properties:
      lucky_days:
        items: {$ref: '#/components/schemas/Named'}
        type: array
      rokuyo:
        allOf:
        - {$ref: '#/components/schemas/Named'}
    required: [lucky_days, rokuyo]
    type: object
  JudgedYear:
    properties:
      age: {type: integer}
      findings:
        items: {$ref: '#/components/schemas/AgeFinding'}
        type: array
      year: {type: integer}
    required: [age, findings, year]
    type: object
  KiBoard:
    properties:
      centre: {$ref: '#/components/schemas/KiStar'}
      end: {format: date-time, type: string}
      lucky:
        items:
          enum: [north, northeast, east, southeast, south, southwest, west, northwest, centre]
          type: string
        type: array
      pillar: {$ref: '#/components/schemas/Pillar'}
      sectors:
        items: {$ref: '#/components/schemas/KiSector'}
        type: array
      start: {format: date-time, type: string}
    required: [centre, end, lucky, pillar, sectors, start]
    type: object
  KiBoards:
    properties:
      day: {$ref: '#/components/schemas/KiBoard'}
      month: {$ref: '#/components/schemas/KiBoard'}
      year: {$ref: '#/components/schemas/KiBoard'}
    required: [day, month, year]
    type: object
  KiBoundary:
    properties:
      after: {$ref: '#/components/schemas/KiNumbers'}
      before: {$ref: '#/components/schemas/KiNumbers'}
      instant: {format: date-time, type: string}
      term: {$ref: '#/components/schemas/Named'}
    required: [after, before, instant, term]
    type: object
  KiDirections:
    properties:
      boundary:
        allOf:
        - {$ref: '#/components/schemas/KiBoundary'}
        nullable: true
      date: {format: date, type: string}
      getsumei: {$ref: '#/components/schemas/KiStar'}
      honmei: {$ref: '#/components/schemas/KiStar'}
      keisha:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      nichimei:
        allOf:
        - {$ref: '#/components/schemas/KiStar'}
        nullable: true
      notes:
        items: {type: string}
        type: array
      other_profile:
        allOf:
        - {$ref: '#/components/schemas/KiNumbers'}
        nullable: true
      plans:
        items: {$ref: '#/components/schemas/KiPlan'}
        type: array
      profile:
        enum: [standard, fixed_v1]
        type: string
      time: {nullable: true, type: string}
      timezone: {type: string}
      year: {type: integer}
    required: [boundary, date, getsumei, honmei, keisha, nichimei, notes, other_profile, plans, profile, time, timezone, year]
    type: object
  KiGoodDay:
    properties:
      date: {format: date, type: string}
      end: {format: date-time, nullable: true, type: string}
      start: {format: date-time, nullable: true, type: string}
    required: [date, end, start]
    type: object
  KiMonth:
    properties:
      board: {$ref: '#/components/schemas/KiBoard'}
      ways:
        items: {$ref: '#/components/schemas/KiWay'}
        type: array
    required: [board, ways]
    type: object
  KiNatal:
    properties:
      boundary:
        allOf:
        - {$ref: '#/components/schemas/KiBoundary'}
        nullable: true
      date: {format: date, type: string}
      getsumei: {$ref: '#/components/schemas/KiStar'}
      honmei: {$ref: '#/components/schemas/KiStar'}
      keisha:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      nichimei:
        allOf:
        - {$ref: '#/components/schemas/KiStar'}
        nullable: true
      notes:
        items: {type: string}
        type: array
      other_profile:
        allOf:
        - {$ref: '#/components/schemas/KiNumbers'}
        nullable: true
      profile:
        enum: [standard, fixed_v1]
        type: string
      time: {nullable: true, type: string}
      timezone: {type: string}
      year: {type: integer}
    required: [boundary, date, getsumei, honmei, keisha, nichimei, notes, other_profile, profile, time, timezone, year]
    type: object
  KiNumbers:
    properties:
      getsumei: {$ref: '#/components/schemas/KiStar'}
      honmei: {$ref: '#/components/schemas/KiStar'}
      keisha:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      nichimei:
        allOf:
        - {$ref: '#/components/schemas/KiStar'}
        nullable: true
      profile:
        enum: [standard, fixed_v1]
        type: string
      year: {type: integer}
    required: [getsumei, honmei, keisha, nichimei, profile, year]
    type: object
  KiOutlook:
    properties:
      at: {format: date-time, type: string}
      boards: {$ref: '#/components/schemas/KiBoards'}
      honmei:
        allOf:
        - {$ref: '#/components/schemas/KiStar'}
        nullable: true
      lucky_for_move:
        items:
          enum: [north, northeast, east, southeast, south, southwest, west, northwest, centre]
          type: string
        type: array
      lucky_on_all:
        items:
          enum: [north, northeast, east, southeast, south, southwest, west, northwest, centre]
          type: string
        type: array
      notes:
        items: {type: string}
        type: array
      timezone: {type: string}
    required: [at, boards, honmei, lucky_for_move, lucky_on_all, notes, timezone]
    type: object
  KiPlan:
    properties:
      born: {nullable: true, type: string}
      getsumei:
        allOf:
        - {$ref: '#/components/schemas/KiStar'}
        nullable: true
      honmei: {$ref: '#/components/schemas/KiStar'}
      journey:
        enum: [move, trip]
        type: string
      months:
        items: {$ref: '#/components/schemas/KiMonth'}
        type: array
      timezone: {type: string}
      year_board: {$ref: '#/components/schemas/KiBoard'}
    required: [born, getsumei, honmei, journey, months, timezone, year_board]
    type: object
  KiSector:
    properties:
      afflictions:
        items: {$ref: '#/components/schemas/Named'}
        type: array
      direction:
        enum: [north, northeast, east, southeast, south, southwest, west, northwest, centre]
        type: string
      is_lucky: {type: boolean}
      palace: {$ref: '#/components/schemas/Named'}
      star: {$ref: '#/components/schemas/KiStar'}
    required: [afflictions, direction, is_lucky, palace, star]
    type: object
  KiStar:
    properties:
      element:
        enum: [wood, fire, earth, metal, water]
        type: string
      id: {type: string}
      name: {type: string}
      number: {maximum: 9, minimum: 1, type: integer}
    required: [element, id, name, number]
    type: object
  KiWay:
    properties:
      days:
        items: {$ref: '#/components/schemas/KiGoodDay'}
        type: array
      direction:
        enum: [north, northeast, east, southeast, south, southwest, west, northwest, centre]
        type: string
    required: [days, direction]
    type: object
  LayerPassage:
    properties:
      layer: {type: string}
      name: {type: string}
      rule_ids:
        items: {type: string}
        type: array
      sentences:
        items: {$ref: '#/components/schemas/ToldSentence'}
        type: array
      text: {type: string}
    required: [layer, name, rule_ids, sentences, text]
    type: object
  LifeEventInputRequest:
    additionalProperties: false
    properties:
      date_occurred: {maxLength: 40, minLength: 1, type: string}
      description: {maxLength: 4000, type: string}
      dimension:
        enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
        type: string
      event_type:
        enum: [career_change, relationship_change, health_event, financial_change, other]
        type: string
      id: {maxLength: 64, minLength: 1, type: string}
      severity:
        enum: [minor, moderate, major]
        type: string
      topic:
        enum: [marriage, relationship_strain, children, job_change, promotion, business, income, loss, home, abroad, exams,
          health, parents, disputes]
        type: string
      valence:
        enum: [favourable, unfavourable, neutral]
        type: string
    required: [date_occurred, event_type]
    type: object
  Lift:
    properties:
      control_answers: {type: integer}
      interval:
        items: {format: double, nullable: true, type: number}
        type: array
      own_answers: {type: integer}
      supported: {type: boolean}
      value: {format: double, nullable: true, type: number}
    required: [control_answers, interval, own_answers, supported, value]
    type: object
  LocationInput:
    properties:
      city: {maxLength: 100, nullable: true, type: string}
      country: {maxLength: 100, nullable: true, type: string}
      latitude: {format: double, maximum: 90, minimum: -90, nullable: true, type: number}
      longitude: {format: double, maximum: 180, minimum: -180, nullable: true, type: number}
      timezone: {maxLength: 60, nullable: true, type: string}
    type: object
  LocationInputRequest:
    additionalProperties: false
    properties:
      city: {maxLength: 100, nullable: true, type: string}
      country: {maxLength: 100, nullable: true, type: string}
      latitude: {format: double, maximum: 90, minimum: -90, nullable: true, type: number}
      longitude: {format: double, maximum: 180, minimum: -180, nullable: true, type: number}
      timezone: {maxLength: 60, nullable: true, type: string}
    type: object
  LuckAt:
    properties:
      age: {type: integer}
      annual: {$ref: '#/components/schemas/AnnualLuck'}
      daily: {$ref: '#/components/schemas/LuckPeriod'}
      decade: {$ref: '#/components/schemas/DecadeLuck'}
      hourly: {$ref: '#/components/schemas/LuckPeriod'}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      minor: {$ref: '#/components/schemas/LuckPeriod'}
      monthly: {$ref: '#/components/schemas/MonthlyLuck'}
    required: [age, annual, daily, decade, hourly, lunar, minor, monthly]
    type: object
  LuckPeriod:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      flowing_stars:
        items: {$ref: '#/components/schemas/FlowingStar'}
        type: array
      four_transformations:
        items: {$ref: '#/components/schemas/TransformedStar'}
        type: array
      palace_governing:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      palaces:
        additionalProperties:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: object
      patterns_active:
        items: {$ref: '#/components/schemas/ActivePattern'}
        type: array
      stars_involved:
        items: {$ref: '#/components/schemas/PlacedStar'}
        type: array
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
    required: [branch, flowing_stars, four_transformations, palace_governing, palaces, patterns_active, stars_involved, stem]
    type: object
  LuckPillar:
    properties:
      age: {type: integer}
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      changsheng:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      hidden_stems:
        items: {$ref: '#/components/schemas/HiddenStem'}
        type: array
      is_void: {type: boolean}
      nayin: {$ref: '#/components/schemas/Named'}
      start_date: {format: date, type: string}
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      ten_god: {$ref: '#/components/schemas/Named'}
      void:
        items:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: array
    required: [age, branch, changsheng, hidden_stems, is_void, nayin, start_date, stem, ten_god, void]
    type: object
  LuckyDirections:
    properties:
      caishen:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      fushen:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      xishen:
        allOf:
        - {$ref: '#/components/schemas/Named'}
    required: [caishen, fushen, xishen]
    type: object
  LunarDate:
    properties:
      day: {type: integer}
      leap: {type: boolean}
      month: {type: integer}
      year: {type: integer}
    required: [day, leap, month, year]
    type: object
  Meeting:
    properties:
      branch: {type: string}
      id: {type: string}
      layers:
        items: {type: string}
        type: array
      name: {type: string}
    required: [branch, id, layers, name]
    type: object
  MonthlyLuck:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      flowing_stars:
        items: {$ref: '#/components/schemas/FlowingStar'}
        type: array
      four_transformations:
        items: {$ref: '#/components/schemas/TransformedStar'}
        type: array
      lunar: {$ref: '#/components/schemas/LunarDate'}
      month: {type: integer}
      palace_governing:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      palaces:
        additionalProperties:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: object
      patterns_active:
        items: {$ref: '#/components/schemas/ActivePattern'}
        type: array
      stars_involved:
        items: {$ref: '#/components/schemas/PlacedStar'}
        type: array
      start_date: {format: date, type: string}
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      year: {type: integer}
    required: [branch, flowing_stars, four_transformations, month, palace_governing, palaces, patterns_active, stars_involved,
      stem, year]
    type: object
  Named:
    properties:
      id: {type: string}
      name: {type: string}
    required: [id, name]
    type: object
  OptionsInputRequest:
    additionalProperties: false
    properties:
      age_boundary:
        enum: [new_year, birthday]
        type: string
      algorithm_version:
        enum: [zhongzhou_modern, common, zhongzhou_1952, zhongzhou_1953]
        type: string
      annual_luck_years: {maximum: 120, minimum: 1, type: integer}
      at: {minLength: 1, type: string}
      brightness:
        enum: [zhongzhou, quanshu]
        type: string
      changsheng:
        enum: [by_direction, forward, earth_from_yin]
        type: string
      custom_transformations:
        additionalProperties:
          items:
            enum: [ZIWEI, TIANJI, TAIYANG, WUQU, TIANTONG, LIANZHENG, TIANFU, TAIYIN, TANLANG, JUMEN, TIANXIANG, TIANLIANG,
              QISHA, POJUN, ZUOFU, YOUBI, WENCHANG, WENQU, TIANKUI, TIANYUE, LUCUN, TIANMA, QINGYANG, TUOLUO, HUOXING, LINGXING,
              DIKONG, DIJIE, HONGLUAN, TIANXI, TIANXING, TIANYAO, XIANCHI, HUAGAI, SANTAI, BAZUO, ENGUANG, TIANGUI, LONGCHI,
              FENGGE, TAIFU, FENGGAO, TIANGUAN, TIANFU_FORTUNE, TIANCHU, TIANCAI, TIANSHOU, TIANWU, JIESHEN, NIANJIE, TIANDE,
              YUEDE, LONGDE, GUCHEN, GUASU, TIANKU, TIANXU, TIANKONG, JIEKONG, XUNKONG, JIELU, KONGWANG, POSUI, FEILIAN_GOSSIP,
              DAHAO, JIESHA, YINSHA, TIANYUE_ILLNESS, TIANSHANG, TIANSHI]
            type: string
          maxItems: 4
          minItems: 4
          type: array
        type: object
      decade_luck_years: {maximum: 12, minimum: 1, type: integer}
      flow_boundary:
        enum: [lunar, solar_terms]
        type: string
      huo_ling:
        enum: [year_and_hour, year_only]
        type: string
      include_annual_luck: {type: boolean}
      include_bazi: {type: boolean}
      include_daily_luck: {type: boolean}
      include_decade_luck: {type: boolean}
      include_differences: {type: boolean}
      include_markdown: {type: boolean}
      include_monthly_luck: {type: boolean}
      kui_yue:
        enum: [xin_wu_yin, xin_yin_wu, geng_as_xin]
        type: string
      late_zi:
        enum: [same_day, next_day]
        type: string
      leap_month:
        enum: [split, own, next]
        type: string
      leap_month_days:
        enum: [restart, continue]
        type: string
      life_master:
        enum: [year_branch, life_palace]
        type: string
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      minor_stars:
        enum: [zhongzhou, common]
        type: string
      plate:
        enum: [heaven, earth, human]
        type: string
      shang_shi:
        enum: [swapped, fixed]
        type: string
      tianma:
        enum: [year, month]
        type: string
      time_basis:
        enum: [standard, clock, true_solar]
        type: string
      transformations:
        enum: [zhongzhou, common, quanshu, min, northern]
        type: string
      voids:
        enum: [principal_and_secondary, principal_only, jielu_kongwang]
        type: string
      year_boundary:
        enum: [new_year, lichun]
        type: string
    type: object
  PaginatedAxisInputList:
    properties:
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/AxisInput'}
        type: array
    required: [results]
    type: object
  PaginatedChartRowList:
    properties:
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/ChartRow'}
        type: array
    required: [results]
    type: object
  PaginatedReviewList:
    properties:
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/Review'}
        type: array
    required: [results]
    type: object
  PaginatedRuleList:
    properties:
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/Rule'}
        type: array
    required: [results]
    type: object
  PaginatedSourceList:
    properties:
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/Source'}
        type: array
    required: [results]
    type: object
  Participant:
    properties:
      birth_date: {format: date, nullable: true, type: string}
      birth_years:
        items: {type: integer}
        type: array
      day_pillar:
        allOf:
        - {$ref: '#/components/schemas/Pillar'}
        nullable: true
      name: {nullable: true, type: string}
      years:
        items: {$ref: '#/components/schemas/JudgedYear'}
        type: array
    required: [birth_date, birth_years, day_pillar, name, years]
    type: object
  Passage:
    properties:
      rule_ids:
        items: {type: string}
        type: array
      sentences:
        items: {$ref: '#/components/schemas/ToldSentence'}
        type: array
      text: {type: string}
    required: [rule_ids, sentences, text]
    type: object
  PatchedChartEditInputRequest:
    additionalProperties: false
    properties:
      birth_info: {$ref: '#/components/schemas/BirthInfoInputRequest'}
      name: {maxLength: 100, minLength: 1, type: string}
      options:
        allOf:
        - {$ref: '#/components/schemas/OptionsInputRequest'}
        nullable: true
      time_source:
        enum: [recorded, recalled, rectified]
        type: string
    type: object
  PatchedRuleInputRequest:
    additionalProperties: false
    properties:
      claim: {$ref: '#/components/schemas/SentenceInputRequest'}
      condition:
        additionalProperties: {}
        type: object
      conflicts_with:
        items: {maxLength: 72, minLength: 1, type: string}
        maxItems: 100
        type: array
      consensus_label:
        default: consensus
        enum: [consensus, disputed, minority_view]
        type: string
      description: {default: '', maxLength: 4000, type: string}
      dimension_tags:
        items:
          enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
          type: string
        maxItems: 10
        minItems: 1
        type: array
      id: {maxLength: 72, minLength: 1, pattern: '^[A-Za-z0-9_-]+$', type: string}
      interpretation: {$ref: '#/components/schemas/RuleTextInputRequest'}
      is_active: {type: boolean}
      is_rewording: {default: false, type: boolean}
      keywords:
        items: {maxLength: 40, minLength: 1, type: string}
        maxItems: 30
        type: array
      model_written: {type: boolean}
      own_condition:
        additionalProperties: {}
        nullable: true
        type: object
      predicts:
        allOf:
        - {$ref: '#/components/schemas/PredictionInputRequest'}
        nullable: true
      reason: {default: '', maxLength: 500, type: string}
      refines: {maxLength: 72, minLength: 1, nullable: true, type: string}
      related_rule_ids:
        items: {maxLength: 72, minLength: 1, type: string}
        maxItems: 100
        type: array
      requires_human_review: {default: false, type: boolean}
      revision: {type: integer}
      school: {maxLength: 40, minLength: 1, type: string}
      scope:
        enum: [base, decade, annual, monthly]
        type: string
      source_language:
        default: zh
        enum: [zh, en, ja, vi]
        type: string
      source_refs:
        items: {$ref: '#/components/schemas/SourceRefInputRequest'}
        maxItems: 20
        type: array
      stances:
        additionalProperties:
          enum: [1, -1]
          type: integer
        type: object
      state:
        enum: [draft, in_review, active, retired]
        type: string
      supersedes:
        items: {maxLength: 72, minLength: 1, type: string}
        maxItems: 100
        type: array
      text_mode:
        default: continues
        enum: [continues, replaces]
        type: string
      title: {default: '', maxLength: 200, type: string}
      title_en: {default: '', maxLength: 200, type: string}
      title_ja: {default: '', maxLength: 200, type: string}
      title_vi: {default: '', maxLength: 200, type: string}
      topics:
        additionalProperties:
          enum: [1, -1]
          type: integer
        type: object
      valence:
        default: neutral
        enum: [favourable, unfavourable, mixed, neutral]
        type: string
      visibility:
        enum: [private, members, public]
        type: string
    type: object
  PatchedSourceInputRequest:
    additionalProperties: false
    properties:
      author: {maxLength: 100, type: string}
      id: {maxLength: 64, minLength: 1, pattern: '^[A-Za-z0-9_-]+$', type: string}
      note: {maxLength: 2000, type: string}
      type:
        enum: [book, teacher, web, summary]
        type: string
      url:
        oneOf:
        - {format: uri, maxLength: 500, type: string}
        - {maxLength: 0, type: string}
      visibility:
        enum: [private, members, public]
        type: string
      work: {maxLength: 200, minLength: 1, type: string}
      work_en: {maxLength: 200, type: string}
      year: {maximum: 32767, minimum: 0, nullable: true, type: integer}
    type: object
  PatternStar:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      id: {type: string}
      layer:
        enum: [natal, decade, minor, annual, monthly, daily, hourly]
        type: string
      name: {type: string}
      transformation:
        enum: [lu, quan, ke, ji, null]
        nullable: true
        type: string
    required: [branch, id, layer, name, transformation]
    type: object
  PendingEvaluation:
    properties:
      id: {format: uuid, type: string}
      status:
        enum: [pending]
        type: string
    required: [id, status]
    type: object
  PeriodPassage:
    properties:
      band:
        enum: [supported, mixed, strained, quiet]
        type: string
      end: {format: date, type: string}
      layer: {type: string}
      meetings:
        items: {$ref: '#/components/schemas/Meeting'}
        type: array
      name: {type: string}
      palace:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      rule_ids:
        items: {type: string}
        type: array
      sentences:
        items: {$ref: '#/components/schemas/ToldSentence'}
        type: array
      start: {format: date, type: string}
      strain: {type: integer}
      support: {type: integer}
      text: {type: string}
    required: [band, end, layer, meetings, name, palace, rule_ids, sentences, start, strain, support, text]
    type: object
  Pillar:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
    required: [branch, stem]
    type: object
  Pillars:
    properties:
      gan_zhi: {$ref: '#/components/schemas/FourPillars'}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      notes:
        items: {type: string}
        type: array
      time_basis:
        enum: [standard, clock, true_solar]
        type: string
      timezone: {type: string}
    required: [gan_zhi, lunar, lunar_calendar, notes, time_basis, timezone]
    type: object
  Place:
    properties:
      country: {type: string}
      label: {type: string}
      latitude: {format: double, type: number}
      longitude: {format: double, type: number}
      timezone: {type: string}
    required: [country, label, latitude, longitude, timezone]
    type: object
  PlacedStar:
    properties:
      brightness:
        enum: [廟, 旺, 得, 地, 利, 平, 閒, 不, 陷, null]
        nullable: true
        type: string
      id: {type: string}
      kind:
        enum: [major, lucky, malefic, minor]
        type: string
      name: {type: string}
      transformation:
        enum: [lu, quan, ke, ji, null]
        nullable: true
        type: string
    required: [brightness, id, kind, name, transformation]
    type: object
  Places:
    properties:
      credit: {type: string}
      next: {nullable: true, type: string}
      previous: {nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/Place'}
        type: array
    required: [credit, next, previous, results]
    type: object
  Pooled:
    properties:
      interval:
        items: {format: double, type: number}
        nullable: true
        type: array
      lift:
        allOf:
        - {$ref: '#/components/schemas/PooledLift'}
        nullable: true
      match_rate: {format: double, nullable: true, type: number}
      people_tested: {type: integer}
      raters: {type: integer}
      sample_size: {type: integer}
    required: [interval, lift, match_rate, people_tested, raters, sample_size]
    type: object
  PooledGroup:
    properties:
      id: {type: string}
      interval:
        items: {format: double, type: number}
        nullable: true
        type: array
      lift:
        allOf:
        - {$ref: '#/components/schemas/PooledLift'}
        nullable: true
      match_rate: {format: double, nullable: true, type: number}
      name: {type: string}
      people_tested: {type: integer}
      raters: {type: integer}
      sample_size: {type: integer}
    required: [id, interval, lift, match_rate, name, people_tested, raters, sample_size]
    type: object
  PooledLift:
    properties:
      control_rate: {format: double, type: number}
      interval:
        items: {format: double, type: number}
        nullable: true
        type: array
      own_rate: {format: double, type: number}
      value: {format: double, type: number}
    required: [control_rate, interval, own_rate, value]
    type: object
  Prediction:
    properties:
      event_type:
        enum: [career_change, relationship_change, health_event, financial_change, other]
        type: string
      valence:
        enum: [favourable, unfavourable, neutral, null]
        nullable: true
        type: string
    required: [event_type, valence]
    type: object
  PredictionInputRequest:
    additionalProperties: false
    properties:
      event_type:
        enum: [career_change, relationship_change, health_event, financial_change, other]
        type: string
      valence:
        enum: [favourable, unfavourable, neutral, null]
        nullable: true
        type: string
    required: [event_type]
    type: object
  PurposeVerdicts:
    properties:
      id: {type: string}
      name: {type: string}
      verdicts:
        items: {$ref: '#/components/schemas/AlmanacVerdict'}
        type: array
    required: [id, name, verdicts]
    type: object
  QimenAnswer:
    properties:
      asker: {$ref: '#/components/schemas/QimenSignificator'}
      chart_marks:
        items: {$ref: '#/components/schemas/QimenMark'}
        type: array
      comparisons:
        items: {$ref: '#/components/schemas/QimenComparison'}
        type: array
      id: {type: string}
      matters:
        items: {$ref: '#/components/schemas/QimenSignificator'}
        type: array
      model_written: {type: boolean}
      name: {type: string}
      others:
        items: {$ref: '#/components/schemas/QimenSignificator'}
        type: array
      remarks:
        items: {$ref: '#/components/schemas/QimenRemark'}
        type: array
      sources:
        items: {type: string}
        type: array
    required: [asker, chart_marks, comparisons, id, matters, model_written, name, others, remarks, sources]
    type: object
  QimenChart:
    properties:
      an_gan_rule:
        enum: [zhishi, door]
        type: string
      day_void:
        items:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: array
      day_xun_shou: {$ref: '#/components/schemas/Pillar'}
      dun:
        enum: [yang, yin]
        type: string
      fu_tou: {$ref: '#/components/schemas/Pillar'}
      gan_zhi: {$ref: '#/components/schemas/FourPillars'}
      hidden_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      horse:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      ju: {type: integer}
      ju_term:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      local_time: {type: string}
      longitude: {format: double, nullable: true, type: number}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      method:
        enum: [chaibu, maoshan, zhirun]
        type: string
      nian_ming:
        allOf:
        - {$ref: '#/components/schemas/QimenSignificator'}
        nullable: true
      notes:
        items: {type: string}
        type: array
      other_methods:
        items: {$ref: '#/components/schemas/QimenJu'}
        type: array
      palaces:
        items: {$ref: '#/components/schemas/QimenPalace'}
        type: array
      pan_type:
        enum: [hour, day, year]
        type: string
      patterns:
        items: {$ref: '#/components/schemas/QimenPattern'}
        type: array
      plate:
        enum: [rotating, flying]
        type: string
      question:
        allOf:
        - {$ref: '#/components/schemas/QimenAnswer'}
        nullable: true
      solar_term: {$ref: '#/components/schemas/Named'}
      solar_term_start: {format: date-time, type: string}
      time: {format: date-time, type: string}
      time_basis:
        enum: [standard, clock, true_solar]
        type: string
      timezone: {type: string}
      timing:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      void:
        items:
          enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
          type: string
        type: array
      xun_shou: {$ref: '#/components/schemas/Pillar'}
      yuan:
        enum: [upper, middle, lower]
        type: string
      zhifu: {$ref: '#/components/schemas/Named'}
      zhishi: {$ref: '#/components/schemas/Named'}
    required: [an_gan_rule, day_void, day_xun_shou, dun, fu_tou, gan_zhi, hidden_stem, horse, ju, ju_term, local_time, longitude,
      lunar, lunar_calendar, method, nian_ming, notes, other_methods, palaces, pan_type, patterns, plate, question, solar_term,
      solar_term_start, time, time_basis, timezone, timing, void, xun_shou, yuan, zhifu, zhishi]
    type: object
  QimenComparison:
    properties:
      one: {type: string}
      other: {type: string}
      remark:
        allOf:
        - {$ref: '#/components/schemas/QimenRemark'}
        nullable: true
      standing:
        enum: [alike, feeds, overcomes, is_overcome, is_fed]
        type: string
      text: {type: string}
    required: [one, other, remark, standing, text]
    type: object
  QimenHit:
    properties:
      dun:
        enum: [yang, yin]
        type: string
      end: {format: date-time, type: string}
      hour_pillar: {$ref: '#/components/schemas/Pillar'}
      ju: {type: integer}
      palaces:
        items: {$ref: '#/components/schemas/QimenHitPalace'}
        type: array
      patterns:
        items: {$ref: '#/components/schemas/QimenPattern'}
        type: array
      rank: {nullable: true, type: integer}
      reasons:
        items: {$ref: '#/components/schemas/QimenReason'}
        type: array
      sources:
        items: {type: string}
        type: array
      start: {format: date-time, type: string}
    required: [dun, end, hour_pillar, ju, palaces, patterns, rank, reasons, sources, start]
    type: object
  QimenHitPalace:
    properties:
      direction:
        enum: [north, northeast, east, southeast, south, southwest, west, northwest, centre]
        type: string
      door:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      earth_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      god:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      has_horse: {type: boolean}
      heaven_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui, null]
        nullable: true
        type: string
      is_void: {type: boolean}
      lodged:
        allOf:
        - {$ref: '#/components/schemas/QimenLodger'}
        nullable: true
      lodged_earth_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui, null]
        nullable: true
        type: string
      number: {type: integer}
      star:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
    required: [direction, door, earth_stem, god, has_horse, heaven_stem, is_void, lodged, lodged_earth_stem, number, star]
    type: object
  QimenJu:
    properties:
      dun:
        enum: [yang, yin]
        type: string
      ju: {type: integer}
      ju_term:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      method:
        enum: [chaibu, maoshan, zhirun]
        type: string
      timing:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      yuan:
        enum: [upper, middle, lower]
        type: string
    required: [dun, ju, ju_term, method, timing, yuan]
    type: object
  QimenLodger:
    properties:
      heaven_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      star: {$ref: '#/components/schemas/Named'}
    required: [heaven_stem, star]
    type: object
  QimenMark:
    properties:
      id: {type: string}
      meaning: {type: string}
      name: {type: string}
      outlook:
        enum: [favourable, mixed, unfavourable, null]
        nullable: true
        type: string
      source: {nullable: true, type: string}
    required: [id, meaning, name, outlook, source]
    type: object
  QimenPalace:
    properties:
      an_gan:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui, null]
        nullable: true
        type: string
      direction:
        enum: [north, northeast, east, southeast, south, southwest, west, northwest, centre]
        type: string
      door:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      earth_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
      god:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      has_horse: {type: boolean}
      heaven_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui, null]
        nullable: true
        type: string
      is_void: {type: boolean}
      lodged:
        allOf:
        - {$ref: '#/components/schemas/QimenLodger'}
        nullable: true
      lodged_earth_stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui, null]
        nullable: true
        type: string
      number: {type: integer}
      star:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      strength:
        allOf:
        - {$ref: '#/components/schemas/QimenStrength'}
    required: [an_gan, direction, door, earth_stem, god, has_horse, heaven_stem, is_void, lodged, lodged_earth_stem, number,
      star, strength]
    type: object
  QimenPattern:
    properties:
      auspicious: {type: boolean}
      id: {type: string}
      name: {type: string}
      palace: {nullable: true, type: integer}
    required: [auspicious, id, name, palace]
    type: object
  QimenReason:
    properties:
      auspicious: {type: boolean}
      id: {type: string}
      text: {type: string}
    required: [auspicious, id, text]
    type: object
  QimenRemark:
    properties:
      meaning: {type: string}
      outlook:
        enum: [favourable, mixed, unfavourable, null]
        nullable: true
        type: string
      source: {nullable: true, type: string}
    required: [meaning, outlook, source]
    type: object
  QimenSignificator:
    properties:
      direction:
        enum: [north, northeast, east, southeast, south, southwest, west, northwest, centre]
        type: string
      element:
        enum: [wood, fire, earth, metal, water]
        type: string
      marks:
        items: {$ref: '#/components/schemas/QimenMark'}
        type: array
      palace: {type: integer}
      role: {$ref: '#/components/schemas/Named'}
      stands_for:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      strength:
        allOf:
        - {$ref: '#/components/schemas/QimenVigour'}
        nullable: true
      symbol:
        allOf:
        - {$ref: '#/components/schemas/Named'}
    required: [direction, element, marks, palace, role, stands_for, strength, symbol]
    type: object
  QimenStrength:
    properties:
      doors:
        items: {$ref: '#/components/schemas/QimenVigour'}
        type: array
      earth_stems:
        items: {$ref: '#/components/schemas/QimenVigour'}
        type: array
      heaven_stems:
        items: {$ref: '#/components/schemas/QimenVigour'}
        type: array
      stars:
        items: {$ref: '#/components/schemas/QimenVigour'}
        type: array
    required: [doors, earth_stems, heaven_stems, stars]
    type: object
  QimenTimes:
    properties:
      count: {type: integer}
      next: {format: uri, nullable: true, type: string}
      previous: {format: uri, nullable: true, type: string}
      results:
        items: {$ref: '#/components/schemas/QimenHit'}
        type: array
    required: [count, next, previous, results]
    type: object
  QimenVigour:
    properties:
      in_month:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      in_palace:
        allOf:
        - {$ref: '#/components/schemas/Named'}
      stages:
        items: {$ref: '#/components/schemas/Named'}
        type: array
      symbol: {$ref: '#/components/schemas/Named'}
    required: [in_month, in_palace, stages, symbol]
    type: object
  ReadingAnswer:
    properties:
      reasons:
        items: {$ref: '#/components/schemas/LayerPassage'}
        type: array
      rule_ids:
        items: {type: string}
        type: array
      text: {type: string}
      topic:
        enum: [marriage, relationship_strain, children, job_change, promotion, business, income, loss, home, abroad, exams,
          health, parents, disputes, null]
        nullable: true
        type: string
      verdict: {$ref: '#/components/schemas/Passage'}
      years:
        items: {type: integer}
        type: array
    required: [reasons, rule_ids, text, topic, verdict, years]
    type: object
  ReadingInputRequest:
    additionalProperties: false
    properties:
      birth_chart: {$ref: '#/components/schemas/BirthChartInputRequest'}
      birth_info: {$ref: '#/components/schemas/BirthInfoInputRequest'}
      chart_id: {format: uuid, type: string}
      current_age: {maximum: 120, minimum: 1, nullable: true, type: integer}
      focus_dimensions:
        items:
          enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
          type: string
        maxItems: 10
        type: array
      life_stage:
        enum: [childhood, youth, young_adult, middle_age, senior, null]
        nullable: true
        type: string
      options:
        allOf:
        - {$ref: '#/components/schemas/ReadingOptionsInputRequest'}
        nullable: true
      query_text: {maxLength: 500, nullable: true, type: string}
      target_date: {maxLength: 60, minLength: 1, type: string}
      topic:
        enum: [marriage, relationship_strain, children, job_change, promotion, business, income, loss, home, abroad, exams,
          health, parents, disputes, null]
        nullable: true
        type: string
      years:
        items: {type: integer}
        maxItems: 30
        type: array
    type: object
  ReadingOptionsInputRequest:
    additionalProperties: false
    properties:
      age_boundary:
        enum: [new_year, birthday]
        type: string
      algorithm_version:
        enum: [zhongzhou_modern, common, zhongzhou_1952, zhongzhou_1953]
        type: string
      annual_luck_years: {maximum: 120, minimum: 1, type: integer}
      at: {minLength: 1, type: string}
      brightness:
        enum: [zhongzhou, quanshu]
        type: string
      changsheng:
        enum: [by_direction, forward, earth_from_yin]
        type: string
      custom_transformations:
        additionalProperties:
          items:
            enum: [ZIWEI, TIANJI, TAIYANG, WUQU, TIANTONG, LIANZHENG, TIANFU, TAIYIN, TANLANG, JUMEN, TIANXIANG, TIANLIANG,
              QISHA, POJUN, ZUOFU, YOUBI, WENCHANG, WENQU, TIANKUI, TIANYUE, LUCUN, TIANMA, QINGYANG, TUOLUO, HUOXING, LINGXING,
              DIKONG, DIJIE, HONGLUAN, TIANXI, TIANXING, TIANYAO, XIANCHI, HUAGAI, SANTAI, BAZUO, ENGUANG, TIANGUI, LONGCHI,
              FENGGE, TAIFU, FENGGAO, TIANGUAN, TIANFU_FORTUNE, TIANCHU, TIANCAI, TIANSHOU, TIANWU, JIESHEN, NIANJIE, TIANDE,
              YUEDE, LONGDE, GUCHEN, GUASU, TIANKU, TIANXU, TIANKONG, JIEKONG, XUNKONG, JIELU, KONGWANG, POSUI, FEILIAN_GOSSIP,
              DAHAO, JIESHA, YINSHA, TIANYUE_ILLNESS, TIANSHANG, TIANSHI]
            type: string
          maxItems: 4
          minItems: 4
          type: array
        type: object
      decade_luck_years: {maximum: 12, minimum: 1, type: integer}
      detailed_mode: {type: boolean}
      flow_boundary:
        enum: [lunar, solar_terms]
        type: string
      huo_ling:
        enum: [year_and_hour, year_only]
        type: string
      include_annual_luck: {type: boolean}
      include_bazi: {type: boolean}
      include_daily_luck: {type: boolean}
      include_decade_luck: {type: boolean}
      include_differences: {type: boolean}
      include_disputed: {type: boolean}
      include_markdown: {type: boolean}
      include_minority_views: {type: boolean}
      include_monthly_luck: {type: boolean}
      kui_yue:
        enum: [xin_wu_yin, xin_yin_wu, geng_as_xin]
        type: string
      language:
        enum: [zh, en, zh-hant, zh-hans, vi, ja]
        type: string
      late_zi:
        enum: [same_day, next_day]
        type: string
      leap_month:
        enum: [split, own, next]
        type: string
      leap_month_days:
        enum: [restart, continue]
        type: string
      life_master:
        enum: [year_branch, life_palace]
        type: string
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      min_accuracy_threshold: {format: double, maximum: 1, minimum: 0, type: number}
      minor_stars:
        enum: [zhongzhou, common]
        type: string
      plate:
        enum: [heaven, earth, human]
        type: string
      preferred_school: {maxLength: 40, minLength: 1, type: string}
      reviewed_only: {type: boolean}
      shang_shi:
        enum: [swapped, fixed]
        type: string
      tianma:
        enum: [year, month]
        type: string
      time_basis:
        enum: [standard, clock, true_solar]
        type: string
      transformations:
        enum: [zhongzhou, common, quanshu, min, northern]
        type: string
      voids:
        enum: [principal_and_secondary, principal_only, jielu_kongwang]
        type: string
      year_boundary:
        enum: [new_year, lichun]
        type: string
    type: object
  ReadingResult:
    properties:
      age: {type: integer}
      answer:
        allOf:
        - {$ref: '#/components/schemas/ReadingAnswer'}
        nullable: true
      chart_id: {format: uuid, nullable: true, type: string}
      consensus_count: {type: integer}
      conventions:
        additionalProperties: {}
        type: object
      decade:
        additionalProperties: {type: integer}
        type: object
      disputed_count: {type: integer}
      format: {type: integer}
      generation_time_ms: {format: double, type: number}
      headlines:
        items: {$ref: '#/components/schemas/Passage'}
        type: array
      high_accuracy_count: {type: integer}
      highlights:
        items: {type: string}
        type: array
      interpretation_id: {format: uuid, type: string}
      interpretations:
        items: {$ref: '#/components/schemas/DimensionGroup'}
        type: array
      language: {type: string}
      method:
        additionalProperties: {}
        type: object
      minority_view_count: {type: integer}
      notes:
        items: {type: string}
        type: array
      palaces:
        items: {$ref: '#/components/schemas/Weighing'}
        type: array
      periods:
        items: {$ref: '#/components/schemas/PeriodPassage'}
        type: array
      query_text: {nullable: true, type: string}
      question:
        allOf:
        - {$ref: '#/components/schemas/UnderstoodQuestion'}
        nullable: true
      shown:
        items: {$ref: '#/components/schemas/Shown'}
        type: array
      status: {type: string}
      target_date: {format: date, type: string}
      year: {type: integer}
    required: [age, answer, chart_id, consensus_count, conventions, decade, disputed_count, format, generation_time_ms, headlines,
      high_accuracy_count, highlights, interpretations, language, method, minority_view_count, notes, palaces, periods, query_text,
      question, shown, status, target_date, year]
    type: object
  Reason:
    properties:
      branches:
        items: {type: string}
        type: array
      stars:
        items:
          additionalProperties: {}
          type: object
        type: array
    required: [branches, stars]
    type: object
  Recommendation:
    properties:
      current_statistics: {$ref: '#/components/schemas/CurrentStatistics'}
      priority:
        enum: [high, medium, low]
        type: string
      reason:
        enum: [low_accuracy, conflicting_feedback, disputed_consensus, minority_view, low_sample_size]
        type: string
      recommendation: {type: string}
      rule_id: {type: string}
      title: {type: string}
    required: [current_statistics, priority, reason, recommendation, rule_id, title]
    type: object
  ReportedRule:
    properties:
      band:
        enum: [untested, high, medium, low, very_low]
        type: string
      blind_answers_needed: {nullable: true, type: integer}
      confidence_level:
        enum: [high, medium, low]
        type: string
      events:
        additionalProperties: {type: integer}
        nullable: true
        type: object
      id: {type: string}
      interval:
        items: {format: double, type: number}
        nullable: true
        type: array
      last_evaluated_at: {format: date-time, nullable: true, type: string}
      lift:
        allOf:
        - {$ref: '#/components/schemas/Lift'}
        nullable: true
      match_rate: {format: double, nullable: true, type: number}
      name: {type: string}
      note: {type: string}
      rating_samples: {type: integer}
      sample_size: {type: integer}
      samples_needed: {type: integer}
      school: {type: string}
      verdict_samples: {type: integer}
      version: {type: integer}
    required: [band, blind_answers_needed, confidence_level, events, id, interval, last_evaluated_at, lift, match_rate, name,
      note, rating_samples, sample_size, samples_needed, school, verdict_samples, version]
    type: object
  RevealedStatement:
    properties:
      id: {type: string}
      is_control: {type: boolean}
      rule_id: {type: string}
      text: {type: string}
      verdict:
        enum: [match, miss, unsure]
        type: string
    required: [id, is_control, rule_id, text, verdict]
    type: object
  Review:
    properties:
      closed_at: {format: date-time, nullable: true, type: string}
      closed_by: {nullable: true, type: string}
      current_statistics: {$ref: '#/components/schemas/CurrentStatistics'}
      id: {type: integer}
      note: {type: string}
      opened_at: {format: date-time, type: string}
      priority:
        enum: [high, medium, low]
        type: string
      reason:
        enum: [low_accuracy, conflicting_feedback, disputed_consensus, minority_view, low_sample_size]
        type: string
      recommendation: {type: string}
      resolution: {nullable: true, type: string}
      rule_id: {type: string}
      title: {type: string}
      version: {type: integer}
    required: [closed_at, closed_by, current_statistics, id, note, opened_at, priority, reason, recommendation, resolution,
      rule_id, title, version]
    type: object
  ReviewComment:
    properties:
      month: {format: date, type: string}
      stars: {nullable: true, type: integer}
      text: {type: string}
    required: [month, stars, text]
    type: object
  ReviewDetail:
    properties:
      closed_at: {format: date-time, nullable: true, type: string}
      closed_by: {nullable: true, type: string}
      comments:
        items: {$ref: '#/components/schemas/ReviewComment'}
        type: array
      current_statistics: {$ref: '#/components/schemas/CurrentStatistics'}
      id: {type: integer}
      note: {type: string}
      opened_at: {format: date-time, type: string}
      priority:
        enum: [high, medium, low]
        type: string
      reason:
        enum: [low_accuracy, conflicting_feedback, disputed_consensus, minority_view, low_sample_size]
        type: string
      recommendation: {type: string}
      resolution: {nullable: true, type: string}
      rule_id: {type: string}
      statistics: {$ref: '#/components/schemas/Statistics'}
      title: {type: string}
      version: {type: integer}
    required: [closed_at, closed_by, comments, current_statistics, id, note, opened_at, priority, reason, recommendation,
      resolution, rule_id, statistics, title, version]
    type: object
  Rings:
    properties:
      boshi: {$ref: '#/components/schemas/Named'}
      changsheng: {$ref: '#/components/schemas/Named'}
      jiangqian: {$ref: '#/components/schemas/Named'}
      suiqian: {$ref: '#/components/schemas/Named'}
    required: [boshi, changsheng, jiangqian, suiqian]
    type: object
  Rule:
    properties:
      base_rate: {format: double, nullable: true, type: number}
      base_rate_is_estimate: {type: boolean}
      claim: {$ref: '#/components/schemas/Claim'}
      condition:
        additionalProperties: {}
        type: object
      conflicts_with:
        items: {type: string}
        type: array
      consensus_label:
        enum: [consensus, disputed, minority_view]
        type: string
      created_at: {format: date-time, type: string}
      description: {type: string}
      dimension_tags:
        items:
          enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
          type: string
        type: array
      earlier_versions:
        items: {$ref: '#/components/schemas/EarlierVersion'}
        type: array
      id: {type: string}
      interpretation: {$ref: '#/components/schemas/RuleText'}
      is_active: {type: boolean}
      keywords:
        items: {type: string}
        type: array
      model_written: {type: boolean}
      own_condition:
        additionalProperties: {}
        nullable: true
        type: object
      predicts:
        allOf:
        - {$ref: '#/components/schemas/Prediction'}
        nullable: true
      provenance: {type: string}
      refines: {nullable: true, type: string}
      related_rule_ids:
        items: {type: string}
        type: array
      requires_human_review: {type: boolean}
      reviewed_at: {format: date-time, nullable: true, type: string}
      revision: {type: integer}
      school: {type: string}
      scope:
        enum: [base, decade, annual, monthly]
        type: string
      source_language:
        enum: [zh, en, ja, vi]
        type: string
      source_refs:
        items: {$ref: '#/components/schemas/SourceRef'}
        type: array
      stances:
        additionalProperties: {type: integer}
        type: object
      state:
        enum: [draft, in_review, active, retired]
        type: string
      statistics: {$ref: '#/components/schemas/RuleStatistics'}
      supersedes:
        items: {type: string}
        type: array
      text_mode:
        enum: [continues, replaces]
        type: string
      title: {type: string}
      title_en: {type: string}
      title_ja: {type: string}
      title_vi: {type: string}
      topics:
        additionalProperties: {type: integer}
        type: object
      updated_at: {format: date-time, type: string}
      valence:
        enum: [favourable, unfavourable, mixed, neutral]
        type: string
      version: {type: integer}
      visibility:
        enum: [private, members, public]
        type: string
    required: [base_rate, base_rate_is_estimate, claim, condition, conflicts_with, consensus_label, created_at, description,
      dimension_tags, earlier_versions, id, interpretation, is_active, keywords, model_written, own_condition, predicts, provenance,
      refines, related_rule_ids, requires_human_review, reviewed_at, revision, school, scope, source_language, source_refs,
      stances, state, statistics, supersedes, text_mode, title, title_en, topics, updated_at, valence, version, visibility]
    type: object
  RuleInputRequest:
    additionalProperties: false
    properties:
      claim: {$ref: '#/components/schemas/SentenceInputRequest'}
      condition:
        additionalProperties: {}
        type: object
      conflicts_with:
        items: {maxLength: 72, minLength: 1, type: string}
        maxItems: 100
        type: array
      consensus_label:
        default: consensus
        enum: [consensus, disputed, minority_view]
        type: string
      description: {default: '', maxLength: 4000, type: string}
      dimension_tags:
        items:
          enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
          type: string
        maxItems: 10
        minItems: 1
        type: array
      id: {maxLength: 72, minLength: 1, pattern: '^[A-Za-z0-9_-]+$', type: string}
      interpretation: {$ref: '#/components/schemas/RuleTextInputRequest'}
      is_active: {type: boolean}
      is_rewording: {default: false, type: boolean}
      keywords:
        items: {maxLength: 40, minLength: 1, type: string}
        maxItems: 30
        type: array
      model_written: {type: boolean}
      own_condition:
        additionalProperties: {}
        nullable: true
        type: object
      predicts:
        allOf:
        - {$ref: '#/components/schemas/PredictionInputRequest'}
        nullable: true
      reason: {default: '', maxLength: 500, type: string}
      refines: {maxLength: 72, minLength: 1, nullable: true, type: string}
      related_rule_ids:
        items: {maxLength: 72, minLength: 1, type: string}
        maxItems: 100
        type: array
      requires_human_review: {default: false, type: boolean}
      revision: {type: integer}
      school: {maxLength: 40, minLength: 1, type: string}
      scope:
        enum: [base, decade, annual, monthly]
        type: string
      source_language:
        default: zh
        enum: [zh, en, ja, vi]
        type: string
      source_refs:
        items: {$ref: '#/components/schemas/SourceRefInputRequest'}
        maxItems: 20
        type: array
      stances:
        additionalProperties:
          enum: [1, -1]
          type: integer
        type: object
      state:
        enum: [draft, in_review, active, retired]
        type: string
      supersedes:
        items: {maxLength: 72, minLength: 1, type: string}
        maxItems: 100
        type: array
      text_mode:
        default: continues
        enum: [continues, replaces]
        type: string
      title: {default: '', maxLength: 200, type: string}
      title_en: {default: '', maxLength: 200, type: string}
      title_ja: {default: '', maxLength: 200, type: string}
      title_vi: {default: '', maxLength: 200, type: string}
      topics:
        additionalProperties:
          enum: [1, -1]
          type: integer
        type: object
      valence:
        default: neutral
        enum: [favourable, unfavourable, mixed, neutral]
        type: string
      visibility:
        enum: [private, members, public]
        type: string
    required: [dimension_tags, interpretation, school]
    type: object
  RuleStatistics:
    properties:
      band:
        enum: [untested, high, medium, low, very_low]
        type: string
      confidence_level:
        enum: [high, medium, low]
        type: string
      evaluation_note: {type: string}
      events:
        additionalProperties: {type: integer}
        nullable: true
        type: object
      interval:
        items: {format: double, type: number}
        nullable: true
        type: array
      last_evaluated_at: {format: date-time, nullable: true, type: string}
      lift:
        allOf:
        - {$ref: '#/components/schemas/Lift'}
        nullable: true
      match_rate: {format: double, nullable: true, type: number}
      note: {type: string}
      rating_samples: {type: integer}
      sample_size: {type: integer}
      verdict_samples: {type: integer}
    required: [band, confidence_level, evaluation_note, events, interval, last_evaluated_at, lift, match_rate, note, rating_samples,
      sample_size, verdict_samples]
    type: object
  RuleText:
    properties:
      en: {type: string}
      ja: {type: string}
      short_form: {type: string}
      short_form_en: {type: string}
      short_form_ja: {type: string}
      short_form_vi: {type: string}
      vi: {type: string}
      zh: {type: string}
    required: [en, short_form, short_form_en, zh]
    type: object
  RuleTextInputRequest:
    additionalProperties: false
    properties:
      en: {default: '', maxLength: 8000, type: string}
      ja: {default: '', maxLength: 8000, type: string}
      short_form: {default: '', maxLength: 300, type: string}
      short_form_en: {default: '', maxLength: 300, type: string}
      short_form_ja: {default: '', maxLength: 300, type: string}
      short_form_vi: {default: '', maxLength: 300, type: string}
      vi: {default: '', maxLength: 8000, type: string}
      zh: {default: '', maxLength: 4000, type: string}
    type: object
  SavedResult:
    properties:
      calculation_duration_ms: {format: double, type: number}
      chart: {$ref: '#/components/schemas/SavedZiweiChart'}
      differences:
        items: {$ref: '#/components/schemas/Difference'}
        type: array
      markdown: {type: string}
      notes:
        items: {type: string}
        type: array
      status:
        enum: [success]
        type: string
    required: [calculation_duration_ms, chart, notes, status]
    type: object
  SavedZiweiChart:
    properties:
      annual_luck:
        items: {$ref: '#/components/schemas/AnnualLuck'}
        type: array
      base_chart: {$ref: '#/components/schemas/BaseChart'}
      bazi: {$ref: '#/components/schemas/Bazi'}
      birth_info: {$ref: '#/components/schemas/BirthInfoInput'}
      chart_id_code: {type: string}
      childhood_luck:
        items: {$ref: '#/components/schemas/DecadeLuck'}
        type: array
      conventions: {$ref: '#/components/schemas/ConventionsInput'}
      created_at: {format: date-time, type: string}
      daily_luck:
        items: {$ref: '#/components/schemas/DailyLuck'}
        type: array
      decade_luck:
        items: {$ref: '#/components/schemas/DecadeLuck'}
        type: array
      gan_zhi: {$ref: '#/components/schemas/FourPillars'}
      id: {format: uuid, type: string}
      luck_at: {$ref: '#/components/schemas/LuckAt'}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      monthly_luck:
        items: {$ref: '#/components/schemas/MonthlyLuck'}
        type: array
      name: {type: string}
      person_id: {format: uuid, type: string}
      time: {$ref: '#/components/schemas/BirthTime'}
      time_source:
        enum: [recorded, recalled, rectified]
        type: string
      xuan_patterns: {$ref: '#/components/schemas/XuanPatterns'}
    required: [base_chart, birth_info, chart_id_code, conventions, created_at, gan_zhi, id, lunar, name, person_id, time,
      time_source, xuan_patterns]
    type: object
  Segment:
    properties:
      accuracy_info: {$ref: '#/components/schemas/Statistics'}
      alternative_views:
        items: {$ref: '#/components/schemas/AlternativeView'}
        type: array
      base_rate: {format: double, nullable: true, type: number}
      base_rate_is_estimate: {type: boolean}
      condition_text: {type: string}
      consensus_label:
        enum: [consensus, disputed, minority_view]
        type: string
      interpretation_text: {type: string}
      life_dimensions:
        items:
          enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
          type: string
        type: array
      model_written: {type: boolean}
      period: {format: date, nullable: true, type: string}
      predicts:
        allOf:
        - {$ref: '#/components/schemas/Prediction'}
        nullable: true
      provenance: {type: string}
      reason:
        allOf:
        - {$ref: '#/components/schemas/Reason'}
      refines: {nullable: true, type: string}
      reviewed: {type: boolean}
      rule_id: {type: string}
      school: {type: string}
      school_name: {type: string}
      scope:
        enum: [base, decade, annual, monthly]
        type: string
      short_form: {type: string}
      shown_as:
        enum: [consensus, disputed, minority_view]
        type: string
      source_summary: {type: string}
      sources:
        items: {$ref: '#/components/schemas/CitedWork'}
        type: array
      stances:
        additionalProperties: {type: integer}
        type: object
      title: {type: string}
      valence:
        enum: [favourable, unfavourable, mixed, neutral]
        type: string
      version: {type: integer}
    required: [accuracy_info, alternative_views, base_rate, base_rate_is_estimate, consensus_label, interpretation_text, life_dimensions,
      model_written, period, predicts, provenance, refines, reviewed, rule_id, school, school_name, scope, short_form, shown_as,
      source_summary, sources, stances, title, valence, version]
    type: object
  SelfTransformation:
    properties:
      direction:
        enum: [outward, inward]
        type: string
      star: {$ref: '#/components/schemas/Named'}
      transformation:
        enum: [lu, quan, ke, ji]
        type: string
    required: [direction, star, transformation]
    type: object
  SentenceInputRequest:
    additionalProperties: false
    properties:
      en: {default: '', maxLength: 300, type: string}
      ja: {default: '', maxLength: 300, type: string}
      vi: {default: '', maxLength: 300, type: string}
      zh: {default: '', maxLength: 300, type: string}
    type: object
  Shortlist:
    properties:
      left_out:
        items: {$ref: '#/components/schemas/DaysLeftOut'}
        type: array
      notes:
        items: {type: string}
        type: array
      people:
        items: {$ref: '#/components/schemas/Participant'}
        type: array
      purpose:
        allOf:
        - {$ref: '#/components/schemas/Named'}
        nullable: true
      ranked: {type: boolean}
      results:
        items: {$ref: '#/components/schemas/ChosenDay'}
        type: array
      ruleset: {type: string}
      source: {nullable: true, type: string}
    required: [left_out, notes, people, purpose, ranked, results, ruleset, source]
    type: object
  Shown:
    properties:
      period: {format: date, nullable: true, type: string}
      rule_id: {type: string}
    required: [period, rule_id]
    type: object
  SideInput:
    properties:
      en: {default: '', maxLength: 80, type: string}
      zh: {maxLength: 60, type: string}
    required: [zh]
    type: object
  SideInputRequest:
    additionalProperties: false
    properties:
      en: {default: '', maxLength: 80, type: string}
      zh: {maxLength: 60, minLength: 1, type: string}
    required: [zh]
    type: object
  Source:
    properties:
      author: {type: string}
      id: {type: string}
      note: {type: string}
      type:
        enum: [book, teacher, web, summary]
        type: string
      url: {type: string}
      visibility:
        enum: [private, members, public]
        type: string
      work: {type: string}
      work_en: {type: string}
      year: {nullable: true, type: integer}
    required: [author, id, note, type, url, visibility, work, work_en, year]
    type: object
  SourceInputRequest:
    additionalProperties: false
    properties:
      author: {maxLength: 100, type: string}
      id: {maxLength: 64, minLength: 1, pattern: '^[A-Za-z0-9_-]+$', type: string}
      note: {maxLength: 2000, type: string}
      type:
        enum: [book, teacher, web, summary]
        type: string
      url:
        oneOf:
        - {format: uri, maxLength: 500, type: string}
        - {maxLength: 0, type: string}
      visibility:
        enum: [private, members, public]
        type: string
      work: {maxLength: 200, minLength: 1, type: string}
      work_en: {maxLength: 200, type: string}
      year: {maximum: 32767, minimum: 0, nullable: true, type: integer}
    required: [work]
    type: object
  SourceRef:
    properties:
      author: {type: string}
      locator: {type: string}
      quotation: {type: string}
      source: {type: string}
      type:
        enum: [book, teacher, web, summary]
        type: string
      url: {type: string}
      work: {type: string}
      work_en: {type: string}
      year: {nullable: true, type: integer}
    required: [author, locator, quotation, source, type, url, work, work_en, year]
    type: object
  SourceRefInputRequest:
    additionalProperties: false
    properties:
      author: {maxLength: 100, type: string}
      locator: {default: '', maxLength: 200, type: string}
      note: {maxLength: 2000, type: string}
      quotation: {default: '', maxLength: 2000, type: string}
      source: {maxLength: 64, minLength: 1, pattern: '^[A-Za-z0-9_-]+$', type: string}
      type:
        enum: [book, teacher, web, summary]
        type: string
      url:
        oneOf:
        - {format: uri, maxLength: 500, type: string}
        - {maxLength: 0, type: string}
      visibility:
        enum: [private, members, public]
        type: string
      work: {maxLength: 200, type: string}
      work_en: {maxLength: 200, type: string}
      year: {maximum: 32767, minimum: 0, nullable: true, type: integer}
    type: object
  StarSystem:
    properties:
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      id: {type: string}
      is_borrowed: {type: boolean}
      name: {type: string}
      palace:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      stars:
        items: {$ref: '#/components/schemas/Named'}
        type: array
    required: [branch, id, is_borrowed, name, palace, stars]
    type: object
  Statistics:
    properties:
      band:
        enum: [untested, high, medium, low, very_low]
        type: string
      confidence_level:
        enum: [high, medium, low]
        type: string
      events:
        additionalProperties: {type: integer}
        nullable: true
        type: object
      interval:
        items: {format: double, type: number}
        nullable: true
        type: array
      last_evaluated_at: {format: date-time, nullable: true, type: string}
      lift:
        allOf:
        - {$ref: '#/components/schemas/Lift'}
        nullable: true
      match_rate: {format: double, nullable: true, type: number}
      note: {type: string}
      rating_samples: {type: integer}
      sample_size: {type: integer}
      verdict_samples: {type: integer}
    required: [band, confidence_level, events, interval, last_evaluated_at, lift, match_rate, note, rating_samples, sample_size,
      verdict_samples]
    type: object
  StatisticsUpdate:
    properties:
      delta_match_rate: {format: double, nullable: true, type: number}
      delta_sample_size: {type: integer}
      new_match_rate: {format: double, nullable: true, type: number}
      new_sample_size: {type: integer}
      rule_id: {type: string}
      updated_at: {format: date-time, type: string}
    required: [delta_match_rate, delta_sample_size, new_match_rate, new_sample_size, rule_id, updated_at]
    type: object
  Study:
    properties:
      blind: {$ref: '#/components/schemas/StudyBlind'}
      people: {type: integer}
      planned:
        allOf:
        - {$ref: '#/components/schemas/StudyPlanned'}
      rules:
        items: {$ref: '#/components/schemas/StudyRule'}
        type: array
      timing: {$ref: '#/components/schemas/TimingCohort'}
    required: [blind, people, planned, rules, timing]
    type: object
  StudyBlind:
    properties:
      lift:
        allOf:
        - {$ref: '#/components/schemas/PooledLift'}
        nullable: true
      people_tested: {type: integer}
    required: [lift, people_tested]
    type: object
  StudyLift:
    properties:
      control_answers: {type: integer}
      interval:
        items: {format: double, type: number}
        type: array
      own_answers: {type: integer}
      value: {format: double, type: number}
    required: [control_answers, interval, own_answers, value]
    type: object
  StudyPlanned:
    properties:
      blind: {$ref: '#/components/schemas/StudyBlind'}
      timing: {$ref: '#/components/schemas/TimingFigure'}
    required: [blind, timing]
    type: object
  StudyRule:
    properties:
      id: {type: string}
      lift: {$ref: '#/components/schemas/StudyLift'}
      name: {type: string}
      version: {type: integer}
    required: [id, lift, name, version]
    type: object
  Timeline:
    properties:
      conventions:
        additionalProperties: {}
        type: object
      method:
        additionalProperties: {}
        type: object
      notes:
        items: {type: string}
        type: array
      periods:
        items: {$ref: '#/components/schemas/TimelinePeriod'}
        type: array
      share_marked:
        additionalProperties: {format: double, type: number}
        type: object
    required: [conventions, method, notes, periods, share_marked]
    type: object
  TimelineInputRequest:
    additionalProperties: false
    properties:
      birth_chart: {$ref: '#/components/schemas/BirthChartInputRequest'}
      birth_info: {$ref: '#/components/schemas/BirthInfoInputRequest'}
      chart_id: {format: uuid, type: string}
      end_year: {minimum: 1, type: integer}
      options:
        allOf:
        - {$ref: '#/components/schemas/ReadingOptionsInputRequest'}
        nullable: true
      start_year: {minimum: 1, type: integer}
      step:
        enum: [year, month]
        type: string
    type: object
  TimelinePeriod:
    properties:
      age: {type: integer}
      end: {format: date, type: string}
      flags:
        items:
          additionalProperties: {}
          type: object
        type: array
      leap: {nullable: true, type: boolean}
      meetings:
        items: {$ref: '#/components/schemas/Meeting'}
        type: array
      month: {nullable: true, type: integer}
      start: {format: date, type: string}
      topics:
        additionalProperties: {$ref: '#/components/schemas/TopicMark'}
        type: object
      year: {type: integer}
    required: [age, end, flags, leap, meetings, month, start, topics, year]
    type: object
  Timing:
    properties:
      blind:
        allOf:
        - {$ref: '#/components/schemas/TimingCohort'}
      rectified:
        allOf:
        - {$ref: '#/components/schemas/TimingCohort'}
      seen:
        allOf:
        - {$ref: '#/components/schemas/TimingCohort'}
    required: [blind, rectified, seen]
    type: object
  TimingCohort:
    properties:
      overall: {$ref: '#/components/schemas/TimingFigure'}
      topics:
        items: {$ref: '#/components/schemas/TimingTopic'}
        type: array
    required: [overall, topics]
    type: object
  TimingFigure:
    properties:
      events: {type: integer}
      lift:
        allOf:
        - {$ref: '#/components/schemas/PooledLift'}
        nullable: true
      people: {type: integer}
    required: [events, lift, people]
    type: object
  TimingTopic:
    properties:
      events: {type: integer}
      id: {type: string}
      lift:
        allOf:
        - {$ref: '#/components/schemas/PooledLift'}
        nullable: true
      name: {type: string}
      people: {type: integer}
    required: [events, id, lift, name, people]
    type: object
  ToldSentence:
    properties:
      branches:
        items: {type: string}
        type: array
      period: {format: date, nullable: true, type: string}
      rule_id: {type: string}
      text: {type: string}
    required: [text]
    type: object
  TopicMark:
    properties:
      against:
        items: {type: string}
        type: array
      band:
        enum: [supported, mixed, strained, quiet]
        type: string
      marked: {type: boolean}
      rule_ids:
        items: {type: string}
        type: array
      strain: {type: integer}
      support: {type: integer}
    required: [against, band, marked, rule_ids, strain, support]
    type: object
  TransformedStar:
    properties:
      star: {$ref: '#/components/schemas/Named'}
      transformation:
        enum: [lu, quan, ke, ji]
        type: string
    required: [star, transformation]
    type: object
  TypedBirthInputRequest:
    additionalProperties: false
    properties:
      answers:
        additionalProperties: {maxLength: 200, minLength: 1, type: string}
        type: object
      date: {maxLength: 100, minLength: 1, type: string}
      longitude: {format: double, maximum: 180, minimum: -180, type: number}
      lunar_calendar:
        enum: [chinese, vietnamese]
        type: string
      place: {default: '', maxLength: 100, minLength: 1, type: string}
      time: {default: '', maxLength: 100, minLength: 1, type: string}
      timezone: {default: '', maxLength: 60, minLength: 1, type: string}
    required: [date]
    type: object
  UnderstoodQuestion:
    properties:
      asks_months: {type: boolean}
      dimension:
        enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general, null]
        nullable: true
        type: string
      is_understood: {type: boolean}
      other_topics:
        items:
          enum: [marriage, relationship_strain, children, job_change, promotion, business, income, loss, home, abroad, exams,
            health, parents, disputes]
          type: string
        type: array
      topic:
        enum: [marriage, relationship_strain, children, job_change, promotion, business, income, loss, home, abroad, exams,
          health, parents, disputes, null]
        nullable: true
        type: string
      years:
        items: {type: integer}
        type: array
    required: [asks_months, dimension, is_understood, other_topics, topic, years]
    type: object
  UserFeedbackInputRequest:
    additionalProperties: false
    properties:
      accuracy_rating: {maximum: 5, minimum: 1, type: integer}
      feedback_text: {maxLength: 4000, type: string}
      feedback_timestamp: {maxLength: 100, minLength: 1, type: string}
      interpretation_id: {format: uuid, type: string}
      relevant_to_dimensions:
        items:
          enum: [personality, career, relationship, wealth, health, family, education, spirituality, friendship, general]
          type: string
        maxItems: 100
        type: array
    type: object
  VerdictInputRequest:
    additionalProperties: false
    properties:
      period: {format: date, nullable: true, type: string}
      rule_id: {maxLength: 72, minLength: 1, type: string}
      verdict:
        enum: [match, miss, unsure]
        type: string
    required: [rule_id, verdict]
    type: object
  Weighing:
    properties:
      band:
        enum: [supported, mixed, strained, quiet]
        type: string
      palace:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      strain: {type: integer}
      support: {type: integer}
    required: [band, palace, strain, support]
    type: object
  XuanPatterns:
    properties:
      configuration_stability:
        enum: [stable, changing, extreme]
        type: string
      description: {type: string}
      major_patterns:
        items: {$ref: '#/components/schemas/FoundPattern'}
        type: array
      sixty_star_systems:
        items: {$ref: '#/components/schemas/StarSystem'}
        type: array
    required: [configuration_stability, description, major_patterns, sixty_star_systems]
    type: object
  ZiweiChart:
    properties:
      annual_luck:
        items: {$ref: '#/components/schemas/AnnualLuck'}
        type: array
      base_chart: {$ref: '#/components/schemas/BaseChart'}
      bazi: {$ref: '#/components/schemas/Bazi'}
      birth_info: {$ref: '#/components/schemas/BirthInfoInput'}
      childhood_luck:
        items: {$ref: '#/components/schemas/DecadeLuck'}
        type: array
      conventions: {$ref: '#/components/schemas/ConventionsInput'}
      daily_luck:
        items: {$ref: '#/components/schemas/DailyLuck'}
        type: array
      decade_luck:
        items: {$ref: '#/components/schemas/DecadeLuck'}
        type: array
      gan_zhi: {$ref: '#/components/schemas/FourPillars'}
      luck_at: {$ref: '#/components/schemas/LuckAt'}
      lunar: {$ref: '#/components/schemas/LunarDate'}
      monthly_luck:
        items: {$ref: '#/components/schemas/MonthlyLuck'}
        type: array
      time: {$ref: '#/components/schemas/BirthTime'}
      xuan_patterns: {$ref: '#/components/schemas/XuanPatterns'}
    required: [base_chart, birth_info, conventions, gan_zhi, lunar, time, xuan_patterns]
    type: object
  ZiweiPalace:
    properties:
      borrowed_stars:
        items: {$ref: '#/components/schemas/PlacedStar'}
        type: array
      branch:
        enum: [zi, chou, yin, mao, chen, si, wu, wei, shen, you, xu, hai]
        type: string
      flying_transformations:
        items: {$ref: '#/components/schemas/Flight'}
        type: array
      is_body: {type: boolean}
      is_laiyin: {type: boolean}
      minor_ages:
        items: {type: integer}
        type: array
      palace:
        enum: [ming, xiongdi, fuqi, zinv, caibai, jiehe, qianyi, puyi, guanlu, tianzhai, fude, fumu]
        type: string
      rings: {$ref: '#/components/schemas/Rings'}
      secondary_voids:
        items: {$ref: '#/components/schemas/Named'}
        type: array
      self_transformations:
        items: {$ref: '#/components/schemas/SelfTransformation'}
        type: array
      stars:
        items: {$ref: '#/components/schemas/PlacedStar'}
        type: array
      stem:
        enum: [jia, yi, bing, ding, wu, ji, geng, xin, ren, gui]
        type: string
    required: [borrowed_stars, branch, flying_transformations, is_body, is_laiyin, minor_ages, palace, rings, secondary_voids,
      self_transformations, stars, stem]
    type: object
tools:
  almanac_day:
    additionalProperties: false
    properties:
      compact: {default: false, type: boolean}
      date: {type: string}
      language: {default: en, type: string}
      ruleset: {type: string}
    required: []
    type: object
  find_days:
    additionalProperties: false
    properties:
      auspicious_only: {default: false, type: boolean}
      avoid:
        items: {type: string}
        type: array
      birth_dates:
        items: {type: string}
        type: array
      birth_years:
        items: {maximum: 2100, minimum: 1899, type: integer}
        type: array
      compact: {default: false, type: boolean}
      deities:
        items: {type: string}
        type: array
      end: {type: string}
      language: {default: en, type: string}
      officers:
        items: {type: string}
        type: array
      purpose: {type: string}
      ranked: {default: false, type: boolean}
      rokuyo:
        items: {type: string}
        type: array
      ruleset: {type: string}
      start: {type: string}
      weekdays:
        items: {type: string}
        type: array
    required: [start, end]
    type: object
  nine_star:
    additionalProperties: false
    properties:
      at: {type: string}
      at_timezone: {type: string}
      avoid_getsumei: {default: false, type: boolean}
      compact: {default: false, type: boolean}
      date: {type: string}
      gender: {type: string}
      is_daylight_saving: {type: boolean}
      journey: {default: move, type: string}
      language: {default: en, type: string}
      longitude: {type: number}
      profile: {default: standard, type: string}
      time: {type: string}
      time_basis: {default: standard, type: string}
      timezone: {default: Asia/Tokyo, type: string}
    required: [date]
    type: object
  qimen_basic:
    additionalProperties: false
    properties:
      anGanRule: {default: zhishi, type: string}
      compact: {default: false, type: boolean}
      day: {type: integer}
      hour: {type: integer}
      isDaylightSaving: {type: boolean}
      isLeapMonth: {default: false, type: boolean}
      isLunar: {default: false, type: boolean}
      language: {default: en, type: string}
      longitude: {type: number}
      minute: {default: 0, type: integer}
      month: {type: integer}
      nianGan: {type: string}
      panStyle: {default: 转盘, type: string}
      panType: {default: 时盘, type: string}
      timeBasis: {default: standard, type: string}
      timezone: {default: Asia/Shanghai, type: string}
      year: {type: integer}
      zhiRunMethod: {default: chaibu, type: string}
    required: [year, month, day, hour]
    type: object
  qimen_times:
    additionalProperties: false
    properties:
      birth_year: {type: string}
      compact: {default: false, type: boolean}
      daytime_only: {default: false, type: boolean}
      directions:
        items: {type: string}
        type: array
      end: {type: string}
      include_inauspicious: {default: false, type: boolean}
      include_past: {type: boolean}
      include_void: {default: false, type: boolean}
      language: {default: en, type: string}
      limit: {default: 10, maximum: 50, minimum: 1, type: integer}
      longitude: {type: number}
      method: {default: chaibu, type: string}
      purpose: {type: string}
      start: {type: string}
      time_basis: {default: standard, type: string}
      timezone: {default: Asia/Shanghai, type: string}
      unwanted:
        items: {type: string}
        type: array
      wanted:
        items: {type: string}
        type: array
    required: []
    type: object
  qimen_yongshen:
    additionalProperties: false
    properties:
      anGanRule: {default: zhishi, type: string}
      compact: {default: false, type: boolean}
      day: {type: integer}
      direction: {type: string}
      gender: {type: string}
      hour: {type: integer}
      isDaylightSaving: {type: boolean}
      isLeapMonth: {default: false, type: boolean}
      isLunar: {default: false, type: boolean}
      language: {default: en, type: string}
      longitude: {type: number}
      minute: {default: 0, type: integer}
      month: {type: integer}
      nianGan: {type: string}
      panStyle: {default: 转盘, type: string}
      panType: {default: 时盘, type: string}
      shiLei: {type: string}
      side: {type: string}
      timeBasis: {default: standard, type: string}
      timezone: {default: Asia/Shanghai, type: string}
      year: {type: integer}
      zhiRunMethod: {default: chaibu, type: string}
    required: [year, month, day, hour, shiLei]
    type: object
  read_birth:
    additionalProperties: false
    properties:
      answers: {type: object}
      compact: {default: false, type: boolean}
      date: {type: string}
      language: {default: en, type: string}
      longitude: {maximum: 180, minimum: -180, type: number}
      lunar_calendar: {type: string}
      place: {default: '', type: string}
      time: {default: '', type: string}
      timezone: {default: '', type: string}
    required: [date]
    type: object
  search_rules:
    additionalProperties: false
    properties:
      compact: {default: false, type: boolean}
      consensus_label: {type: string}
      dimension: {type: string}
      language: {default: en, type: string}
      limit: {default: 10, maximum: 50, minimum: 1, type: integer}
      min_match_rate: {type: number}
      min_sample_size: {type: integer}
      offset: {default: 0, maximum: 1000000, minimum: 0, type: integer}
      palace: {type: string}
      pattern: {type: string}
      reviewed: {type: boolean}
      school: {type: string}
      scope: {type: string}
      search: {type: string}
      source: {type: string}
      star: {type: string}
    required: []
    type: object
  ziwei_chart:
    additionalProperties: false
    properties:
      birth:
        additionalProperties: false
        properties:
          answers: {type: object}
          date: {type: string}
          gender: {type: string}
          longitude: {maximum: 180, minimum: -180, type: number}
          lunar_calendar: {type: string}
          place: {default: '', type: string}
          time: {default: '', type: string}
          timezone: {default: '', type: string}
        required: [date, gender]
        type: object
      birth_info:
        additionalProperties: false
        properties:
          birth_datetime:
            additionalProperties: false
            properties:
              day: {type: integer}
              hour: {type: integer}
              minute: {default: 0, type: integer}
              month: {type: integer}
              year: {type: integer}
            required: [year, month, day, hour]
            type: object
          calendar_type: {default: gregorian, type: string}
          gender: {type: string}
          is_daylight_saving: {type: boolean}
          is_hour_branch: {type: boolean}
          is_leap_month: {default: false, type: boolean}
          location:
            additionalProperties: false
            properties:
              city: {type: string}
              country: {type: string}
              latitude: {maximum: 90, minimum: -90, type: number}
              longitude: {maximum: 180, minimum: -180, type: number}
              timezone: {type: string}
            required: []
            type: object
          lunar_calendar: {type: string}
        required: [birth_datetime, gender]
        type: object
      compact: {default: false, type: boolean}
      language: {default: en, type: string}
      options:
        additionalProperties: false
        properties:
          age_boundary: {type: string}
          algorithm_version: {type: string}
          annual_luck_years: {maximum: 120, minimum: 1, type: integer}
          at: {type: string}
          brightness: {type: string}
          changsheng: {type: string}
          custom_transformations: {type: object}
          decade_luck_years: {maximum: 12, minimum: 1, type: integer}
          flow_boundary: {type: string}
          huo_ling: {type: string}
          include_annual_luck: {type: boolean}
          include_bazi: {type: boolean}
          include_daily_luck: {type: boolean}
          include_decade_luck: {type: boolean}
          include_differences: {type: boolean}
          include_markdown: {type: boolean}
          include_monthly_luck: {type: boolean}
          kui_yue: {type: string}
          late_zi: {type: string}
          leap_month: {type: string}
          leap_month_days: {type: string}
          life_master: {type: string}
          lunar_calendar: {type: string}
          minor_stars: {type: string}
          plate: {type: string}
          shang_shi: {type: string}
          tianma: {type: string}
          time_basis: {type: string}
          transformations: {type: string}
          voids: {type: string}
          year_boundary: {type: string}
        required: []
        type: object
    required: []
    type: object
  ziwei_consult:
    additionalProperties: false
    properties:
      birth:
        additionalProperties: false
        properties:
          answers: {type: object}
          date: {type: string}
          gender: {type: string}
          longitude: {maximum: 180, minimum: -180, type: number}
          lunar_calendar: {type: string}
          place: {default: '', type: string}
          time: {default: '', type: string}
          timezone: {default: '', type: string}
        required: [date, gender]
        type: object
      birth_info:
        additionalProperties: false
        properties:
          birth_datetime:
            additionalProperties: false
            properties:
              day: {type: integer}
              hour: {type: integer}
              minute: {default: 0, type: integer}
              month: {type: integer}
              year: {type: integer}
            required: [year, month, day, hour]
            type: object
          calendar_type: {default: gregorian, type: string}
          gender: {type: string}
          is_daylight_saving: {type: boolean}
          is_hour_branch: {type: boolean}
          is_leap_month: {default: false, type: boolean}
          location:
            additionalProperties: false
            properties:
              city: {type: string}
              country: {type: string}
              latitude: {maximum: 90, minimum: -90, type: number}
              longitude: {maximum: 180, minimum: -180, type: number}
              timezone: {type: string}
            required: []
            type: object
          lunar_calendar: {type: string}
        required: [birth_datetime, gender]
        type: object
      compact: {default: false, type: boolean}
      current_age: {maximum: 120, minimum: 1, type: integer}
      focus_dimensions:
        items: {type: string}
        type: array
      language: {default: zh-hant, type: string}
      life_stage: {type: string}
      options:
        additionalProperties: false
        properties:
          age_boundary: {type: string}
          algorithm_version: {type: string}
          annual_luck_years: {maximum: 120, minimum: 1, type: integer}
          at: {type: string}
          brightness: {type: string}
          changsheng: {type: string}
          custom_transformations: {type: object}
          decade_luck_years: {maximum: 12, minimum: 1, type: integer}
          detailed_mode: {type: boolean}
          flow_boundary: {type: string}
          huo_ling: {type: string}
          include_annual_luck: {type: boolean}
          include_bazi: {type: boolean}
          include_daily_luck: {type: boolean}
          include_decade_luck: {type: boolean}
          include_differences: {type: boolean}
          include_disputed: {type: boolean}
          include_markdown: {type: boolean}
          include_minority_views: {type: boolean}
          include_monthly_luck: {type: boolean}
          kui_yue: {type: string}
          language: {type: string}
          late_zi: {type: string}
          leap_month: {type: string}
          leap_month_days: {type: string}
          life_master: {type: string}
          lunar_calendar: {type: string}
          min_accuracy_threshold: {maximum: 1, minimum: 0, type: number}
          minor_stars: {type: string}
          plate: {type: string}
          preferred_school: {type: string}
          reviewed_only: {type: boolean}
          shang_shi: {type: string}
          tianma: {type: string}
          time_basis: {type: string}
          transformations: {type: string}
          voids: {type: string}
          year_boundary: {type: string}
        required: []
        type: object
      query_text: {type: string}
      target_date: {type: string}
      topic: {type: string}
      years:
        items: {type: integer}
        type: array
    required: []
    type: object
  ziwei_reading:
    additionalProperties: false
    properties:
      birth:
        additionalProperties: false
        properties:
          answers: {type: object}
          date: {type: string}
          gender: {type: string}
          longitude: {maximum: 180, minimum: -180, type: number}
          lunar_calendar: {type: string}
          place: {default: '', type: string}
          time: {default: '', type: string}
          timezone: {default: '', type: string}
        required: [date, gender]
        type: object
      birth_info:
        additionalProperties: false
        properties:
          birth_datetime:
            additionalProperties: false
            properties:
              day: {type: integer}
              hour: {type: integer}
              minute: {default: 0, type: integer}
              month: {type: integer}
              year: {type: integer}
            required: [year, month, day, hour]
            type: object
          calendar_type: {default: gregorian, type: string}
          gender: {type: string}
          is_daylight_saving: {type: boolean}
          is_hour_branch: {type: boolean}
          is_leap_month: {default: false, type: boolean}
          location:
            additionalProperties: false
            properties:
              city: {type: string}
              country: {type: string}
              latitude: {maximum: 90, minimum: -90, type: number}
              longitude: {maximum: 180, minimum: -180, type: number}
              timezone: {type: string}
            required: []
            type: object
          lunar_calendar: {type: string}
        required: [birth_datetime, gender]
        type: object
      compact: {default: false, type: boolean}
      current_age: {maximum: 120, minimum: 1, type: integer}
      focus_dimensions:
        items: {type: string}
        type: array
      language: {default: en, type: string}
      life_stage: {type: string}
      options:
        additionalProperties: false
        properties:
          age_boundary: {type: string}
          algorithm_version: {type: string}
          annual_luck_years: {maximum: 120, minimum: 1, type: integer}
          at: {type: string}
          brightness: {type: string}
          changsheng: {type: string}
          custom_transformations: {type: object}
          decade_luck_years: {maximum: 12, minimum: 1, type: integer}
          detailed_mode: {type: boolean}
          flow_boundary: {type: string}
          huo_ling: {type: string}
          include_annual_luck: {type: boolean}
          include_bazi: {type: boolean}
          include_daily_luck: {type: boolean}
          include_decade_luck: {type: boolean}
          include_differences: {type: boolean}
          include_disputed: {type: boolean}
          include_markdown: {type: boolean}
          include_minority_views: {type: boolean}
          include_monthly_luck: {type: boolean}
          kui_yue: {type: string}
          language: {type: string}
          late_zi: {type: string}
          leap_month: {type: string}
          leap_month_days: {type: string}
          life_master: {type: string}
          lunar_calendar: {type: string}
          min_accuracy_threshold: {maximum: 1, minimum: 0, type: number}
          minor_stars: {type: string}
          plate: {type: string}
          preferred_school: {type: string}
          reviewed_only: {type: boolean}
          shang_shi: {type: string}
          tianma: {type: string}
          time_basis: {type: string}
          transformations: {type: string}
          voids: {type: string}
          year_boundary: {type: string}
        required: []
        type: object
      query_text: {type: string}
      target_date: {type: string}
      topic: {type: string}
      years:
        items: {type: integer}
        type: array
    required: []
    type: object
  ziwei_timeline:
    additionalProperties: false
    properties:
      birth:
        additionalProperties: false
        properties:
          answers: {type: object}
          date: {type: string}
          gender: {type: string}
          longitude: {maximum: 180, minimum: -180, type: number}
          lunar_calendar: {type: string}
          place: {default: '', type: string}
          time: {default: '', type: string}
          timezone: {default: '', type: string}
        required: [date, gender]
        type: object
      birth_info:
        additionalProperties: false
        properties:
          birth_datetime:
            additionalProperties: false
            properties:
              day: {type: integer}
              hour: {type: integer}
              minute: {default: 0, type: integer}
              month: {type: integer}
              year: {type: integer}
            required: [year, month, day, hour]
            type: object
          calendar_type: {default: gregorian, type: string}
          gender: {type: string}
          is_daylight_saving: {type: boolean}
          is_hour_branch: {type: boolean}
          is_leap_month: {default: false, type: boolean}
          location:
            additionalProperties: false
            properties:
              city: {type: string}
              country: {type: string}
              latitude: {maximum: 90, minimum: -90, type: number}
              longitude: {maximum: 180, minimum: -180, type: number}
              timezone: {type: string}
            required: []
            type: object
          lunar_calendar: {type: string}
        required: [birth_datetime, gender]
        type: object
      compact: {default: false, type: boolean}
      end_year: {minimum: 1, type: integer}
      language: {default: en, type: string}
      options:
        additionalProperties: false
        properties:
          age_boundary: {type: string}
          algorithm_version: {type: string}
          brightness: {type: string}
          changsheng: {type: string}
          custom_transformations: {type: object}
          flow_boundary: {type: string}
          huo_ling: {type: string}
          kui_yue: {type: string}
          late_zi: {type: string}
          leap_month: {type: string}
          leap_month_days: {type: string}
          life_master: {type: string}
          lunar_calendar: {type: string}
          minor_stars: {type: string}
          plate: {type: string}
          shang_shi: {type: string}
          tianma: {type: string}
          time_basis: {type: string}
          transformations: {type: string}
          voids: {type: string}
          year_boundary: {type: string}
        required: []
        type: object
      start_year: {minimum: 1, type: integer}
      step: {type: string}
      topic: {type: string}
    required: [topic]
    type: object
