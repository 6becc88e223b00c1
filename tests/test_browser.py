"""The report and the manual, in headless Chromium. No test may cause a console message or a request."""

import os
import shlex
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from stored_results import HOSTILE, SCRIPT, hostile_run, published, small_run, with_timing

pytestmark = pytest.mark.xdist_group("browser")
FLAGS = "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("OPCONFORM_NEEDS_CHROMIUM") else pytest.skip)("chromium is not on the PATH")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[f"--{flag}" for flag in FLAGS.split()])


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return published(small_run(), tmp_path_factory.mktemp("report"))


@pytest.fixture
def page(browser):
    page, noise = browser.new_page(permissions=["clipboard-read", "clipboard-write"]), []
    page.set_default_timeout(120_000)
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda what: noise.append(what))
    page.on("request", lambda r: (r.is_navigation_request() and r.url.startswith("file:")) or noise.append(r))
    yield page
    page.close()
    assert noise == []


def go(page, url):
    """A view is drawn by an event that follows the change of address."""
    page.goto(url)
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_the_first_screen_needs_no_script(browser, report):
    page = browser.new_page(java_script_enabled=False, viewport={"width": 1280, "height": 720})
    page.goto(report)
    for text in (
        "Failed: 2 new findings, 1 known",
        "Maximum(1.0, nan) is 1.0, not nan",
        "left out 6 of the 10 ops",
        "No result in 1 op (InplaceSub), nor in 2 pairs of op and dtype",
        "Did not run: there is no such device",
    ):
        box = page.get_by_text(text).bounding_box()
        assert box["y"] + box["height"] < 720
    page.goto(report.replace("report.html", "manual.html#Tanh.function"))
    assert page.locator("h1:visible").all_inner_texts() == ["Tanh transcendental"]
    page.close()


def test_filters(page, report):
    page.goto(report)
    page.get_by_role("link", name="Ops 4").click()
    rows, field = page.locator(".matrix th[scope=row]"), lambda name: page.locator(f"#filters [name={name}]")
    expect(rows).to_have_text(["Maximum", "InplaceSub", "Sum", "Tanh"])
    marks = [text.strip() for text in page.locator(".matrix td:last-child").all_inner_texts()]
    assert marks == ["✗diverges crash +1", "∅no kernel", "◐partial not in int64", "△known inaccurate"]
    for chosen, ops in [
        ({"verdict": "unsupported"}, ["InplaceSub", "Sum", "Tanh"]),
        ({"verdict": "unsupported", "dtype": "int64"}, ["InplaceSub", "Sum"]),
        ({"verdict": "not tested"}, ["InplaceSub"]),
        ({"verdict": "not in every dtype"}, ["Sum", "Tanh"]),
        ({"verdict": "crash", "backend": "old"}, []),
        ({"basis": "ruling"}, ["Tanh"]),
        ({"status": "new"}, ["Maximum"]),
        ({"family": "reduction"}, ["Sum"]),
    ]:
        for name, value in chosen.items():
            field(name).select_option(value)
        assert rows.all_inner_texts() == ops
        page.get_by_role("button", name="Clear").dispatch_event("click")
    field("q").fill("SUM")
    page.reload()
    expect(rows).to_have_text(["Sum"])
    page.get_by_role("link", name="Sum").click()
    expect(page.locator(".dtypes tbody tr").first).to_contain_text("no kernel 10 unsupported")

    for query, ids in [
        ("", ["Maximum-a", "Maximum-b", "Tanh-c"]),
        ("status=known", ["Tanh-c"]),
        ("dtype=float32&basis=documented", ["Maximum-b"]),
        ("q=short+series", ["Tanh-c"]),
        ("backend=old", []),
    ]:
        go(page, f"{report}#findings?{query}")
        assert page.locator("#drawn .list a").evaluate_all("links => links.map((a) => a.hash.slice(1))") == ids


