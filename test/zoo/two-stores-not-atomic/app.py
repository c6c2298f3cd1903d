# Bug: a job is written to PostgreSQL and then to Redis. If only the first write happens, its row waits for ever.
import threading
from uuid import uuid4

from database import query
from redis_client import open_redis
from service import FIXED, ROLE, repeat, serve

redis = open_redis()


def add_job(ref):
    job = query("INSERT INTO jobs (id, ref) VALUES (%s, %s) RETURNING id, ref", str(uuid4()), ref)
    redis.sadd("queue", job["id"])
    return job


def find_job(id):
    return query("SELECT ref, CASE WHEN done THEN 'done' ELSE 'queued' END AS status FROM jobs WHERE id = %s", id)


def work():
    if ids := redis.srandmember("queue", 200):
        query("UPDATE jobs SET done = true WHERE id = ANY(%s)", ids)
        redis.srem("queue", *ids)


def queue_stragglers():
    """Makes the table an outbox: the row alone is enough for the job to run."""
    if ids := query("SELECT array_agg(id) AS ids FROM jobs WHERE NOT done AND created < now() - interval '1s'")["ids"]:
        redis.sadd("queue", *ids)


if ROLE == "worker":
    if FIXED:
        threading.Thread(target=repeat, args=(queue_stragglers, 0.5), daemon=True).start()
    repeat(work)
else:
    serve({"POST /jobs": add_job, "GET /jobs/<id>": find_job})
