"""The words by which a question is understood, in Chinese, Japanese, English and Vietnamese.

Phrases are separated by commas. Chinese is written in Traditional, and read in either script.
"""

from apps.rules.vocabulary import Dimension, Topic

# Where a question has words of two topics, the one that stands first here is answered and the other is offered.
TOPICS = {
    Topic.RELATIONSHIP_STRAIN: (
        "離婚,分手,分居,外遇,出軌,小三,第三者,婚變,婚姻危機,感情危機,感情問題,婚姻問題,感情不順,婚姻不順,感情不好,"
        "夫妻不和,吵架,冷戰,劈腿,復合,失戀,感情波折,感情摩擦,別れ,破局,浮気,不倫,夫婦仲,復縁,喧嘩,"
        "divorce,break up,breakup,broke up,split up,separate,separation,affair,cheat,relationship strain,"
        "relationship problem,relationship trouble,marriage problem,marriage trouble,marital problem,marriage last,"
        "marriage survive,quarrel,fight with my,argue with my,"
        "ly hôn,ly dị,ly thân,chia tay,ngoại tình,cãi nhau,trục trặc tình cảm,mâu thuẫn vợ chồng"
    ),
    Topic.DISPUTES: (
        "官司,官非,訴訟,是非,糾紛,小人,口舌,被告,提告,法律,爭執,訴え,裁判,トラブル,揉め,"
        "lawsuit,sue,sued,court,legal,dispute,litigation,conflict,kiện tụng,thị phi,tranh chấp,tiểu nhân,ra tòa"
    ),
    Topic.BUSINESS: (
        "開餐廳,開咖啡,加盟,入股,"
        "創業,開店,開公司,開業,生意,經商,當老闆,做老闆,合夥,自立門戶,副業,起業,独立,商売,ビジネス,"
        "business,startup,start up,company of my own,own company,start a company,entrepreneur,self employed,"
        "freelance,open a shop,open a store,open a restaurant,own boss,"
        "khởi nghiệp,kinh doanh,mở cửa hàng,mở công ty,mở quán,làm ăn,buôn bán,lập nghiệp"
    ),
    Topic.ABROAD: (
        "出國,移民,留學,海外,國外,外派,遠行,外地,出差,旅行,旅遊,移住,"
        "美國,英國,加拿大,澳洲,紐西蘭,新西蘭,歐洲,去日本,去新加坡,去大陸,アメリカ,sang mỹ,sang nhật,sang úc,"
        "to australia,to canada,to america,to the us,to the states,to the uk,to england,to europe,to japan,to china,"
        "to singapore,to taiwan,to hong kong,to new zealand,to germany,to france,to korea,to dubai,"
        "abroad,overseas,emigrate,immigrate,migrate,emigration,immigration,another country,travel,visa,"
        "nước ngoài,xuất ngoại,du học,định cư,đi xa,xuất khẩu lao động"
    ),
    Topic.JOB_CHANGE: (
        "換工作,跳槽,轉職,轉行,離職,辭職,找工作,找到工作,求職,失業,裁員,工作變動,換跑道,新工作,換份工作,換個工作,轉工,"
        "転職,退職,就職,辞め,"
        "jump ship,laying off,laying people off,redundancy,redundant,leave the company,"
        "change job,change my job,change career,change my career,job change,career change,switch job,switch career,"
        "new job,find a job,get a job,another job,leave my job,lose my job,quit,resign,laid off,layoff,unemployed,"
        "đổi việc,chuyển việc,nhảy việc,nghỉ việc,tìm việc,xin việc,đổi công việc,chuyển công việc,đổi nghề,thất nghiệp"
    ),
    Topic.PROMOTION: (
        "升遷,升職,升官,晉升,升等,高升,當主管,昇進,出世,昇格,"
        "promotion,promote,advance,move up,thăng chức,thăng tiến,lên chức,thăng quan"
    ),
    Topic.EXAMS: (
        "考大學,考得上,考不上,考高中,考學校,上大學,上榜,落榜,大考,統測,甄試,"
        "考試,考運,考上,升學,高考,考研,國考,考公,公務員,學測,會考,聯考,證照,研究所,錄取,試験,受験,合格,入試,"
        "exam,examination,test,admission,get into,pass the,graduate,degree,thi cử,thi đỗ,thi đậu,kỳ thi,đi thi,"
        "thi đại học"
    ),
    Topic.CHILDREN: (
        "沒孩子,沒小孩,沒有孩子,沒有小孩,懷上,試管,"
        "懷孕,生孩子,生小孩,生子,生育,生寶寶,添丁,求子,備孕,有孩子,有小孩,要孩子,要小孩,二胎,子女,子嗣,生娃,不孕,"
        "妊娠,出産,子宝,子供ができ,子供を授,子どもができ,子どもを授,赤ちゃん,"
        "pregnant,pregnancy,baby,have a child,have children,have kids,having children,having kids,conceive,"
        "start a family,sinh con,có con,mang thai,có thai,có bầu,con cái,em bé"
    ),
    Topic.MARRIAGE: (
        "結婚,婚姻,成家,姻緣,婚期,再婚,嫁,娶,正緣,桃花,脫單,對象,另一半,戀愛,婚,恋愛,縁談,彼氏,彼女,運命の人,出会い,"
        "marry,married,marriage,wedding,engaged,future husband,future wife,soulmate,boyfriend,girlfriend,find love,"
        "fall in love,meet someone,settle down,"
        "kết hôn,lấy chồng,lấy vợ,cưới,hôn nhân,lập gia đình,tình duyên,người yêu,đào hoa"
    ),
    Topic.HOME: (
        "買房,置產,置業,買樓,買屋,購屋,購房,搬家,搬遷,換房,換屋,賣房,房產,房子,田宅,不動產,引っ越,引越,マイホーム,家を買,"
        "住宅,不動産,house,apartment,a flat,property,real estate,mortgage,a home,move home,new home,relocate,"
        "move to,move out,"
        "mua nhà,chuyển nhà,xây nhà,nhà đất,mua đất,bất động sản,nhà cửa,bán nhà"
    ),
    Topic.LOSS: (
        "該借,借給,借他,借她,找我借,跟我借,作保,lend,loan,cho vay,"
        "破財,虧,賠錢,損失,投資,股票,炒股,漏財,負債,欠債,被騙,破產,借錢,損,借金,散財,"
        "lose money,losing money,loss,invest,investment,stock,debt,bankrupt,crypto,scam,"
        "mất tiền,hao tài,thua lỗ,đầu tư,chứng khoán,nợ nần,phá sản"
    ),
    Topic.INCOME: (
        "財運,收入,賺錢,發財,加薪,薪水,進財,偏財,正財,有錢,金運,収入,給料,年収,"
        "income,salary,a raise,pay rise,earn,make money,rich,tài lộc,thu nhập,tài vận,tăng lương,kiếm tiền,giàu"
    ),
    Topic.PARENTS: (
        "父母,爸,媽,父親,母親,雙親,長輩,両親,お父,お母,親の,"
        "parent,father,mother,dad,mum,mom,cha mẹ,bố mẹ,ba mẹ,phụ mẫu,mẹ tôi,bố tôi"
    ),
    Topic.HEALTH: (
        "健康,身體,病,手術,開刀,受傷,意外,血光,癌,体調,怪我,"
        "health,healthy,ill,illness,sick,disease,surgery,injury,accident,cancer,sức khỏe,sức khoẻ,bệnh,ốm,tai nạn"
    ),
}

