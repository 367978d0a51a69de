"""Two real GeoGebras behind one interface: `load`, `clear`, `run` and `objects`."""

import base64
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlparse

JAR = "/usr/share/geogebra/geogebra.jar"
BUNDLE_SETTING = "TWD_GEOGEBRA_BUNDLE"
# Every request is answered from the bundle's folder, and none leaves the browser.
ORIGIN = "http://localhost"
PAGE = """<meta charset="utf-8"><body style="margin:0"><div id="app"></div><script src="/deployggb.js"></script><script>
const applet = new GGBApplet({appName: "classic", language: "en", width: 1100, height: 650, showAlgebraInput: true,
  errorDialogsActive: false, appletOnLoad: api => window.api = api}, true);
applet.setHTML5Codebase("/HTML5/5.0/web3d/");
applet.inject("app");
</script>"""


class Seen(NamedTuple):
    defined: bool
    visible: bool
    value: str


class Desktop:
    def __init__(self, process, folder):
        self._process, self._folder = process, folder

    def _ask(self, request):
        print(request, file=self._process.stdin, flush=True)
        return next(line for line in self._process.stdout if line.startswith("reply "))[len("reply ") : -1]

    def clear(self):
        self._ask("clear")

    def load(self, content):
        (path := self._folder / "model.ggb").write_bytes(content)
        self._ask(f"load {path}")

    def run(self, commands):
        """Returns GeoGebra's complaint about each command that it refused."""
        return {command: error for command in commands if (error := self._ask(f"command {command}"))}

    def objects(self):
        rows = (entry.split(" ") for entry in self._ask("objects").split("\t") if entry)
        return {name: Seen(d == "true", v == "true", base64.b64decode(value).decode()) for name, d, v, value in rows}


class Web:
    def __init__(self, page):
        self.page = page

    def clear(self):
        self.page.evaluate("api.newConstruction()")

    def load(self, content):
        self.page.evaluate("data => new Promise(done => api.setBase64(data, done))", base64.b64encode(content).decode())

    def run(self, commands):
        self.page.evaluate("commands => commands.forEach(command => api.evalCommand(command))", list(commands))

    def paste(self, text):
        """As a person does, into the input bar."""
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.locator(".algebraView .newRadioButtonTreeItemParent canvas").first.click()
        self.page.keyboard.press("Control+V")
        self.page.wait_for_timeout(1000)
        self.page.keyboard.press("Enter")
        self.page.wait_for_function("api.getObjectNumber() > 0")

    def objects(self):
        rows = self.page.evaluate(
            """() => api.getAllObjectNames().map(name => [name, api.isDefined(name), api.getVisible(name),
                api.getObjectType(name) == "text" ? api.getValueString(name) : String(api.getValue(name))])"""
        )
        return {name: Seen(*seen) for name, *seen in rows}


@contextmanager
def desktop(folder):
    """Debian's GeoGebra 4.0, which would hang on some bad input but for the timeout."""
    java = ["java", "-Dfile.encoding=UTF-8", f"-Djava.util.prefs.userRoot={folder}", "-cp", JAR]
    command = ["xvfb-run", "-a", "timeout", "900", *java, Path(__file__).with_name("Driver.java")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        yield Desktop(process, folder)


@contextmanager
def web(browser):
    """Current GeoGebra, from a Math Apps Bundle."""
    assert BUNDLE_SETTING in os.environ, f"set {BUNDLE_SETTING} to a Math Apps Bundle's folder: see docs/geogebra.md"
    bundle = Path(os.environ[BUNDLE_SETTING])

    def serve(route):
        path = urlparse(route.request.url).path
        if path == "/":
            route.fulfill(body=PAGE, content_type="text/html")
        elif (file := bundle / path.lstrip("/")).is_file():
            route.fulfill(path=file)
        else:
            route.abort()

    with browser.new_page(viewport={"width": 1400, "height": 900}) as page:
        page.route("**/*", serve)
        page.goto(ORIGIN)
        page.wait_for_function("window.api", timeout=120_000)
        yield Web(page)
