"""Works the site in Firefox or WebKit, through Selenium: Playwright drives only its own builds."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from noxfile import FIREFOX_NAMES
from tests.harness import settled

PATIENCE_SECONDS = 90
PHONE = (400, 800)
WORDS_ON_SHOW = "return document.body.innerText"


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is missing: nox -s browsers installs it"
    return path


def start_firefox(profile):
    options = webdriver.FirefoxOptions()
    options.binary_location = program(*FIREFOX_NAMES)
    for argument in ("-headless", "-profile", str(profile)):
        options.add_argument(argument)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def start_webkit(profile):
    assert os.environ.get("DISPLAY"), "WebKitGTK needs a screen: run this under xvfb-run"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    folders = {"XDG_DATA_HOME": str(profile), "XDG_CACHE_HOME": str(profile)}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | folders)
    return webdriver.WebKitGTK(options, service)


BROWSERS = {"firefox": start_firefox, "webkit": start_webkit}


class Reader:
    """One person's browser. Whatever changes an input waits for the answer."""

    def __init__(self, browser, url, profile):
        self.browser, self.url, self.profile = browser, url, profile
        self.start()

    def start(self):
        self.driver = BROWSERS[self.browser](self.profile)
        self.driver.set_window_size(*PHONE)

    def restart(self):
        if self.browser == "firefox":
            self.driver.quit()
            self.start()
        else:
            # WebKit writes nothing to disk under WebDriver. Closing its one window comes nearest,
            # since that ends the history, the session's storage and the worker.
            [old] = self.driver.window_handles
            self.driver.switch_to.new_window("window")
            new = self.driver.current_window_handle
            self.driver.switch_to.window(old)
            self.driver.close()
            self.driver.switch_to.window(new)
            self.driver.set_window_size(*PHONE)

    def until(self, found, what):
        stale = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, stale)
        try:
            return wait.until(lambda _: found(), f"{self.browser} never showed {what}")
        except TimeoutException as error:
            # A failure that comes once in a hundred runs must explain itself.
            error.add_note(f"{self.driver.current_url}\n{self.run(WORDS_ON_SHOW)}")
            raise

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def settle(self, state="ready", widget=".tr-widget"):
        self.find(settled(state, widget))

    def visit(self, address):
        self.driver.get(self.url + address)
        self.settle()

    def see(self, words):
        self.until(lambda: words in self.run(WORDS_ON_SHOW), words)

    def figure(self, key):
        return float(self.find(f'[data-result="{key}"]').get_attribute("data-value"))

    def unfold(self):
        self.run("for (const fold of document.querySelectorAll('details')) fold.open = true")

    def reach(self, element):
        """WebDriver would scroll it only to the edge, where the header or the answer covers it."""
        self.run("arguments[0].scrollIntoView({block: 'end'})", element)
        return element

    def enter(self, name, text, state="ready"):
        control = self.reach(self.find(f'[name="{name}"]'))
        self.run("arguments[0].focus(); arguments[0].select()", control)
        control.send_keys(text or Keys.BACKSPACE)
        self.settle(state)

    def choose(self, name, label):
        Select(self.reach(self.find(f'select[name="{name}"]'))).select_by_visible_text(label)
        self.settle()

    def click(self, label):
        """The first button or link on show that has this text or this label."""
        find = """return [...document.querySelectorAll("button, a")].find((each) =>
          each.checkVisibility({visibilityProperty: true})
          && [each.innerText.trim(), each.ariaLabel].includes(arguments[0]))"""
        self.reach(self.until(lambda: self.run(find, label), label)).click()

    def press(self, label, state="ready"):
        self.click(label)
        self.settle(state)

    def upload(self, path, selector='input[type="file"]'):
        self.find(selector).send_keys(str(path))

    def tap(self, selector, across, down):
        """At so many pixels from the element's middle."""
        element = self.reach(self.find(selector))
        ActionChains(self.driver).move_to_element_with_offset(
            element, across, down
        ).click().perform()
