"""Uses the report's page as a reader does, with real key presses and clicks."""

import json
from typing import Any

from page.chromium import Chromium

KEYS = {"Enter": (13, "\r"), "Tab": (9, ""), "Escape": (27, ""), "/": (191, "/")}


def expect(actual: object, wanted: object) -> None:
    assert actual == wanted, f"\nactual: {actual}\nwanted: {wanted}"


def node(selector: str, text: str = "") -> str:
    """The script for the first node that has the text."""
    nodes = f"[...document.querySelectorAll({json.dumps(selector)})]"
    return f"{nodes}.find(node => node.textContent.includes({json.dumps(text)}))"


class Reader(Chromium):
    def texts(self, selector: str) -> Any:
        return self.value(f"[...document.querySelectorAll({json.dumps(selector)})].map(node => node.textContent)")

    def paths(self) -> Any:
        return self.texts(".path")

    def open_paths(self) -> Any:
        return self.texts("[open] .path")

    def address(self) -> Any:
        return self.value("location.hash")

    def focused(self) -> Any:
        return self.value("document.activeElement.id || document.activeElement.textContent")

    def top_of(self, selector: str, text: str = "") -> Any:
        return self.value(f"Math.round({node(selector, text)}.getBoundingClientRect().top) | 0")

    def sees(self, selector: str, text: str = "") -> bool:
        return bool(0 <= self.top_of(selector, text) < self.value("innerHeight") - 20)

    def click(self, selector: str, text: str = "") -> None:
        """Scrolls only if the node is not in sight."""
        found = node(selector, text)
        if not self.sees(selector, text):
            self.value(f"{found}.scrollIntoView({{block: 'center'}})")
        box = self.value(f"{found}.getClientRects()[0].toJSON()")
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + min(box["height"] / 2, 10)}
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)
        self.wait_until_drawn()

    def press(self, *keys: str) -> None:
        for key in keys:
            code, text = KEYS.get(key) or (ord(key.upper()), key)
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=code, text=text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code)
        self.wait_until_drawn()

    def tab_to(self, text: str) -> None:
        for _ in range(40):
            self.press("Tab")
            if text in self.focused():
                return
        raise AssertionError(f"Tab does not reach {text}")

    def search(self, text: str) -> None:
        self.value("document.getElementById('text').focus(), document.getElementById('text').select()")
        self.call("Input.insertText", text=text)
        self.wait_until_drawn()

    def choose(self, name: str, option: str) -> None:
        menu = f"document.getElementById({json.dumps(name)})"
        assert self.value(f"{menu}.value = {json.dumps(option)}, {menu}.selectedIndex") >= 0, option
        self.value(f"{menu}.dispatchEvent(new Event('input'))")
        self.wait_until_drawn()

    def travel(self, steps: int) -> None:
        """Back is -1, and Forward is 1."""
        self.value(f"new Promise(done => (addEventListener('popstate', () => done()), history.go({steps})))")
        self.wait_until_drawn()

    def check_fits_phone(self) -> None:
        self.resize(320, 700)
        expect(self.value("document.documentElement.scrollWidth"), 320)
        self.resize(1280, 900)

    def check_quiet(self) -> None:
        """Since it was opened, the page has asked for nothing but itself, and has broken no rule of its policy."""
        self.wait_until_drawn()
        requests = [e["params"]["request"]["url"] for e in self.events if e["method"] == "Network.requestWillBeSent"]
        assert len([url for url in requests if not url.startswith("data:")]) == 1, requests
        complaints = [e for e in self.events if e["method"] in ("Runtime.exceptionThrown", "Log.entryAdded")]
        assert not complaints, complaints
