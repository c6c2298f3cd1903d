import logging
import os
import signal
import sys
import threading
import time
from concurrent.futures import Future

FIXED = os.environ.get("FIXED") == "1"
ROLE = sys.argv[1] if len(sys.argv) > 1 else None
DEADLINE_S = 2.5

# Nothing is acknowledged before it is stored, so there is nothing to finish.
signal.signal(signal.SIGTERM, lambda *_: os._exit(0))


def log(error):
    print(f"{type(error).__name__}: {error}".strip(), file=sys.stderr)


def within(seconds, work):
    """Bounds the whole of `work`, since steps that are each in time can add up to too long."""
    outcome = Future()

    def run():
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome.result(seconds)


def serve(routes, deadline=True):
    """Serves routes such as "GET /notes/<id>". A handler returns the body, or None for a 404."""
    # Imported here, so that workers start without them.
    from flask import Flask, request
    from werkzeug.serving import make_server

    def view_of(handler, status):
        def view(**params):
            values = {**(request.get_json(silent=True) or {}), **params}
            try:
                body = within(DEADLINE_S if deadline else None, lambda: handler(**values))
            except Exception as error:
                log(error)
                return {"error": "please try again"}, 503
            return ({"error": "not found"}, 404) if body is None else (body, status)

        return view

    app = Flask("zoo")
    for route, handler in {"GET /health": lambda: {"ok": True}, **routes}.items():
        method, path = route.split()
        app.add_url_rule(path, route, view_of(handler, 201 if method == "POST" else 200), methods=[method])
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server("0.0.0.0", 8000, app, threaded=True)
    print("listening on 8000")
    server.serve_forever()


def repeat(step, pause=0.2):
    while True:
        try:
            step()
        except Exception as error:
            log(error)
        time.sleep(pause)
