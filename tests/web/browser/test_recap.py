from playwright.sync_api import expect

from tests.web.browser.checks import PHONE, serious_violations, sideways_overflow


def test_the_downloaded_recap_opens_offline_and_fits_a_phone(visit, tmp_path):
    page = visit("/", viewport=PHONE)
    scenario = {
        "rules": "obstacles",
        "place": "harbour",
        "quarry": [{"name": "W" * 60}],
        "pursuers": [{"name": f"Watchman {number}"} for number in range(11)],
    }
    body = {"scenario": scenario, "seed": 1, "automatic": ["all"]}
    page.goto(page.request.post("/api/chases", data=body).json()["url"] + "/recap")
    expect(page.locator("#swings")).to_contain_text("The turning point.")
    assert sideways_overflow(page) == 0
    with page.expect_download() as download:
        page.get_by_role("link", name="Download to share").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)

    requests, papers = [], set()
    page.context.set_offline(True)
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert serious_violations(page) == []
    expect(page.locator("#turning-point")).to_be_visible()
    assert sideways_overflow(page) == 0 and len(papers) == 2
    assert page.evaluate("[...document.fonts].some((font) => font.status === 'loaded')")
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