# Broader words. They name a dimension, and its usual topic too unless the question asks "what kind".
DIMENSIONS = {
    Dimension.PERSONALITY: (
        "性格,個性,脾氣,為人,優點,缺點,性情,什麼樣的人,長所,短所,"
        "personality,character,temper,temperament,strength,weakness,kind of person am,tính cách,tính tình"
    ),
    Dimension.CAREER: (
        "事業,工作,職,行業,老闆,前途,仕事,キャリア,適職,career,job,work,profession,boss,"
        "sự nghiệp,công việc,công danh,nghề"
    ),
    Dimension.RELATIONSHIP: (
        "感情,愛情,戀,伴侶,配偶,老公,老婆,男友,女友,男朋友,女朋友,love,relationship,partner,romance,"
        "spouse,husband,wife,"
        "tình yêu,tình cảm,vợ chồng"
    ),
    Dimension.WEALTH: "財,錢,お金,wealth,money,finance,financial,saving,tiền bạc,tài chính,tiền",
    Dimension.HEALTH: "睡眠,體質,sleep,body,giấc ngủ",
    Dimension.EDUCATION: (
        "教育,學業,學習,讀書,念書,功課,成績,科系,勉強,学校,education,study,studies,school,learn,university,college,"
        "học hành,học tập,học vấn,việc học"
    ),
    Dimension.FAMILY: (
        "家庭,家人,孩子,小孩,兒子,女兒,兄弟,姊妹,姐妹,手足,家族,子供,子ども,"
        "family,child,children,kid,son,daughter,sibling,brother,sister,home,gia đình,anh chị em"
    ),
    Dimension.SPIRITUALITY: (
        "精神,心靈,信仰,宗教,修行,福德,spirituality,spiritual,faith,religion,inner,tâm linh,tinh thần"
    ),
    Dimension.FRIENDSHIP: (
        "朋友,友誼,交友,人緣,人脈,人際,貴人,友達,人間関係,friend,friendship,social,network,bạn bè,quý nhân"
    ),
    Dimension.GENERAL: (
        "心很亂,心裡很亂,迷惘,幫我看看,feels off,feel stuck,feel lost,a mess,take a look,"
        "不順,好轉,轉運,太歲,倒楣,倒霉,低潮,厄年,ついてない,get better,improve,going wrong,unlucky,xui,tam tai,"
        "整體,運勢,運氣,運程,流年,大限,大運,一生,命運,運気,general,overall,luck,fortune,outlook,future,my life,"
        "vận hạn,vận mệnh,vận số,tương lai,tử vi"
    ),
}
USUAL_TOPICS = {
    Dimension.CAREER: Topic.PROMOTION,
    Dimension.RELATIONSHIP: Topic.MARRIAGE,
    Dimension.WEALTH: Topic.INCOME,
    Dimension.HEALTH: Topic.HEALTH,
    Dimension.EDUCATION: Topic.EXAMS,
}

