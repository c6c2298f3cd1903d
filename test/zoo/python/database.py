import select
import socket
from contextlib import closing, suppress
from uuid import uuid4

import psycopg2
from psycopg2 import extensions
from psycopg2.extras import RealDictCursor


def wait_briefly(connection):
    """libpq has no time-out for a reply."""
    while (state := connection.poll()) != extensions.POLL_OK:
        poller = select.poll()
        poller.register(connection.fileno(), select.POLLIN if state == extensions.POLL_READ else select.POLLOUT)
        if not poller.poll(1000):
            # One that is still connecting would stay open until the garbage collector frees the error.
            with socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as wire, suppress(OSError):
                wire.shutdown(socket.SHUT_RDWR)
            raise psycopg2.OperationalError("the database did not answer in time")


extensions.set_wait_callback(wait_briefly)


def connect(autocommit=True):
    connection = psycopg2.connect("postgres://zoo:local-only@db/zoo?sslmode=disable", cursor_factory=RealDictCursor)
    connection.autocommit = autocommit
    return connection


def execute(connection, sql, *values):
    """Returns the first row, if there is one."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchone() if cursor.description else None


def query(sql, *values):
    """Each statement has its own connection, so none is ever stale."""
    with closing(connect()) as connection:
        return execute(connection, sql, *values)


def add_note(ref, query=query):
    return query("INSERT INTO notes (id, ref) VALUES (%s, %s) RETURNING id, ref", str(uuid4()), ref)


def find_note(id, query=query):
    return query("SELECT id, ref FROM notes WHERE id = %s", id)
