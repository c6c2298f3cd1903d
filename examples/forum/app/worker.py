"""Adds new posts to the search index, so that posting doesn't wait for it."""
import logging
import signal
import threading
from contextlib import closing

import psycopg2

from database import connect

POLL_S = 1
INDEX_BATCH = """
    UPDATE posts SET words = to_tsvector('english', threads.title || ' ' || posts.body)
    FROM threads
    WHERE threads.id = posts.thread_id
      AND posts.id IN (SELECT id FROM posts WHERE words IS NULL ORDER BY id LIMIT 500 FOR UPDATE SKIP LOCKED)
"""

logging.basicConfig(level=logging.INFO)
stopping = threading.Event()
signal.signal(signal.SIGTERM, lambda *_: stopping.set())

while not stopping.is_set():
    try:
        with closing(connect()) as connection:
            while not stopping.is_set():
                with connection, connection.cursor() as cursor:
                    cursor.execute(INDEX_BATCH)
                    if cursor.rowcount:
                        logging.info("Indexed %d posts", cursor.rowcount)
                stopping.wait(POLL_S)
    except psycopg2.Error:
        logging.exception("Indexing failed; trying again")
        stopping.wait(POLL_S)
