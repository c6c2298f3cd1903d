"""Signs up, logs in, starts a thread and replies to it. Usage: python3 smoke.py [BASE_URL]"""
import re
import secrets
import sys
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, build_opener

base_url = (sys.argv[1] if len(sys.argv) > 1 else "http://localhost:8000").rstrip("/")
browser = build_opener(HTTPCookieProcessor())


def visit(url, form=None):
    with browser.open(url, form and urlencode(form).encode(), timeout=10) as response:
        return response.url, response.read().decode()


def submit(url, action="", **form):
    token = re.search(r'name="csrf_token" value="(\w+)"', visit(url)[1])[1]
    return visit(url + action, {**form, "csrf_token": token})


name, password = f"smoke-{secrets.token_hex(4)}", secrets.token_hex(8)
submit(f"{base_url}/signup", name=name, password=password)
_, page = submit(f"{base_url}/login", name=name, password=password)
assert f"Log out {name}" in page, "not logged in"

thread_url, page = submit(f"{base_url}/threads/new", title="Smoke test", body="First post")
assert "First post" in page, "the thread lacks its first post"
_, page = submit(thread_url, "/replies", body="A reply")
assert "A reply" in page, "the thread lacks the reply"
print("ok")
