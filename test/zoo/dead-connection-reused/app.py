# Bug: the app opens one connection and never replaces it, so once that is lost every request fails.
import threading

from database import add_note, connect, execute, find_note
from service import FIXED, serve

lock = threading.Lock()
connection = None


def query(sql, *values):
    global connection
    if not lock.acquire(timeout=1):
        raise TimeoutError("the connection is busy")
    try:
        if connection is None or (FIXED and connection.closed):
            connection = connect()
        return execute(connection, sql, *values)
    finally:
        lock.release()


serve({
    "POST /notes": lambda ref: add_note(ref, query),
    "GET /notes/<id>": lambda id: find_note(id, query),
})
