from playwright.sync_api import expect

from tests.web.browser.checks import PHONE, serious_violations, sideways_overflow


def test_the_master_backs_up_and_restores_and_a_phone_follows(start, visit, tmp_path):
    table = start("alley")
    phone = table.open(table.link("player", "Marshal"), viewport=PHONE)
    page, file = visit("/", viewport=PHONE, allow=["422"]), tmp_path / "campaign.hotfoot"
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").click()
    download.value.save_as(file)
    news = page.locator("#backup-news")
    expect(news).to_contain_text(download.value.suggested_filename)
    table.answer("narrate", text="A cart overturns.")
    expect(phone.locator("body")).to_contain_text("A cart overturns.")

    page.on("dialog", lambda dialog: dialog.accept())
    (tmp_path / "half").write_bytes(file.read_bytes()[:500])
    page.get_by_label("Restore a backup").set_input_files(tmp_path / "half")
    expect(news).to_contain_text("cut short")
    page.get_by_label("Restore a backup").set_input_files(file)
    expect(news).to_contain_text("Restored 1 chase.")
    expect(news.get_by_role("link", name="download that copy")).to_be_in_viewport()
    expect(phone.locator("body")).not_to_contain_text("A cart overturns.")
    assert sideways_overflow(page) == 0 and serious_violations(page) == []
