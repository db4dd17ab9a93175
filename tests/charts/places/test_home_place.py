ADDRESS = "/accounts/home-place/"


def test_a_home_place_is_asked_about_saved_and_cleared(client, practitioner):
    client.force_login(practitioner)
    choices = client.post(ADDRESS, {"place": "岡山"}).context["form"].choices
    assert client.post(ADDRESS, {"place": choices[1]}).status_code == 302
    birth = {"date": "1988-07-01", "time": "13:30", "gender": "male"}
    assert "timezone=Asia/Taipei" in client.post("/", birth)["Location"]
    assert choices[1] in client.get("/accounts/").text
    client.post(ADDRESS, {"place": ""})
    practitioner.refresh_from_db()
    assert practitioner.home_place == ""


def test_a_home_must_give_one_zone(client, practitioner):
    client.force_login(practitioner)
    assert "several time zones" in client.post(ADDRESS, {"place": "USA"}).text
    assert "was found" in client.post(ADDRESS, {"place": "Nowhereville"}).text
