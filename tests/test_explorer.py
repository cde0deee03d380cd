"""The explorer in Chromium, against servers that the tests start on loopback."""

import subprocess
from contextlib import contextmanager, suppress

import pytest
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait
from test_reports import drawn, start_chromium, texts

IMG = "<img src=x onerror=console.error(1)>"
PIPED = 'u|1, "x"'
# BAIT reaches PREY through PIPED and IMG, through U2 and V2, and through their shared partner BOTH.
EDGES = [
    ("p1", PIPED),
    (PIPED, "v|1"),
    ("v|1", "p2"),
    ("p1", "u2"),
    ("u2", "v2"),
    ("v2", "p2"),
    ("p1", "both"),
    ("both", "p2"),
    ("u2", "twin1"),
    ("twin1", "-twin2"),
]
LABELS = {
    "p1": "BAIT",
    "p2": "PREY",
    "v|1": IMG,
    "u2": "U2",
    "v2": "V2",
    "both": "BOTH",
    "twin1": "TWIN",
    "-twin2": "TWIN",
}
FILES = ("net.tsv", "--labels", "labels.tsv")


def write_files(folder):
    (folder / "net.tsv").write_text("source\ttarget\n" + "".join(f"{a}\t{b}\n" for a, b in EDGES))
    (folder / "labels.tsv").write_text("id\tsymbol\n" + "".join(f"{a}\t{b}\n" for a, b in LABELS.items()))


@contextmanager
def serve(launcher, folder, *arguments):
    """Yields the server's address. It ends when its standard input closes."""
    command = [launcher, "serve", *arguments, "--until-eof"]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip()


class Explorer:
    def __init__(self, browser, downloads):
        self.browser = browser
        self.downloads = downloads

    def open(self, address):
        self.browser.get("about:blank")
        self.browser.get(address)

    def expect(self, look, expected):
        """Waits until `look`, a function or a selector of texts, gives what is expected."""
        read = look if callable(look) else lambda: texts(self.browser, look)
        with suppress(TimeoutException):
            WebDriverWait(self.browser, 20, 0.02).until(lambda _: read() == expected)
            return
        assert read() == expected

    def expect_words(self, selector, words):
        self.expect(lambda: words if words in (found := "\n".join(texts(self.browser, selector))) else found, words)

    def expect_drawn(self, within, selector, expected):
        self.expect(lambda: drawn(self.browser, within, selector), expected)

    def find(self, selector):
        return WebDriverWait(self.browser, 20, 0.02).until(lambda page: page.find_element(By.CSS_SELECTOR, selector))

    def choose(self, menu, value):
        Select(self.find(menu)).select_by_value(value)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def click_protein(self, within, words):
        box = self.find(f"{within}:not([hidden]) .drawing")
        script = """
            const [box, words, done] = arguments;
            box.scrollIntoView({ block: "center" });
            requestAnimationFrame(() => requestAnimationFrame(() => {
                const { x, y } = box._cyreg.cy.nodes().filter((node) => node.data("text") === words).renderedPosition();
                done([x - box.clientWidth / 2, y - box.clientHeight / 2].map(Math.round));
            }));
        """
        offset = self.browser.execute_async_script(script, box, words)
        ActionChains(self.browser, duration=0).move_to_element_with_offset(box, *offset).click().perform()

    def download(self, within, what, name):
        self.find(within).find_element(By.XPATH, f".//button[.='Download the {what}']").click()
        self.expect((self.downloads / name).exists, True)
        return (self.downloads / name).read_bytes()


@pytest.fixture(scope="module")
def browser():
    with start_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def address(launcher, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    write_files(folder)
    with serve(launcher, folder, *FILES) as address:
        yield address


@pytest.fixture
def page(browser, tmp_path):
    """Afterwards it must have logged only failed requests, asked only its server, and made no element of a name."""
    write_files(tmp_path)
    downloads = tmp_path / "downloads"
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(downloads)})
    browser.set_window_size(1300, 900)
    yield Explorer(browser, downloads)
    assert [entry for entry in browser.get_log("browser") if entry["source"] != "network"] == []
    asked = browser.execute_script("return performance.getEntriesByType('resource').map(({ name }) => name)")
    assert all(url.startswith(browser.current_url.split("?")[0] + "v1/") for url in asked)
    assert not browser.find_elements(By.TAG_NAME, "img")


def pairs(*paths):
    return {frozenset(step) for path in paths for step in zip(path, path[1:])}


def test_a_gene_has_its_partners_in_tables_and_a_drawing(page, address):
    page.open(address)
    page.expect_words("#subject", "has 9 proteins and 10 known interactions")
    page.press("bait", Keys.ENTER)
    page.expect("#subject h1", ["BAIT"])
    # Two paths lead to PREY, with middle degrees 2, 2 and 3, 2. One path, with 3 and 2, leads to each of the rest.
    page.expect("#predicted tbody td:nth-child(3)", ["0.9082", "0.4082", "0.4082", "0.4082"])
    page.expect("#predicted .pair-link", ["PREY", "TWIN", "V2", IMG])
    page.expect("#known .pair-link", ["BOTH", PIPED, "U2"])
    page.expect_drawn("#overview", "edge.predicted", pairs(*(("BAIT", end) for end in ("PREY", "V2", IMG, "TWIN"))))
    page.expect_drawn("#overview", "edge.known", pairs(*(("BAIT", end) for end in ("BOTH", "U2", PIPED))))
    page.expect_words("#predicted .note", "fewer than 20 partners")
    assert page.browser.execute_script("return typeof echarts") == "undefined"
    policy = page.find("meta[http-equiv]").get_attribute("content")
    assert policy.startswith("default-src 'none'; connect-src 'self';")


