# Bug: a call that gives up leaves its reply on the shared connection, so later callers each get another's answer.
import threading
import time
from uuid import uuid4

import redis

from redis_client import SETTINGS
from service import FIXED, serve

BUDGET_S = 1

lock = threading.Lock()
connection = redis.Connection(**SETTINGS)


def command(*words):
    give_up = time.monotonic() + BUDGET_S
    if not lock.acquire(timeout=BUDGET_S):
        raise TimeoutError("the connection is busy")
    try:
        connection.send_command(*words)
        if connection.can_read(timeout=max(give_up - time.monotonic(), 0.01)):
            return connection.read_response()
        if FIXED:
            connection.disconnect()
        raise TimeoutError("cancelled while waiting for Redis")
    except redis.RedisError:
        connection.disconnect()
        raise
    finally:
        lock.release()


def add_note(ref):
    id = str(uuid4())
    command("SET", id, ref)
    return {"id": id, "ref": ref}


def find_note(id):
    ref = command("GET", id)
    return ref and {"id": id, "ref": ref}


serve({"POST /notes": add_note, "GET /notes/<id>": find_note})
