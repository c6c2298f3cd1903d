# Bug: if the first fetch of the signing keys fails, an empty set is cached, and every token is refused from then on.
import hmac
import logging
from functools import cache
from uuid import uuid4

import requests
from flask import Flask, abort, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import make_server

from database import query
from service import DEADLINE_S, FIXED, ROLE, log, serve, within


def sign(key, user):
    return hmac.new(key.encode(), user.encode(), "sha256").hexdigest()


def run_auth():
    keys = {"v1": "local-signing-key"}
    passwords = {"demo": "local-only"}

    def issue_token(user, password):
        return {"token": f"v1.{user}.{sign(keys['v1'], user)}"} if passwords.get(user) == password else None

    serve({"POST /tokens": issue_token, "GET /keys": lambda: keys})


@cache
def signing_keys():
    try:
        response = requests.get("http://auth:8000/keys", timeout=1)
        response.raise_for_status()
        return response.json()
    except requests.RequestException as error:
        if FIXED:
            raise  # An exception is not cached, so the next request asks again.
        log(error)
        return {}


def user_of(authorization):
    version, _, rest = authorization.removeprefix("Bearer ").partition(".")
    user, _, signature = rest.rpartition(".")
    key = signing_keys().get(version)
    if not key or not hmac.compare_digest(signature.encode(), sign(key, user).encode()):
        abort(401)
    return user


def own_ticket(sql, *values):
    """Runs `sql` with the caller's name as its last value."""
    authorization = request.headers.get("Authorization", "")
    return within(DEADLINE_S, lambda: query(sql, *values, user_of(authorization))) or abort(404)


app = Flask("helpdesk")


@app.errorhandler(Exception)
def answer_error(error):
    if isinstance(error, HTTPException):
        return {"error": error.name}, error.code
    log(error)
    return {"error": "please try again"}, 503


@app.get("/health")
def health():
    return {"ok": True}


@app.post("/login")
def log_in():
    credentials = {"user": request.form["user"], "password": request.form["password"]}
    response = within(DEADLINE_S, lambda: requests.post("http://auth:8000/tokens", json=credentials, timeout=1))
    if response.status_code == 404:
        abort(401)
    response.raise_for_status()
    return response.json()


@app.post("/tickets")
def open_ticket():
    return own_ticket("INSERT INTO tickets (id, subject, owner) VALUES (%s, %s, %s) RETURNING *", str(uuid4()), request.json["subject"]), 201


@app.get("/tickets/<id>")
def find_ticket(id):
    return own_ticket("SELECT * FROM tickets WHERE id = %s AND owner = %s", id)


@app.patch("/tickets/<id>")
def set_status(id):
    return own_ticket("UPDATE tickets SET status = %s WHERE id = %s AND owner = %s RETURNING *", request.json["status"], id)


if ROLE == "auth":
    run_auth()
else:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    make_server("0.0.0.0", 8000, app, threaded=True).serve_forever()
