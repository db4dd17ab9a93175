"""A real installation: the `xuanji` command, on a data folder of its own."""

import json
import os
import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tests.support.services import wait_for

ROOT = Path(__file__).resolve().parents[2]
SMALL_LIBRARY = {"DJANGO_SETTINGS_MODULE": "tests.support.small_library"}  # to add to an environment
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Account:
    name: str
    password: str
    token: str


class Installation:
    """Use as a context manager, which stops whatever was started."""

    def __init__(self, folder, command=(sys.executable, str(ROOT / "manage.py")), **env):
        self.folder, self.command, self.processes = Path(folder), command, []
        inherited = {key: value for key, value in os.environ.items() if key != "DJANGO_SETTINGS_MODULE"}
        self.env = inherited | {"XUANJI_DATA_DIR": str(self.folder / "data"), "PYTHONUNBUFFERED": "1"} | env

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            self.kill(process)

    def run(self, *args, check=True):
        done = subprocess.run([*self.command, *args], env=self.env, cwd=self.folder, capture_output=True, text=True)
        assert not check or done.returncode == 0, done.stderr
        return done

    def start(self, *args):
        """A command in the background; its output goes to the file `process.log`."""
        log = self.folder / f"{args[0]}-{len(self.processes)}.log"
        with log.open("w") as file:
            process = subprocess.Popen(
                [*self.command, *args], env=self.env, cwd=self.folder, stdout=file, stderr=file, start_new_session=True
            )
        process.log = log
        self.processes.append(process)
        return process

    def kill(self, process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def serve(self, *flags, command="serve"):
        return self.attach(self.start(command, "--port", "0", *flags))

    def attach(self, web):
        """Wait until that process says where it listens."""
        self.web = web

        def address():
            assert self.web.poll() is None, self.web.log.read_text()
            return re.search(r"http://127\.0\.0\.1:\d+", self.web.log.read_text())

        self.url = wait_for(address, 180).group()
        return self

    def account(self, role="practitioner"):
        name = f"{role}-{uuid.uuid4().hex[:6]}"
        output = self.run("adduser", name, "--role", role).stdout
        return Account(name, re.search(r"Password: (\S+)", output).group(1), output.splitlines()[-1])

    def first_admin(self):
        """The sign-in that a first start printed."""
        return Account(*re.search(r"only this once: (\S+) / (\S+)", self.web.log.read_text()).groups(), token="")

    def api(self, route, body=None, account=None, method=None):
        """The status and JSON of a route under /api/v1/, or of an absolute path."""
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Token {account.token}"} if account else {}
        )
        url = self.url + (route if route.startswith("/") else f"/api/v1/{route}")
        request = urllib.request.Request(
            url, None if body is None else json.dumps(body).encode(), headers, method=method
        )
        try:
            reply = _OPENER.open(request, timeout=60)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return reply.status, json.loads(reply.read() or "null")

    def sign_in(self, page, account):
        page.goto(f"{self.url}/accounts/login/")
        page.fill("[name=username]", account.name)
        page.fill("[name=password]", account.password)
        page.click("main button.primary")
        page.wait_for_url(lambda url: "/login/" not in url)