def test_a_finding_by_keyboard_and_its_link_into_the_manual(page, report):
    page.goto(f"{report}#findings")
    page.keyboard.press("/")
    page.keyboard.type("nan")
    link = page.locator("#drawn .list a")
    for _ in range(8):  # Past the other filters.
        page.keyboard.press("Tab")
    expect(link).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#drawn h1")).to_have_text("Maximum on new with nan")
    page.go_back()
    expect(link).to_be_focused()

    page.goto("about:blank")
    page.goto(f"{report}#Maximum-b")
    assert page.locator(".excerpt .wrong td").all_inner_texts() == ["✗ z[1]", "1.0", "nan", "1.0", "nan"]
    assert page.locator(".excerpt mark").count() == 1
    assert "old pass\nfloat32[2] {3.0, nan}" in page.inner_text("#drawn")
    page.get_by_title("Copy the script").click()
    expect(page.get_by_title("Copy the script")).to_have_text("Copied")
    assert page.evaluate("() => navigator.clipboard.readText()") == SCRIPT
    page.get_by_role("link", name="Previous").click()
    expect(page.locator(".tensor td")).to_have_text(str(2**63 - 1))
    page.get_by_role("link", name="survives, in the manual").click()
    expect(page.locator(":target")).to_have_text("No input may crash or hang a backend.")
    expect(page.locator("h1:visible")).to_have_text("Maximum arithmetic")
    page.get_by_role("link", name="Index of 4 ops").click()
    page.get_by_label("Search").fill("reduction")
    expect(page.locator(".family a:visible")).to_have_text(["Sum"])


def test_the_plot_puts_an_error_above_the_budget(page, report):
    page.goto(f"{report}#accuracy")
    assert "40 ULP at 2 on new, over a budget of 8" in page.inner_text("figure")
    budget, over, under = (
        page.locator(f"figure {s}").bounding_box() for s in (".budget", ".s1.over", ".s1:not(.over)")
    )
    assert over["y"] + over["height"] < budget["y"] < under["y"]
    assert over["x"] > under["x"] + under["width"]


def test_timings(page, tmp_path):
    page.goto(published(with_timing(small_run(), ["Sum", "Tanh"], "new"), tmp_path))
    page.get_by_role("link", name="Tanh large on new").click()
    expect(page.locator("#changes tr[data-op]:visible")).to_contain_text(["1.35 to 1.65"])
    page.get_by_role("link", name="Trends").click()
    expect(page.locator("figure:visible")).to_contain_text(["+100%", "+100%"])
    page.get_by_role("link", name="Times").click()
    page.locator("#times").get_by_role("link", name="Sum").click()
    expect(page.locator("#drawn figure")).to_have_count(2)


def test_a_narrow_dark_screen(page, report):
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme="dark")
    views = ("overview", "ops", "findings", "Maximum-b", "op?name=Tanh", "accuracy", "hazards", "backends", "gone")
    for url in (*(f"{report}#{view}" for view in views), report.replace("report.html", "manual.html#Sum")):
        go(page, url)
        assert page.locator("h1:visible").count() == 1
        assert page.evaluate("() => document.documentElement.scrollWidth") <= 360, url
    colours = page.evaluate("() => ['backgroundColor', 'color'].map((key) => getComputedStyle(document.body)[key])")
    ground, ink = (max(map(int, colour[4:-1].split(","))) for colour in colours)
    assert ground < 64 < 192 < ink


def test_hostile_text_stays_text(page, tmp_path):
    report = published(with_timing(hostile_run(), [HOSTILE], HOSTILE, HOSTILE), tmp_path)
    views = [
        "overview",
        "ops",
        "findings",
        "New-a",
        "Known-a",
        "accuracy",
        "hazards",
        "cases",
        "backends",
        "changes",
        "times",
        "trends",
    ]
    page.goto(f"{report}#ops")
    op = report + page.locator(".matrix th a").get_attribute("href")
    for url in (*(f"{report}#{view}" for view in views), op, report.replace("report.html", "manual.html")):
        go(page, url)
        assert HOSTILE in page.locator("main > section:visible").text_content(), url
        assert page.locator("img, a[href^=javascript], a[href^=http]").count() == 0
    page.goto(f"{report}#New-a")
    replay = shlex.split(page.locator(".copyable pre").first.text_content())
    assert replay == ["opconform", "check", str(tmp_path / "findings/New-a.json"), "--backend", HOSTILE]


def test_the_policy_forbids_requests_and_other_scripts(browser, report):
    page = browser.new_page()
    page.goto(report)
    refused = page.evaluate("""() => new Promise((done) => {
        const refused = [];
        addEventListener("securitypolicyviolation", (event) => {
            if (refused.push(event.effectiveDirective) === 2) done(refused);
        });
        document.body.append(Object.assign(document.createElement("script"), { textContent: "done = 1" }));
        new Image().src = "results.json";
        setTimeout(() => done(refused), 20000);
    })""")
    page.close()
    assert sorted(refused) == ["img-src", "script-src-elem"]
