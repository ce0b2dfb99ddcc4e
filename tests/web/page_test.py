"""The built page in Chromium. `./run web test` builds what this needs; further arguments are unittest's."""
import base64
import csv
import io
import json
import math
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium, serve
from tab import CTRL, DESKTOP, PAGE, ROOT, SHIFT, Tab, wait_for

TITLE = "</title><img src=x onerror=window.ran=1>"
DROP = f"title = '{TITLE}'\ngravity = 2\nduration = 2\n[[body]]\nshape = 'disc'\nradius = 1\nposition = [0, 9]\n"


def desktop(*arguments: object) -> str:
    return subprocess.run([DESKTOP, *map(str, arguments)], check=True, stdout=subprocess.PIPE).stdout.decode()


class PageTest(unittest.TestCase):
    folder: Path
    browser: Chromium
    site: str
    page: str

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder, ignore_errors=True)
        shutil.copy(PAGE, cls.folder)
        (cls.folder / "drop.toml").write_text(DROP)
        cls.site = serve(cls.folder)
        cls.page = f"{cls.site}/linelab.html"
        cls.browser = Chromium(cls.folder)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.tab = Tab(self.browser, self.folder)
        self.addCleanup(self.tab.close)

    def tearDown(self) -> None:
        self.assertEqual(self.tab.events("Runtime.exceptionThrown"), [])
        self.assertEqual(self.tab.value("app().document.getElementById('cause').textContent"), "")
        self.assertIsNone(self.tab.value("window.ran"))

    def open_drop(self) -> None:
        self.tab.open(f"{self.page}#lesson=line")
        self.tab.drop(self.folder / "drop.toml")
        self.tab.expect_value("Gravity g", "2.00 m/s²")

    def set_gravity(self, value: str) -> None:
        self.tab.click("Gravity g value")
        self.tab.type(value)
        self.tab.expect_value("Gravity g", f"{value} m/s²")

    def clipboard(self) -> str:
        self.browser.call("Browser.grantPermissions", permissions=["clipboardReadWrite"],
                          browserContextId=self.tab.context)
        return str(self.tab.value("navigator.clipboard.readText()"))

    def test_it_starts_from_the_disk_with_no_network_and_then_rests(self) -> None:
        self.tab.call("Network.emulateNetworkConditions", offline=True, latency=0, downloadThroughput=0,
                      uploadThroughput=0)
        self.tab.open(PAGE.as_uri())
        self.tab.box("Pause")
        self.tab.key("r")
        self.tab.wait_until_still(1.5)
        asked = [event["request"]["url"] for event in self.tab.events("Network.requestWillBeSent")]
        self.assertEqual([url for url in asked if not url.startswith("data:")], [PAGE.as_uri()])

    def test_every_lesson_opens_and_turns_to_a_set_up(self) -> None:
        lessons = self.tab.lesson_names(self.page)
        self.assertGreaterEqual(len(lessons), 11)
        screens = set()
        for lesson in lessons:
            self.tab.follow(f"lesson={lesson}")
            screens.add(self.tab.text())
            self.tab.key("PageDown")
            screens.add(self.tab.text())
        self.assertEqual(len(screens), 2 * len(lessons))

    def test_a_drag_lands_where_the_picture_is_at_any_pixel_ratio(self) -> None:
        self.tab.open(f"{self.page}#lesson=line")
        for width, ratio in ((1000, 0.75), (1040, 1.5), (1020, 2)):
            self.tab.resize(width, 640, ratio)
            self.tab.wait(f"canvas.width === {width * ratio} && canvas.height === {640 * ratio}")
            self.tab.wait_until_still()
            first, second = self.tab.point("P₁"), self.tab.point("P₂")
            ends = [self.tab.value(f"control('{name}').ariaValueText") for name in ("P₁", "P₂")]
            (x1, y1), (x2, y2) = (json.loads(f"[{end[1:-1].replace('−', '-')}]") for end in ends)
            dot, paper = self.tab.colour(first), self.tab.colour((first[0] - 14, first[1] - 24))
            self.assertGreater(math.dist(dot, paper), 100)
            metre = (second[0] - first[0]) / (x2 - x1)
            self.tab.drag(first, (first[0], first[1] - 9), (first[0], first[1] - metre))
            self.tab.expect_value("P₁", f"({x1:g}, {y1 + 1:g})".replace("-", "−"))

    def test_fingers_drag_pinch_scroll_and_open_a_field(self) -> None:
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        self.tab.resize(768, 1024)
        self.tab.open(f"{self.page}#lesson=line")
        first, second = self.tab.point("P₁"), self.tab.point("P₂")
        self.tab.touch([first], [(first[0], first[1] - 20)], [(first[0], first[1] - 60)])
        wait_for("P₁ to move", lambda: self.tab.point("P₁")[1] < first[1] - 30)
        self.tab.touch([(300, 400), (400, 400)], [(310, 400), (390, 400)], [(325, 400), (375, 400)])
        wait_for("the zoom", lambda: abs(self.tab.point("P₂")[0] - (350 + (second[0] - 350) / 2)) < 2)

        self.tab.follow("lesson=playground")
        x, y = self.tab.point("Gravity g value")
        self.assertGreaterEqual(self.tab.box("Gravity g value")["height"], 44)
        self.tab.touch([(300, 900)], [(300, 880)], [(300, 850)])
        wait_for("the scroll", lambda: self.tab.point("Gravity g value") == (x, y - 50))
        self.tab.touch([(x, y - 50)])
        self.tab.type("1,62")
        self.tab.expect_value("Gravity g", "1.62 m/s²")

    def test_a_finger_ends_a_chain_of_walls_and_writes_notes_of_several_lines(self) -> None:
        self.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        self.tab.resize(1024, 768)
        self.tab.open(f"{self.page}#lesson=sandbox")
        self.tab.touch([self.tab.point("Notes")])
        self.tab.wait("document.activeElement.id === 'field'")
        self.tab.call("Input.insertText", text="First line\nSecond line")
        self.tab.touch([(400, 200)])
        self.tab.wait("field.hidden")
        self.tab.wait(r"mirror.textContent.includes('First line\nSecond line')")

        self.tab.touch([self.tab.point("Wall")])
        for corner in ((150, 250), (300, 350), (450, 350)):
            self.tab.touch([corner])
        self.tab.touch([self.tab.point("Done")])
        self.tab.touch([(550, 250)])
        self.tab.box("Done")
        self.tab.expect_text("Wall 5 of 5")  # it had three, and the last touch only begins another

    def test_a_scene_is_saved_and_opened_again(self) -> None:
        self.open_drop()
        self.set_gravity("4.00")
        self.tab.key("s", CTRL)
        saved = self.tab.download("drop.toml")
        self.assertIn("\n2,1,0,1,", desktop("simulate", saved, "--at", 2))  # 9 m − ½ × 4 m/s² × (2 s)²
        self.tab.reload()
        self.tab.call("Page.setInterceptFileChooserDialog", enabled=True)
        self.tab.click("File", "Open…")
        chooser = wait_for("the file chooser", lambda: self.tab.events("Page.fileChooserOpened"))[0]
        self.tab.call("DOM.setFileInputFiles", files=[str(saved)], backendNodeId=chooser["backendNodeId"])
        self.tab.expect_value("Gravity g", "4.00 m/s²")

    def test_tables_and_pictures_are_exported(self) -> None:
        self.open_drop()
        self.tab.click("File", "Export the run as CSV…")
        self.assertIn("\n2,1,0,5,", self.tab.download("drop.csv").read_text("utf-8"))
        self.tab.wait_until_still()
        canvas = self.tab.box("canvas")
        self.tab.click("File", "Export the canvas as PNG…")
        picture = self.tab.download("drop.png").read_bytes()
        width = int.from_bytes(picture[16:20], "big")
        self.assertGreater(width, 2000)
        self.assertAlmostEqual(int.from_bytes(picture[20:24], "big") / width, canvas["height"] / canvas["width"], 1)
        self.assertGreater(len(picture), 20_000)  # a blank sheet takes a third of that
        self.assertEqual(self.tab.colour((2, 2), base64.b64encode(picture).decode()),
                         self.tab.colour((canvas["x"] + 2, canvas["y"] + 2)))

    def make_lesson(self) -> None:
        """Five slides, the fourth of them a quiz and the fifth a lab."""
        add = ("Teach", "Add this as a slide")
        self.tab.open(self.page)
        for lesson in ("line", "swing", "incline"):
            self.tab.follow(f"lesson={lesson}")
            self.tab.click(*add)
        self.tab.click("+ Reading", "Make it a question", "+ Vary a number ▾", "the slope θ", *add)
        self.tab.click("Remove the question", "Stop varying it", "Remove the reading", "+ Gate")
        self.tab.click("+ Vary a number ▾", "the friction µ", "Hidden", *add)

    def answer(self, value: float) -> None:
        self.tab.click("Answer")
        self.tab.type(f"{value:.3g}")
        self.tab.expect_text("✓ Right")

    def test_a_teacher_makes_a_lesson_and_a_pupil_works_through_its_page(self) -> None:
        self.make_lesson()
        self.tab.click("File", "Save", "The slides")
        saved = self.tab.download("slides.toml")
        self.tab.click("File", "Export as a web page…")
        self.tab.open(self.tab.download("slides.html").as_uri() + "#seed=7")
        self.tab.click("Next slide", "Next slide", "Next slide")
        self.tab.expect_text("Find the speed after 1 s.")
        slope = math.radians(float(re.findall(r"θ = (\d+)°", self.tab.text())[0]))
        self.answer(9.81 * (math.sin(slope) - 0.15 * math.cos(slope)))
        self.assertEqual(self.tab.command("answers", saved, {"--seed": "7"}), desktop("answers", saved, "--seed", 7))

        self.tab.click("Next slide", "Release")
        self.tab.expect_text(" m/s\n")
        self.tab.click("Record", "Export…")
        row = next(csv.DictReader(io.StringIO(self.tab.download("slides.csv").read_text("utf-8"))))
        acceleration = 2 * float(row["s (m)"]) / float(row["t (s)"]) ** 2
        self.answer((0.5 - acceleration / 9.81) / math.sqrt(0.75))
        self.tab.click("Copy")
        self.assertIn("version 7: 2 of 2 right", self.clipboard())

    def test_unsaved_work_survives_a_reload(self) -> None:
        self.open_drop()
        self.set_gravity("3.50")
        self.tab.reload(asks=True)
        self.tab.click("Restore")
        self.tab.expect_value("Gravity g", "3.50 m/s²")

    def test_with_storage_denied_it_starts_and_says_so(self) -> None:
        self.tab.before_loading("""for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });""")
        self.open_drop()
        self.set_gravity("3.50")
        self.tab.expect_text("a reload would lose your work")

    def test_the_clipboard_carries_a_scene_and_a_link(self) -> None:
        self.open_drop()
        self.tab.key("c", CTRL)
        self.assertIn("gravity = 2", self.clipboard())
        self.tab.open(f"{self.page}#lesson=line")
        self.tab.key("v", CTRL, ("paste",))
        self.tab.expect_value("Gravity g", "2.00 m/s²")
        self.tab.key("s", CTRL)
        self.tab.click("File", "Copy link")
        link = self.clipboard()
        self.tab.open(link)
        self.tab.expect_text(TITLE)
        self.tab.open(link[:-3])
        self.tab.expect_text("This link is cut short")

    def test_a_scene_too_large_for_a_link_is_refused(self) -> None:
        walls = "".join(f"[[wall]]\nfrom = [{i}, {math.sin(i)}]\nto = [{i + 0.5}, {math.cos(i)}]\n" for i in range(500))
        (self.folder / "large.toml").write_text(DROP + walls)
        desktop("page", self.folder / "large.toml", "-o", self.folder / "large.html")
        self.tab.open(f"{self.site}/large.html")
        self.tab.click("File", "Copy link")
        self.tab.expect_text("too large for a link")

    def test_an_exported_page_exports_a_figure(self) -> None:
        desktop("page", self.folder / "drop.toml", "--set", "gravity=5", "-o", self.folder / "lesson.html")
        self.tab.open((self.folder / "lesson.html").as_uri())
        self.tab.expect_value("Gravity g", "5.00 m/s²")
        self.tab.click("File", "Export the figure as a web page…")
        figure = wait_for("the page", lambda: list(self.tab.downloads.glob("*.html")))[0]
        self.tab.open(figure.as_uri())
        self.assertEqual(self.tab.box("canvas")["width"], 1280)
        self.assertIsNone(self.tab.value("control('File')"))
        self.tab.click("Play")
        self.tab.expect_value("Time", "2.00 s")

    def test_in_a_frame_keys_come_back_after_a_click_outside(self) -> None:
        (self.folder / "course.html").write_text(
            '<input style="display:block"><iframe src="linelab.html#lesson=playground" width=900 height=600 '
            'style="border:0"></iframe>')
        self.tab.open(f"{self.site}/course.html")
        self.assertEqual(self.tab.value("[app().canvas.width, app().canvas.height]"), [900, 600])
        for predicts in (True, False):
            self.tab.drag((30, 18))
            self.tab.key("h")  # which is the course page's
            self.tab.drag(self.tab.point("canvas", 0.98))
            self.tab.key("h")
            self.tab.wait(f"!!control('Verdict') === {json.dumps(predicts)}")

    def test_the_browsers_own_keys_are_left_alone(self) -> None:
        self.tab.open(f"{self.page}#lesson=line")
        keys = [["r", 1], ["+", 1], ["-", 1], ["0", 1], ["l", 1], ["p", 1], ["F5"], ["F11"], ["Tab"], ["z", 1], ["f"]]
        taken = self.tab.value(f"""{json.dumps(keys)}.filter(([key, ctrlKey]) => !document.body.dispatchEvent(
            new KeyboardEvent("keydown", {{ key, ctrlKey, bubbles: true, cancelable: true }})))""")
        self.assertEqual(taken, [["z", 1], ["f"]])

    def test_it_draws_again_after_a_lost_context(self) -> None:
        self.tab.open(f"{self.page}#lesson=line")
        self.tab.wait_until_still()
        before = self.tab.call("Page.captureScreenshot")["data"]
        self.tab.value("window.losing = canvas.getContext('webgl').getExtension('WEBGL_lose_context');"
                       "new Promise((done) => { canvas.addEventListener('webglcontextlost', () => setTimeout(done));"
                       "losing.loseContext(); })")
        self.tab.key("f")
        self.assertNotEqual(self.tab.call("Page.captureScreenshot")["data"], before)
        self.tab.value("losing.restoreContext()")
        wait_for("the same picture", lambda: self.tab.call("Page.captureScreenshot")["data"] == before)

    def test_a_screen_reader_finds_controls_and_no_hidden_answer(self) -> None:
        self.tab.open(f"{self.page}#lesson=playground")
        nodes = self.tab.call("Accessibility.getFullAXTree")["nodes"]
        roles = {(node["role"]["value"], node["name"]["value"]) for node in nodes if not node["ignored"]}
        self.assertLessEqual({("slider", "Gravity g"), ("button", "Restart"), ("slider", "P₂")}, roles)
        self.tab.value("control('Gravity g').focus()")
        self.tab.key("ArrowRight")
        self.tab.wait("control('Gravity g').ariaValueText !== '9.81 m/s²'")
        self.tab.key("Tab", SHIFT)
        self.tab.key("Enter")
        self.tab.type("3")
        self.tab.expect_value("Gravity g", "3.00 m/s²")
        self.tab.value("control('View').click()")
        self.tab.key("ArrowDown")
        self.tab.wait("document.activeElement === control('Fit the view')")

        self.tab.key("Escape")
        self.tab.follow("lesson=distance")
        answer = self.tab.value("headline.textContent").split()[-2]
        self.assertRegex(answer, r"\d\.\d\d")
        self.tab.key("h")
        self.tab.wait("headline.textContent.includes('?')")
        self.assertNotIn(answer, self.tab.text())

    def test_known_answers_come_out_with_the_desktops_bits(self) -> None:
        self.tab.open(self.page + "#lesson=line")
        cases = sorted((ROOT / "tests/cases").glob("*.toml"))
        self.assertGreater(len(cases), 30)
        for case in cases:
            with self.subTest(case.name):
                times = ",".join(re.findall(r"^# (?:expect|force) t=(\S+)", case.read_text("utf-8"), re.MULTILINE))
                self.assertTrue(times)
                runs: list[tuple[str, dict[str, str]]] = [
                    ("simulate", {"--at": times, "--columns": "all"}), ("forces", {"--at": times}),
                    ("simulate", {"--rate": "20", "--columns": "all"}), ("events", {})]
                for command, options in runs:
                    words = [word for option in options.items() for word in option]
                    self.assertEqual(self.tab.command(command, case, options), desktop(command, case, *words))
        # One of them against its formula as well, in case both should print nothing: 9 m − ½ × 2 m/s² × (2 s)².
        row = next(csv.DictReader(io.StringIO(self.tab.command("simulate", self.folder / "drop.toml", {"--at": "2"}))))
        self.assertEqual(float(row["y_m"]), 5)


if __name__ == "__main__":
    unittest.main(verbosity=2)
