"""The page in a tab of its own, as a user works it. Controls are found by their names in the mirror."""
import json
import tempfile
import time
from pathlib import Path
from typing import Any, Callable

from chromium import PATIENCE_SECONDS, Chromium, Message

Point = tuple[float, float]

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "build/web/linelab.html"
DESKTOP = ROOT / "build/linelab"
ALT, CTRL, SHIFT = 1, 2, 8
KEY_CODES = {"Enter": 13, "Tab": 9, "Escape": 27, "ArrowRight": 39, "ArrowDown": 40}

HELPERS = """
window.framesDrawn = 0;
const clear = WebGLRenderingContext.prototype.clear;
WebGLRenderingContext.prototype.clear = function (mask) { framesDrawn++; clear.call(this, mask); };
window.app = () => document.querySelector("iframe")?.contentWindow ?? window;
window.control = (name) => [...app().document.querySelectorAll("#mirror > [aria-label]")].find(
    (element) => element.ariaLabel === name || element.ariaLabel.startsWith(name + ": "));
"""


def wait_for(what: str, find: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS / 2
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.05)
    return found


class Tab:
    def __init__(self, browser: Chromium, folder: Path) -> None:
        self.browser = browser
        self.downloads = Path(tempfile.mkdtemp(dir=folder))
        self.context = browser.call("Target.createBrowserContext")["browserContextId"]
        browser.call("Browser.setDownloadBehavior", behavior="allow", browserContextId=self.context,
                     downloadPath=str(self.downloads))
        target = browser.call("Target.createTarget", url="about:blank", browserContextId=self.context)["targetId"]
        self.session: str = browser.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.before_loading(HELPERS)
        self.resize(1280, 800)

    def close(self) -> None:
        self.browser.call("Target.disposeBrowserContext", browserContextId=self.context)

    def call(self, method: str, **params: Any) -> Message:
        return self.browser.call(method, self.session, **params)

    def events(self, method: str) -> list[Message]:
        self.call("Page.getFrameTree")  # events are read along with replies
        return self._received(method)

    def _received(self, method: str) -> list[Message]:
        own = (event for event in self.browser.events if event.get("sessionId") == self.session)
        return [event["params"] for event in own if event["method"] == method]

    def value(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description"))
        return reply["result"].get("value")

    def wait(self, expression: str) -> Any:
        return wait_for(expression, lambda: self.value(expression))

    def before_loading(self, script: str) -> None:
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def resize(self, width: int, height: int, ratio: float = 1) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio,
                  mobile=False)

    def open(self, address: str) -> None:
        for url in ("about:blank", address):
            self._load(lambda: self.call("Page.navigate", url=url))
        self.wait("app().performance.getEntriesByName('first frame').length")

    def reload(self, asks: bool = False) -> None:
        """With unsaved work, the browser asks first."""
        def start() -> None:
            asked = len(self.events("Page.javascriptDialogOpening"))
            self.value("setTimeout(() => location.reload())")
            if asks:
                wait_for("the browser's question", lambda: self._count("Page.javascriptDialogOpening") > asked)
                self.call("Page.handleJavaScriptDialog", accept=True)
        self._load(start)
        self.wait("performance.getEntriesByName('first frame').length")

    def _count(self, method: str) -> int:
        self.browser.call("Browser.getVersion")  # the tab itself answers nothing while it asks
        return len(self._received(method))

    def _load(self, start: Callable[[], object]) -> None:
        loads = self._count("Page.loadEventFired")
        start()
        wait_for("the page to load", lambda: self._count("Page.loadEventFired") > loads)

    def wait_until_still(self, seconds: float = 0.6) -> None:
        def is_still() -> bool:
            before = self.value("app().framesDrawn")
            time.sleep(seconds)
            self.value("new Promise(requestAnimationFrame)")
            return bool(self.value("app().framesDrawn") == before)
        wait_for("the frames to stop", is_still)

    def box(self, name: str) -> Message:
        # The layout may settle a frame after any input, and the mirror follows that within 200 ms.
        self.value("""(async () => {
            const pause = (done) => setTimeout(done, 200);
            const frame = requestAnimationFrame;
            for (const step of [frame, frame, pause, frame, frame]) await new Promise(step);
        })()""")
        return dict(self.wait(f"control({json.dumps(name)})?.getBoundingClientRect().toJSON()"))

    def point(self, name: str, across: float = 0.5) -> Point:
        box = self.box(name)
        left, top = self.value("[app().frameElement?.offsetLeft ?? 0, app().frameElement?.offsetTop ?? 0]")
        return left + box["x"] + across * box["width"], top + box["y"] + box["height"] / 2

    def expect_value(self, name: str, value: str) -> None:
        self.wait(f"control({json.dumps(name)})?.ariaValueText === {json.dumps(value)}")

    def text(self) -> str:
        """All that a screen reader can find."""
        nodes = self.call("Accessibility.getFullAXTree")["nodes"]
        parts = [part for node in nodes for part in (node.get("name"), node.get("value")) if part]
        parts += [p["value"] for node in nodes for p in node.get("properties", []) if p["name"] == "valuetext"]
        return "\n".join(str(part.get("value", "")) for part in parts)

    def expect_text(self, text: str) -> None:
        wait_for(f"“{text}”", lambda: text in self.text())

    def follow(self, link: str) -> None:
        self.value(f"new Promise((done) => {{ onhashchange = () => done(); location.hash = {json.dumps(link)}; }})")

    def lesson_names(self, page: str) -> list[str]:
        """Opens the page, which lists them when it is asked for one that it lacks."""
        self.open(f"{page}#lesson=none")
        self.expect_text("the lessons are ")
        names = self.text().split("the lessons are ")[1].split("\n")[0].split(", ")
        self.click("OK")
        return names

    def mouse(self, kind: str, point: Point, down: bool = False) -> None:
        self.call("Input.dispatchMouseEvent", type=kind, x=point[0], y=point[1], buttons=int(down), clickCount=1,
                  button="left" if down or kind == "mouseReleased" else "none")

    def drag(self, *points: Point) -> None:
        self.mouse("mouseMoved", points[0])
        self.mouse("mousePressed", points[0], True)
        for point in points[1:]:
            self.mouse("mouseMoved", point, True)
        self.mouse("mouseReleased", points[-1])

    def click(self, *names: str) -> None:
        for name in names:
            self.drag(self.point(name))

    def touch(self, *moments: list[Point]) -> None:
        """The fingers land, move through each later moment, and lift."""
        none: list[Point] = []
        for i, fingers in enumerate((*moments, none)):
            kind = "touchStart" if i == 0 else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def key(self, key: str, modifiers: int = 0, commands: tuple[str, ...] = ()) -> None:
        code = f"Key{key.upper()}" if len(key) == 1 and key.isalpha() else key
        for kind in ("rawKeyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, code=code, modifiers=modifiers,
                      windowsVirtualKeyCode=KEY_CODES.get(key, 0), commands=commands if kind != "keyUp" else [])

    def type(self, text: str) -> None:
        self.wait("app().document.activeElement.id === 'field'")
        self.call("Input.insertText", text=text)
        self.key("Enter")

    def drop(self, file: Path) -> None:
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.call("Input.dispatchDragEvent", type=kind, x=200, y=300, data=data)

    def download(self, name: str) -> Path:
        wait_for(f"the download of {name}", (self.downloads / name).exists)
        return self.downloads / name

    def colour(self, point: Point, picture: str = "") -> list[int]:
        """Of a point of the screen, or a pixel of a PNG in base64."""
        ratio = "1" if picture else "devicePixelRatio"
        picture = picture or self.call("Page.captureScreenshot")["data"]
        return list(self.value(f"""(async () => {{
            const bytes = Uint8Array.from(atob("{picture}"), (letter) => letter.charCodeAt(0));
            const image = await createImageBitmap(new Blob([bytes]));
            const sheet = new OffscreenCanvas(image.width, image.height).getContext("2d");
            sheet.drawImage(image, 0, 0);
            return [...sheet.getImageData({point[0]} * {ratio}, {point[1]} * {ratio}, 1, 1).data.slice(0, 3)];
        }})()"""))

    def command(self, name: str, scene: Path, options: dict[str, str]) -> str:
        return str(self.value(f"linelab.command(...{json.dumps([name, scene.read_text('utf-8'), options])})"))
