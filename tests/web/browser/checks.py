"""What every page must get right."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 740}
TVS = [{"width": 1280, "height": 720}, {"width": 1920, "height": 1080}]


def serious_violations(page):
    """What axe finds serious or critical, one line for each place."""
    found = Axe().run(page).response["violations"]
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def sideways_overflow(page):
    """How many pixels wider than its window the page is."""
    return page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
