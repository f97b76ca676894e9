import pytest
from playwright.sync_api import expect

from tests.web.browser.table import beat, option, question, story


@pytest.fixture
def server(shared_server):
    return shared_server


def set_hidden(page, hidden):
    """Headless Chromium never hides a page by itself."""
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_eight_tabs_all_stay_live_and_one_out_of_sight_says_that_it_is_their_turn(start):
    table = start("ferry")
    player = table.player("Courier")
    for _ in range(7):
        table.pages.append(player.context.new_page())
        table.pages[-1].goto(player.url)
    set_hidden(player, True)
    table.answer("4")
    assert player.title().startswith("▶ Your turn")
    table.choose(table.pages[-1], "4")


def test_with_no_socket_a_phone_that_slept_wakes_to_the_present(start):
    table = start("alley")
    player = table.player("Marshal")
    player.route_web_socket("**/socket", lambda socket: socket.close())
    with player.expect_request("**/stream"):
        player.reload()
    set_hidden(player, True)
    table.pages.remove(player)
    table.answer("narrate", text="A shutter bangs.")
    expect(story(player)).not_to_contain_text("A shutter bangs.")
    set_hidden(player, False)
    expect(story(player)).to_contain_text("A shutter bangs.")


def test_a_phone_with_no_network_says_so_and_can_answer_once_it_is_back(start):
    table = start("alley")
    player = table.player("Marshal", allow=["net::ERR"])
    header = player.locator(".bar h1").bounding_box()
    player.context.set_offline(True)
    expect(player.locator("#offline")).to_be_visible()
    assert player.locator(".bar h1").bounding_box() == header
    option(player, "4").click()
    expect(player.get_by_role("alert")).to_contain_text("cannot be reached")
    player.context.set_offline(False)
    expect(player.locator("#offline")).to_be_hidden()
    assert table.choose(player, "4")["prompt"]["who"] == ["Saboteur"]


def test_an_answer_whose_reply_was_lost_is_applied_once(start):
    def lose_reply(route):
        route.fetch()
        route.abort()

    table = start("alley")
    player = table.player("Marshal", allow=["net::ERR"])
    player.route("**/answer", lose_reply)
    option(player, "4").click()
    expect(player.get_by_role("alert")).to_contain_text("cannot be reached")
    assert table.agree()["prompt"]["who"] == ["Saboteur"]
    expect(story(player).get_by_text("Marshal goes at speed 4")).to_have_count(1)


def test_a_phone_keeps_its_seat_through_a_server_restart(start, server):
    table = start("tomb")
    player = table.player("Archaeologist", allow=["net::ERR"])
    before = table.choose(player, "move")
    server.stop()
    try:
        expect(player.locator("#offline")).to_be_visible()
    finally:
        server.start()
    expect(player.locator("#offline")).to_be_hidden()
    assert table.agree() == before
    assert table.choose(player, "go-2")["prompt"]["who"] == ["Looter"]


def test_scanning_the_invitation_again_leads_to_the_same_seat(start):
    table = start("alley")
    player = table.player("Marshal")
    seat = player.url
    player.goto(table.link("invite"))
    assert player.url == seat


def test_a_revoked_link_closes_at_once(start):
    table = start("alley")
    master, player = table.master, table.player("Marshal", allow=["404"])
    master.get_by_role("button", name="Players").click()
    seat = master.locator("#seats details", has_text="Marshal")
    seat.locator("summary").click()
    seat.get_by_role("button", name="Revoke").click()
    expect(player.get_by_role("heading", name="Dead end")).to_be_visible()
    expect(seat).to_have_count(0)
    expect(master.locator("#seats :focus")).to_have_count(1)


def test_a_rematch_takes_the_phones_and_the_screen_along(start):
    table = start("tomb")
    master, player, screen = table.master, table.player("Archaeologist"), table.screen()
    opening = question(player).text_content()
    table.answer("end", outcome="Looter")
    master.get_by_role("button", name="Rematch").click()
    master.wait_for_url(lambda url: table.id not in url)
    table.id = master.url.rpartition("/")[2]
    expect(question(player)).to_have_text(opening)
    table.choose(player, "move")
    expect(beat(screen)).to_contain_text(table.view["story"][-1]["text"])
