"""The people round one chase, each with a browser of their own."""

from functools import cached_property

import httpx

from tests.web.browser.checks import PHONE

# A page ignores taps just after an answer. Playwright would wait too, but polls slowly.
SETTLED = """new Promise((done) => {
    const check = () => document.body.classList.contains("settling") || done();
    new MutationObserver(check).observe(document.body, { attributes: true });
    check();
})"""


class Table:
    def __init__(self, server, visit, chase):
        self.server, self.visit = server, visit
        self.id = self.call("POST", "/api/chases", chase)["id"]
        self.pages = []

    def call(self, method, path, body=None):
        url = self.server.url + path
        key = {"authorization": f"Bearer {self.server.key}"} if self.server.key else {}
        reply = httpx.request(
            method, url, json=body, headers=key, timeout=60, trust_env=False, verify=False
        )
        assert reply.is_success, reply.text
        return reply.json()

    @property
    def view(self):
        return self.call("GET", f"/api/table/{self.id}")

    def link(self, kind, *characters):
        seat = {"kind": kind, "characters": characters}
        return self.call("POST", f"/api/chases/{self.id}/seats", seat)["url"]

    def open(self, path, **options):
        self.pages.append(self.visit(path, **options))
        return self.pages[-1]

    @cached_property
    def master(self):
        return self.open(f"/table/{self.id}")

    def post(self, path, **body):
        return self.call("POST", f"/api/table/{self.id}/{path}", body)

    def screen(self, pace="instant", **options):
        self.post("stage", pace=pace)
        return self.open(self.link("screen"), **options)

    def player(self, hero, taps=False, **options):
        """Join by the invitation, on a phone. Without `taps`, the program rolls their checks."""
        page = self.open(self.link("invite"), viewport=PHONE, has_touch=True, **options)
        page.get_by_role("button", name=hero, exact=True).click()
        page.wait_for_url("**/table/*")
        if not taps:
            self.post("switch", control="tapped", who=hero, on=False)
            page.locator("[aria-checked=false]", has_text="Tap to roll").wait_for()
        return page

    def answer(self, key, **fields):
        """As the Master, from somewhere else."""
        answer = {"number": self.view["number"], "key": key, "fields": fields}
        self.call("POST", f"/api/table/{self.id}/answer", answer)
        return self.agree()

    def agree(self):
        """Wait until every page shows the chase as it now is."""
        view = self.view
        for page in self.pages:
            page.locator(f'#table[data-number="{view["number"]}"]').wait_for()
        return view

    def act(self, page, action):
        """Do something that the server must accept, and see every page follow."""
        with page.expect_response(lambda reply: reply.request.method == "POST") as sent:
            action()
        assert sent.value.ok, sent.value.text()
        return self.agree()

    def tap(self, button):
        button.page.evaluate(SETTLED)
        return self.act(button.page, button.click)

    def choose(self, page, key):
        return self.tap(option(page, key))

    def aside(self, page, key, **fields):
        form = open_aside(page, key)
        for name, value in fields.items():
            blank = form.locator(f'[name="{name}"]')
            if blank.evaluate("blank => blank.localName") == "select":
                blank.select_option(value)
            else:
                blank.fill(str(value))
        return self.tap(form.get_by_role("button"))

    def type(self, page, text):
        entry(page).fill(text)
        return self.act(page, lambda: entry(page).press("Enter"))


def option(page, key):
    return page.locator(f'#turn form[data-answer="{key}"] > button')


def open_aside(page, key):
    page.evaluate(SETTLED)
    page.locator(f"#aside-{key} > summary").click()
    return page.locator(f"#aside-{key} form")


def entry(page):
    return page.locator("[data-typed] input").first


def question(page):
    return page.locator(".prompt h2")


def beat(screen):
    return screen.locator("#beat")


def story(page):
    return page.locator("#story [role=log]")
