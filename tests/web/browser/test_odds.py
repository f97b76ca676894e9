import re

from playwright.sync_api import expect


def test_the_bar_advice_and_the_turning_point_arrive_by_themselves(visit):
    page = visit("/")
    chase = page.request.post("/api/chases", data={"example": "alley", "seed": 1}).json()
    page.goto(chase["url"])
    expect(page.locator("#odds")).to_contain_text(re.compile(r"escaped [<>]?\d+%"))
    page.get_by_role("button", name="What wins?").click()
    expect(page.locator(".option button .wins")).to_have_count(5)
    expect(page.locator(".option button .good").first).to_contain_text(
        re.compile(r"Wins [<>]?\d+%")
    )
    page.get_by_role("button", name="What wins?").click()
    expect(page.locator(".option .wins")).to_have_count(0)
    for side in ("quarry", "pursuers"):
        page.get_by_role("group", name=side).get_by_role("switch", name="Automatic").click()
    expect(page.locator("#turn")).to_contain_text("The turning point. In round")
    page.get_by_role("link", name="Recap").click()
    expect(page.locator("#swings")).to_contain_text("The turning point. In round")


def test_three_endings_are_named_in_full_on_a_phone(visit):
    page = visit("/", viewport={"width": 360, "height": 740})
    chase = page.request.post("/api/chases", data={"example": "wolves", "seed": 1}).json()
    page.goto(chase["url"])
    names = page.locator("#odds .odds-bar span span")
    expect(names).to_have_text(["escaped", "split", "caught"])
    assert names.evaluate_all("(all) => all.every((one) => one.scrollWidth <= one.clientWidth)")


def test_the_form_shows_the_odds_and_balances_them_until_it_is_changed(visit):
    page = visit("/setup/stunts?example=guards")
    expect(page.locator("#outlook")).to_contain_text(re.compile(r"caught [<>]?\d+%"))
    page.get_by_role("button", name="Balance it").click()
    way = page.locator("#ways > li").first
    expect(way).to_contain_text(re.compile(r"Caught \d+%.* minutes of real time"), timeout=30_000)
    numbers = "() => [...document.querySelectorAll('#scenario input')].map((box) => box.value)"
    before = page.evaluate(numbers)
    way.get_by_role("button", name="Use this").click()
    assert page.evaluate(numbers) != before
    way.get_by_role("button", name="Put it back").click()
    assert page.evaluate(numbers) == before
    page.route("**/api/scenarios/odds", lambda route: None)  # The new odds never come.
    page.get_by_role("button", name="Raise Move").first.click()
    expect(page.locator("#balanced")).to_contain_text("Finds small changes")
    expect(way).to_have_count(0)
    expect(page.locator("#outlook").get_by_text("%").locator("visible=true")).to_have_count(0)
