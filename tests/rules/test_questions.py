import pytest

from apps.rules.reading.composer.question import understand
from apps.rules.reading.composer.question_years import Present
from apps.rules.vocabulary import Topic

SPRING_2026 = Present(2026, 2, 1992)
# Model-written questions: what each asks about, and which years.
ASKED = """
When will I marry? | marriage |
我什麼時候會結婚？ | marriage |
我什么时候能脱单 | marriage |
いつ結婚できますか | marriage |
Khi nào tôi lấy chồng? | marriage |
khi nao toi ket hon | marriage |
Will I be getting married by 2028? | marriage | 2026 2027 2028
I'm 35, born in 1992. When will I meet someone? | marriage |
36歲前會結婚嗎 | marriage | 2026 2027
我們會不會離婚 | relationship_strain |
Năm sau vợ chồng có ly hôn không | relationship_strain | 2027
什麼時候適合生小孩 | children |
When will we have a child? | children |
子どもはいつ授かりますか | children |
Should I start a business in 2027? | business | 2027
Should I quit my job and start my own company next year? | business | 2027
２０２７年適合創業嗎 | business | 2027
二〇二七年可以開店嗎 | business | 2027
民國116年做生意好嗎 | business | 2027
令和9年に起業したい | business | 2027
丁未年創業 | business | 2027
Năm 2027 có nên khởi nghiệp không? | business | 2027
明年適合換工作嗎 | job_change | 2027
来年は転職に向いていますか | job_change | 2027
再来年の転職 | job_change | 2028
Is changing jobs wise in 2027 or 2029? | job_change | 2027 2029
後年能升遷嗎 | promotion | 2028
Will I be promoted in two years? | promotion | 2028
未來三年財運如何 | income | 2026 2027 2028
How is my money over the next three years? | income | 2026 2027 2028
今後3年の金運 | income | 2026 2027 2028
Tài lộc 3 năm tới thế nào | income | 2026 2027 2028
今年投資2000萬會虧嗎 | loss | 2026
2027-2029 買房好嗎 | home | 2027 2028 2029
Buying a house between 2028 and 2030 | home | 2028 2029 2030
羊年搬家 | home | 2027
Should I study abroad in the year of the goat? | abroad | 2027
今年考運 | exams | 2026
去年為什麼一直生病 | health | 2025
媽媽明年的身體 | parents | 2027
會不會有官司 | disputes |
我女兒明年考大學，考得上嗎？ | exams | 2027
Should I move to Australia in 2027 or stay here? | abroad | 2027
未来三年财运怎么样？会不会破财？ | income | 2026 2027 2028
最近什麼都不順，什麼時候會好轉？ | | 2026 2027 2028 2029 2030
結婚六年還沒孩子，什麼時候會有？ | children |
My husband died two years ago. Should I sell the house? | home | 2026
My company is laying people off. Should I stay or jump ship? | job_change | 2026
朋友找我合伙开餐厅，会不会亏？ | business | 2026
Everything feels off lately. Can you take a look? | | 2026
朋友找我借五十萬，該借嗎？ | loss | 2026
過年後想換工作 | job_change | 2027
How is 2028? | | 2028
今年運勢 | | 2026
năm sau thế nào | | 2027
"""


@pytest.mark.parametrize("line", ASKED.strip().splitlines())
def test_the_topic_and_years_are_understood(line):
    text, topic, years = (part.strip() for part in line.split("|"))
    question = understand(text, SPRING_2026)
    assert (question.topic or "", question.years) == (topic, tuple(map(int, years.split())))


@pytest.mark.parametrize("text", ["asdfgh", "hello there", "你好", "こんにちは", "xin chào", "12345", "Will it?"])
def test_what_means_nothing_is_not_understood(text):
    assert not understand(text, SPRING_2026).is_understood


@pytest.mark.parametrize(
    "text", ["Which months of 2027 suit a move?", "明年哪幾個月好", "来年のどの月がいい", "năm sau tháng nào tốt"]
)
def test_months_are_asked_for(text):
    question = understand(text, SPRING_2026)
    assert (question.asks_months, question.years) == (True, (2027,))


def test_what_kind_is_about_the_natal_chart():
    question = understand("我適合什麼工作", SPRING_2026)
    assert (question.topic, question.dimension, question.years) == (None, "career", ())


def test_how_to_teach_a_child_is_about_learning():
    question = understand("我女兒不愛讀書，該怎麼教？", SPRING_2026)
    assert (question.topic, question.dimension, question.years) == (None, "education", ())


def test_late_in_a_year_a_decision_and_the_coming_months_reach_into_the_next():
    late = Present(2026, 10, 1992)
    asked = ("該不該換工作", "接下來哪幾個月適合換工作", "這個月適合換工作嗎")
    assert [understand(text, late).years for text in asked] == [(2026, 2027), (2027,), (2026,)]


def test_resigning_to_start_a_business_is_one_question():
    assert understand("想辭職開咖啡店", SPRING_2026).other_topics == ()


def test_my_child_is_not_a_question_about_having_children():
    assert understand("How is my child's temperament?", SPRING_2026).topic is None


def test_the_coming_years_begin_with_the_next_when_this_one_is_nearly_over():
    assert understand("the next three years", Present(2026, 10, 1992)).years == (2027, 2028, 2029)


def test_what_was_picked_outranks_what_was_typed():
    question = understand("marriage in 2027", SPRING_2026, Topic.HOME, [2030])
    assert (question.topic, question.years, question.other_topics) == (Topic.HOME, (2030,), (Topic.MARRIAGE,))