def test_suggestions_match_names_and_labels(page, address):
    page.open(address)
    page.expect_words("#subject", "Type a gene")
    page.press("p")
    page.expect("#suggestions b", ["BAIT", "PREY"])
    page.press(Keys.ESCAPE)
    page.expect("#suggestions b", [])
    page.press(Keys.BACKSPACE, "<IM")
    page.expect("#suggestions b", [IMG])
    page.find("[role=option]").click()
    page.expect("#subject h1", [IMG])
    page.find("#gene").send_keys("u|")
    page.expect("#suggestions b", [PIPED])
    page.press(Keys.DOWN, Keys.ENTER)
    page.expect("#known .pair-link", [IMG, "BAIT"])
    page.expect_words("#predicted tbody", "PREY")


def test_an_unknown_or_ambiguous_gene_is_explained(page, address):
    page.open(f"{address}#gene=BAIT")
    page.find("#predicted table")
    page.find("#gene").send_keys("PRE", Keys.ENTER)
    page.expect("#subject .error", ["The network has no protein 'PRE'."])
    page.expect("#subject li a", ["PREY"])
    page.expect("table", [])
    page.find("#gene").send_keys("TWIN", Keys.ENTER)
    page.expect_words("#subject .error", "'TWIN' is the label of")
    page.expect("#subject li small", ["-twin2, 1 known partner", "twin1, 2 known partners"])
    page.find("#subject li a").click()
    page.expect("#subject p", ["-twin2, 1 known partner in net.tsv"])


def test_a_pair_has_its_evidence_and_the_back_button_retraces_the_steps(page, address):
    page.open(f"{address}#gene=BAIT")
    page.find("#predicted tbody td").click()
    page.expect("#evidence h2", ["BAIT and PREY: not in the network"])
    routes = ("BAIT", PIPED, IMG, "PREY"), ("BAIT", "U2", "V2", "PREY"), ("BAIT", "BOTH", "PREY")
    page.expect_drawn("#evidence", "edge.known", pairs(*routes))
    page.expect_drawn("#evidence", "edge.predicted", pairs(("BAIT", "PREY")))
    page.expect("#paths td", [PIPED, IMG, "0.5", "U2", "V2", "0.4082"])
    page.expect_words("#similar", f"PREY resembles {PIPED}, which binds BAIT: they share 25% of their partners.")
    page.expect_words("#scores", "The number of shared partners")
    page.expect("[aria-current=true]", ["PREY"])

    page.click_protein("#evidence", "V2")
    page.expect("#subject h1", ["V2"])
    page.click_protein("#overview", "U2")
    page.expect("#evidence h2", ["V2 and U2: in the network"])
    page.browser.find_element(By.LINK_TEXT, "Explore U2").click()
    page.expect("#subject h1", ["U2"])
    page.find("#known .explore").click()
    page.expect("#subject h1", ["BAIT"])
    for headings in (["U2"], ["V2", "V2 and U2: in the network"], ["V2"]):
        page.browser.back()
        page.expect("#subject h1, #evidence h2", headings)
    page.browser.back()
    page.browser.refresh()
    page.expect("#subject h1, #evidence h2", ["BAIT", "BAIT and PREY: not in the network"])
    page.find("#evidence .close").click()
    page.click_protein("#overview", IMG)
    page.expect("#evidence h2", [f"BAIT and {IMG}: not in the network"])


# Holds back the answers to requests whose address matches, even aborted ones, until `release` is called.
HOLD = """
    const [pattern, original] = [new RegExp(arguments[0]), fetch];
    const released = new Promise((resolve) => { window.release = resolve; });
    window.held = [];
    window.fetch = async (url, options) => {
        if (!pattern.test(url)) return original(url, options);
        const response = await original(url, { ...options, signal: null });
        const rows = await response.json();
        held.push(options.signal);
        await released;
        return Object.assign(response, { json: async () => rows });
    };
"""


def test_the_paths_and_scores_do_not_wait_for_the_ranks(page, address):
    page.open(f"{address}#gene=BAIT&method=katz")
    link = page.find("#predicted a[href*='partner=p2']")
    page.browser.execute_script(HOLD, "explain(?!.*no-ranks)")
    link.click()
    page.expect("#scores tbody tr:first-child td:first-child", ["katz"])
    page.expect("#scores tbody tr:nth-child(2) td:not(:nth-child(2))", ["l3", "0.9082", "", "…"])
    page.find("#paths table")
    page.browser.execute_script("release()")
    # It is the best of the 9 × 8 / 2 − 10 = 26 pairs.
    page.expect("#scores tbody tr:nth-child(2) td:not(:nth-child(2))", ["l3", "0.9082", "1", "top 4%"])


