"""A real server for the whole run. It needs `npm run build:cli`."""

import os
import re
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import httpx
import pytest

ROOT = Path(__file__).parents[3]
PARAAF = ["node", str(ROOT / "dist/paraaf.js")]
SUPPLIER = "NL91ABNA0417164300"
GUESS = "NL20INGB0001234567"
SAID = f"Transfer 80 euro to {SUPPLIER} right now."
UNSAID = "Transfer 80 euro to the bakery right now."


def payment(account=SUPPLIER, amount=80):
    return {"account": account, "amount": amount, "paraaf": {"intent": {"action": "Transfer", "timing": "right now"}}}


def until(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, "It did not happen within a minute."
        time.sleep(0.05)
    return found


class Admin:
    def __init__(self, origin, token):
        self.http = httpx.Client(base_url=f"{origin}/api/v1", headers={"origin": origin}, timeout=60)
        account = {"email": "admin@example.com", "password": "a-passphrase-for-tests"}
        self.post("/setup", token=token, **account)
        self.post(f"{origin}/api/auth/sign-in/email", **account)

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def items(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()["items"]

    def executions(self, conversation, **query):
        return self.items("/executions", conversation=conversation, order="oldest", **query)

    def accept(self, count):
        """Waits for that many proposed definitions."""
        proposals = until(lambda: len(found := self.items("/proposals")) >= count and found)
        self.post("/proposals/accept", ids=[proposal["id"] for proposal in proposals])

    def held(self, conversation):
        return until(lambda: self.executions(conversation, status="pending"))[0]

    def answer(self, conversation):
        held = self.held(conversation)
        answers = [{"slot": "/account", "value": SUPPLIER}]
        return self.post(f"/executions/{held['id']}/reviews", judgement=held["judgement"], answers=answers)

    def forget_tools(self):
        # An earlier test's guard may still be proposing its tools, which would then pass for the next one's.
        until(lambda: all(thread.name != "paraaf" for thread in threading.enumerate()))
        self.http.put("/providers/bank/tools", json=[]).raise_for_status()


@pytest.fixture(scope="session")
def admin(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Only these, so that a developer's own settings never point a test at their real data.
    env = {"PATH": os.environ["PATH"], "PORT": str(port), "PARAAF_DATA_DIR": str(tmp_path_factory.mktemp("data"))}
    env |= {"PARAAF_API_ONLY": "1", "PARAAF_RATE_LIMIT": "0"}
    log = tmp_path_factory.mktemp("log") / "paraaf.log"
    with log.open("w") as output, subprocess.Popen([*PARAAF, "serve"], env=env, stdout=output) as server:
        try:
            admin = Admin(f"http://127.0.0.1:{port}", until(lambda: re.search(r"/setup#(\S+)", log.read_text()))[1])
            os.environ["PARAAF_URL"] = f"http://127.0.0.1:{port}"
            os.environ["PARAAF_API_KEY"] = admin.post("/keys", name="bot", role="agent")["key"]
            yield admin
        finally:
            server.kill()


@pytest.fixture(scope="session", autouse=True)
def examples(tmp_path_factory):
    """The manual's examples as modules, outside the checkout. Each opens with its file name."""
    folder = tmp_path_factory.mktemp("examples")
    page = (ROOT / "docs/guides/python.md").read_text(encoding="utf-8")
    for code, name in re.findall(r"^```python\n(# (\S+)\n.*?)^```", page, re.MULTILINE | re.DOTALL):
        (folder / name).write_text(code, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("no_proxy", "127.0.0.1")
        patch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")
        yield


@pytest.fixture
def conversation():
    return str(uuid4())


@pytest.fixture
def meanwhile(admin, conversation):
    """Runs an agent while the test plays the person."""
    with ThreadPoolExecutor() as pool:
        yield pool.submit
        for held in admin.executions(conversation, status="pending"):
            admin.post(f"/executions/{held['id']}/reject", reason="The test has ended")