WHAT_KIND = (
    "適合什麼,適合做什麼,適合哪,適合從事,什麼樣,怎樣的,哪一行,哪種,什麼行業,どんな,向いて,適職,"
    "怎麼教,如何教,怎麼帶,we raise,i raise,to raise,to teach,"
    "what kind,what sort,what type,suit,what career,what job,which career,which field,be like,"
    "người như thế nào,nghề gì,ngành gì,kiểu"
)
WHEN = (
    "何時,什麼時候,甚麼時候,啥時候,幾時,哪一年,哪年,哪幾年,何年,幾歲,時機,多久,いつ,何歳,時期,タイミング,"
    "when,which year,what year,what age,best year,best time,good time,how soon,"
    "khi nào,bao giờ,lúc nào,năm nào,bao nhiêu tuổi,thời điểm"
)
MONTHS = (
    "哪個月,哪幾個月,哪些月,哪一個月,哪月,幾月,月份,每月,每個月,流月,這個月,本月,下個月,下月,半年,何月,どの月,今月,来月,"
    "month,monthly,tháng"
)
DECIDING = (
    "該不該,該借,應不應該,應該,我該,要不要,適合,好不好,好嗎,會不會虧,最近,現在,目前,べき,大丈夫,今は,"
    "should i,should we,good idea,is it wise,will i lose,right now,now,lately,có nên,bây giờ,dạo này"
)
THIS_MONTH = "這個月,本月,今月,this month,tháng này"
NEXT_MONTH = "下個月,下月,来月,next month,tháng sau,tháng tới"
A_CHILD = "孩子,小孩,兒子,女兒,子供,子ども,child,children,kid,son,daughter"
LIFESPAN = (
    "會死,死亡,過世,去世,壽命,活多久,活到,幾歲死,時候死,寿命,死ぬ,die,death,lifespan,life span,how long will i live,"
    "pass away,chết,tuổi thọ,qua đời"
)
# What the asker says of their past is background, and is taken out before the question is read.
BACKGROUND = (
    r"(?:结婚|婚后|离婚)[已了都]?[\d一二两三四五六七八九十几多]+年|已经?结婚|已婚|[过去]世(?:了|后|[\d一二两三四五六七八九十]+年)|"
    r"\b(?:am|i'm|are|we're|been|happily) (?:married|divorced)|\bmarried (?:for )?\w+ years|\b(?:died|passed away)\b"
)

# Years, counted from the one that the question is asked in. A longer phrase is read before one that it holds.
RELATIVE_YEARS = {
    -2: "前年,一昨年,year before last,năm kia",
    -1: "去年,昨年,上一年,last year,năm ngoái,năm trước",
    0: "今年,本年,這一年,今歲,this year,rest of the year,năm nay",
    1: "過年後,過完年,sau tết,明年,來年,下一年,下年,next year,coming year,năm sau,năm tới,sang năm",
    2: "後年,再来年,year after next,năm sau nữa",
    3: "大後年",
}
NUMBERS = {
    1: "一,one,a,một",
    2: "二,兩,two,couple of,hai",
    3: "三,幾,數,three,few,several,ba,vài,mấy",
    4: "四,four,bốn",
    5: "五,five,năm",
    6: "六,six,sáu",
    7: "七,seven,bảy",
    8: "八,eight,tám",
    9: "九,nine,chín",
    10: "十,ten,mười",
    15: "十五,fifteen",
    20: "二十,twenty",
}
ANIMALS = "鼠,rat 牛,ox 虎,tiger 兔,rabbit 龍,dragon 蛇,snake 馬,horse 羊,goat,sheep 猴,monkey 雞,rooster 狗,dog 豬,pig"
