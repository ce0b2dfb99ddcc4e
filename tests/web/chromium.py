"""Chromium with no window, worked through its DevTools protocol, and a server for it on loopback."""
import fcntl
import functools
import http.server
import json
import os
import select
import shutil
import subprocess
import threading
from pathlib import Path
from typing import Any, Optional

Message = dict[str, Any]

PATIENCE_SECONDS = 120
FLAGS = [
    "--headless", "--remote-debugging-pipe", "--no-first-run", "--disable-dev-shm-usage",
    "--use-angle=swiftshader", "--enable-unsafe-swiftshader",  # WebGL with no graphics card
    "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Chromium:
    def __init__(self, folder: Path) -> None:
        program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        if program is None:
            raise RuntimeError("There is no chromium on the PATH. Install it, or name it in CHROMIUM.")
        its_input, self._commands = os.pipe()
        self._replies, its_output = os.pipe()

        def connect() -> None:
            ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (its_input, its_output)]
            for end, number in zip(ends, (3, 4)):
                os.dup2(end, number)

        flags = [*FLAGS, f"--user-data-dir={folder / 'profile'}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        with open(folder / "chromium.log", "wb") as log:
            self.process = subprocess.Popen([program, *flags], preexec_fn=connect, close_fds=False, stdout=log,
                                            stderr=log, stdin=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)
        self._unread = b""
        self._calls = 0
        self.events: list[Message] = []

    def call(self, method: str, session: Optional[str] = None, **params: Any) -> Message:
        self._calls += 1
        command = {"id": self._calls, "method": method, "params": params, **({"sessionId": session} if session else {})}
        with open(self._commands, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(command).encode() + b"\0")
        while (message := self._read()).get("id") != self._calls:
            self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return dict(message["result"])

    def close(self) -> None:
        self.call("Browser.close")
        self.process.wait(PATIENCE_SECONDS)

    def _read(self) -> Message:
        while b"\0" not in self._unread:
            ready = select.select([self._replies], [], [], PATIENCE_SECONDS)[0]
            more = os.read(self._replies, 1 << 20) if ready else b""
            if not more:
                raise RuntimeError("Chromium has stopped answering.")
            self._unread += more
        text, self._unread = self._unread.split(b"\0", 1)
        return dict(json.loads(text))


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(folder: Path) -> str:
    """Returns its address. It ends with the program."""
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"
