"""The HTML reports in Chromium."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

ODD_NAME = "</script><img/src=x/onerror=console.error(1)>&amp;{b}"


def start_chromium():
    driver = shutil.which("chromedriver")
    assert driver, "these tests need Chromium and its driver, such as Debian's chromium-driver"
    options = webdriver.ChromeOptions()
    for argument in ("--headless", "--no-sandbox", "--window-size=1300,900", "--disable-background-networking"):
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


@pytest.fixture(scope="module")
def browser():
    with start_chromium() as chromium:
        yield chromium


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page; afterwards it must have logged nothing, loaded nothing, and made no element of a name."""

    def load(name):
        browser.get((tmp_path / name).as_uri())
        return browser

    yield load
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
    assert not browser.find_elements(By.TAG_NAME, "img")


def texts(page, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
    return page.execute_script(script, selector)


def drawn(page, within, selector):
    """A drawing's visible proteins as their words, or its pairs as sets. A canvas has no elements to find."""
    script = """
        const graph = document.querySelector(`${arguments[0]} .drawing`)?._cyreg.cy;
        const words = (element) => element.isNode() ? element.style("label") : element.connectedNodes().map(words);
        const isVisible = (element) => element.style("display") !== "none";
        return graph?.$(arguments[1]).not(".heading").filter(isVisible).map(words) ?? [];
    """
    found = page.execute_script(script, within, selector)
    return {each if isinstance(each, str) else frozenset(each) for each in found}


def charts(page):
    """The words in the chart under each heading."""
    return {
        section.find_element(By.TAG_NAME, "h3").text: [text.text for text in section.find_elements(By.TAG_NAME, "svg")]
        for section in page.find_elements(By.TAG_NAME, "section")
    }


def test_predictions_can_be_sorted_and_searched(trihop, tmp_path, show):
    names = [ODD_NAME, *"BCDEFG"]
    (tmp_path / "net.tsv").write_text("".join(f"{a}\t{b}\n" for a, b in zip(names, names[1:])))
    rows = [line.split("\t") for line in trihop("predict", "net.tsv", "--report", "p.html").stdout.splitlines()[1:]]
    page = show("p.html")
    assert texts(page, "td:nth-child(2)") == [row[0] for row in rows]
    assert drawn(page, "main", "node") == set(names)
    assert drawn(page, "main", "edge.predicted") == {frozenset(row[:2]) for row in rows}
    assert page.execute_script("return typeof echarts") == "undefined"

    page.find_element(By.XPATH, "//button[.='score']").click()
    scores = [float(cell) for cell in texts(page, "td:nth-child(4)")]
    assert scores == pytest.approx(sorted(float(row[2]) for row in rows), abs=1e-4)

    page.find_element(By.CSS_SELECTOR, "input[type=search]").send_keys("IMG")
    assert texts(page, "tr:not([hidden]) td:nth-child(2)") == [ODD_NAME]

    # They outnumber the predictions, so they start hidden.
    assert drawn(page, "main", "edge.known") == set()
    page.find_element(By.CSS_SELECTOR, "input[type=checkbox]").click()
    assert drawn(page, "main", "edge.known") == set(map(frozenset, zip(names, names[1:])))


def test_an_evaluation_has_every_chart(trihop, tmp_path, show):
    odd = "<img src=x>"
    trihop("generate", "--proteins", 400, "-o", f"{odd}.tsv")
    trihop("generate", "--proteins", 300, "-o", "second.tsv")
    run = trihop("evaluate", "second.tsv", f"{odd}.tsv", "--method", "l3,mean:cn+pa", "--report", "e.html")
    page = show("e.html")
    assert texts(page, "h2") == ["second", odd]
    assert page.execute_script("return typeof cytoscape") == "undefined"
    shown = charts(page)
    assert len(shown) == 7
    assert all("mean:cn+pa" in words for (words,) in shown.values())
    assert odd in shown["Ranks across networks"][0]
    auprc = [line.split()[2] for line in run.stdout.splitlines() if " l3 " in line][-1]
    assert f"{auprc} ±" in shown["Methods and metrics"][0]


def test_an_assessment_charts_each_measure(trihop, tmp_path, show):
    trihop("generate", "--proteins", 300, "-o", "net.tsv")
    trihop("predict", "net.tsv", "--top", 100, "-o", "new.tsv")
    (tmp_path / "essential.txt").write_text("".join(line.split()[0] + "\n" for line in (tmp_path / "new.tsv").open()))
    (tmp_path / "<img src=x>.tsv").write_bytes((tmp_path / "net.tsv").read_bytes())
    sources = ("--essential", "essential.txt", "--known", "<img src=x>.tsv")
    run = trihop("assess", "net.tsv", "new.tsv", *sources, "--report", "a.html", "--to", "tsv")
    page = show("a.html")
    assert texts(page, "h2") == ["Groups of edges", "Quality by rank", "Essentiality by degree", "Every figure"]
    assert "51-100" in charts(page)["Found in <img src=x>"][0]
    assert "not independent" in texts(page, ".warning")[0]
    assert len(texts(page, "tbody tr")) == len(run.stdout.splitlines()) - 1


def test_a_report_cannot_replace_an_input(trihop, tmp_path):
    (tmp_path / "net.html").write_text("A,B\n")
    assert "also an input" in trihop("predict", "net.html", "--report", "net.html", check=False).stderr
