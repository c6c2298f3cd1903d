"""Applies the files in migrations/ that the database has not had yet, each in one transaction."""
from contextlib import closing
from pathlib import Path

from database import connect

with closing(connect()) as connection, connection.cursor() as cursor:
    with connection:
        cursor.execute("CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)")
    for file in sorted(Path(__file__).with_name("migrations").glob("*.sql")):
        with connection:
            cursor.execute("INSERT INTO migrations VALUES (%s) ON CONFLICT DO NOTHING", [file.name])
            if cursor.rowcount:
                print(f"Applying {file.name}")
                cursor.execute(file.read_text())
print("The database is up to date")
