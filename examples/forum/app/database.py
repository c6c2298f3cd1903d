import os

import psycopg2
from psycopg2.extras import NamedTupleCursor


def connect():
    return psycopg2.connect(os.environ["DATABASE_URL"], cursor_factory=NamedTupleCursor)
