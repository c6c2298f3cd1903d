# Bug: a failed transaction is rolled back before its connection is returned. On a lost connection the rollback raises too, and the slot is gone.
from contextlib import contextmanager
from functools import partial
from queue import LifoQueue
from uuid import uuid4

import psycopg2

from database import connect, execute
from service import FIXED, serve

# None is a slot that has no connection yet.
pool = LifoQueue()
for _ in range(4):
    pool.put(None)


def is_alive(connection):
    try:
        execute(connection, "SELECT 1")
        return True
    except psycopg2.Error:
        connection.close()
        return False


def acquire():
    connection = pool.get(timeout=2)
    try:
        return connection if connection and is_alive(connection) else connect(autocommit=False)
    except Exception:
        pool.put(None)
        raise


@contextmanager
def transaction():
    connection = acquire()
    try:
        yield partial(execute, connection)
        connection.commit()
    except Exception:
        if FIXED:
            connection.close()  # This rolls back too, and needs no answer from the server.
        else:
            connection.rollback()
        pool.put(connection)
        raise
    pool.put(connection)


def one(sql, *values):
    with transaction() as run:
        return run(sql, *values)


def receive_part(sku, quantity):
    return one("INSERT INTO parts (id, sku, received, available) VALUES (%s, %s, %s, %s) RETURNING *", str(uuid4()), sku, quantity, quantity)


def hold_stock(part, quantity):
    with transaction() as run:
        if run("UPDATE parts SET available = available - %s WHERE id = %s RETURNING id", quantity, part):
            return run("INSERT INTO holds (id, part, quantity) VALUES (%s, %s, %s) RETURNING *", str(uuid4()), part, quantity)


def release_hold(id):
    with transaction() as run:
        # Only the first release finds it held, so a repeat gives nothing back twice.
        if hold := run("UPDATE holds SET status = 'released' WHERE id = %s AND status = 'held' RETURNING *", id):
            run("UPDATE parts SET available = available + %s WHERE id = %s", hold["quantity"], hold["part"])
        return hold or run("SELECT * FROM holds WHERE id = %s", id)


serve(
    {
        "POST /parts": receive_part,
        "GET /parts/<id>": lambda id: one("SELECT * FROM parts WHERE id = %s", id),
        "POST /parts/<part>/holds": hold_stock,
        "GET /holds/<id>": lambda id: one("SELECT * FROM holds WHERE id = %s", id),
        "DELETE /holds/<id>": release_hold,
    }
)