def test_a_superseded_answer_is_never_shown(page, address):
    page.open(f"{address}#gene=BAIT")
    page.find("#predicted table")
    page.browser.execute_script(HOLD, "method=pa")
    page.choose("#method", "pa")
    page.expect(lambda: page.browser.execute_script("return held.length"), 1)
    page.expect("#predicted table, #overview .drawing", [])
    page.choose("#method", "a3")
    page.expect("#predicted tbody td:nth-child(3)", ["2", "1", "1", "1"])
    assert page.browser.execute_script("return held[0].aborted")
    page.browser.execute_async_script("release(); setTimeout(arguments[0])")
    assert texts(page.browser, "#predicted tbody td:nth-child(3)") == ["2", "1", "1", "1"]
    assert texts(page.browser, ".error") == []


def test_a_slow_method_shows_progress_and_can_be_left(page, launcher, tmp_path, trihop):
    with serve(launcher, tmp_path, "example") as address:
        page.open(address)
        page.find("#subject li a").click()
        page.find("#predicted table")
        page.choose("#method", "learned")
        page.expect_words("#predicted .progress:has(progress[value])", "%")
        page.choose("#method", "pa")
        page.choose("#top", "50")
        (gene,) = texts(page.browser, "#subject h1")
        run = trihop("predict", "example", "--method", "pa", "--proteins", gene, "--per-protein", 50)
        page.expect("#predicted .pair-link", [line.split("\t")[1] for line in run.stdout.splitlines()[1:]])
        page.expect(".progress, .error", [])


def test_downloads_are_the_command_lines_rows_and_the_picture(page, address, trihop, tmp_path):
    def written(*arguments):
        trihop(arguments[0], *FILES, *arguments[1:], "-o", "rows.csv")
        return (tmp_path / "rows.csv").read_bytes()

    page.open(f"{address}#gene=BAIT")
    page.find("#overview .drawing")
    predicted = written("predict", "--proteins", "BAIT", "--also", "degree")
    assert page.download("#predicted", "rows", "BAIT-predicted-l3.csv") == predicted
    assert page.download("#known", "rows", "BAIT-known.csv") == written("partners", "BAIT")
    assert page.download("#overview", "picture", "BAIT-partners.png").startswith(b"\x89PNG")
    page.find(".pair-link").click()
    assert page.download("#scores", "rows", "BAIT-PREY-evidence.csv") == written("explain", "BAIT", "PREY")
    assert page.download("#evidence", "picture", "BAIT-PREY-paths.png").startswith(b"\x89PNG")


def test_the_keyboard_is_enough_in_a_narrow_window(page, address):
    def focused():
        return page.browser.execute_script("return document.activeElement.textContent")

    page.browser.set_window_size(380, 700)
    page.open(address)
    page.expect_words("#subject", "Type a gene")
    page.press("BAIT", Keys.ENTER)
    page.find("#overview .drawing")
    for _ in range(12):
        if focused() != "PREY":
            page.press(Keys.TAB)
    page.press(Keys.ENTER)
    page.expect(focused, "BAIT and PREY: not in the network")
    page.find("#paths table")
    assert page.browser.execute_script("return document.activeElement.getBoundingClientRect().top < innerHeight")
    assert page.browser.execute_script(
        "const html = document.documentElement; return html.scrollWidth <= html.clientWidth"
    )
    page.press(Keys.ESCAPE)
    page.expect(focused, "PREY")
    page.expect("#evidence h2", [])


def test_files_are_opened_and_chosen_among_until_the_server_goes(page, launcher, tmp_path):
    def upload(network, labels=None):
        page.expect(page.find("#upload").is_displayed, True)
        page.find("#network-file").send_keys(str(tmp_path / network))
        if labels:
            page.find("#labels-file").send_keys(str(tmp_path / labels))
        page.find("#upload button").click()

    (tmp_path / "empty.tsv").write_text("")
    (tmp_path / "second.tsv").write_text("A\tB\nB\tC\nLONE\tLONE\n")
    with serve(launcher, tmp_path) as address:
        page.open(address)
        upload("empty.tsv")
        page.expect_words("#loading .error", "empty.tsv")
        upload("net.tsv", "labels.tsv")
        page.expect_words("#subject", "has 9 proteins")
        page.expect_words("#loading .note", "labels for 8 of 9 proteins")
        page.choose("#network", "open")
        upload("second.tsv")
        page.expect_words("#subject", "has 4 proteins")
        page.find("#gene").send_keys("LONE", Keys.ENTER)
        page.expect_words("#predicted .warning", "no edge for 1 protein")
        Select(page.find("#network")).select_by_visible_text("net.tsv")
        page.expect_words("#subject", "has 9 proteins")
        page.find("#gene").send_keys("BAIT", Keys.ENTER)
        page.find("#overview .drawing")
    page.choose("#method", "cn")
    page.expect_words("#predicted .error", "The trihop server has stopped")
    page.expect("#predicted table", [])
