# Bug: accepted jobs are only in the memory of Redis (fixed-0.conf). A clean stop saves them; a crash loses the backlog.
import json
from uuid import uuid4

from database import query
from redis_client import open_redis
from service import ROLE, repeat, serve

redis = open_redis()


def add_job(ref):
    job = {"id": str(uuid4()), "ref": ref}
    redis.rpush("queue", json.dumps(job))
    return job


def work():
    # Jobs leave the queue only once their results are stored.
    if batch := redis.lrange("queue", 0, 199):
        query(
            "INSERT INTO jobs (id, ref, done) SELECT id, ref, true"
            " FROM json_to_recordset(%s) AS job (id text, ref text) ON CONFLICT DO NOTHING",
            f"[{','.join(batch)}]",
        )
        removal = redis.pipeline()
        for job in batch:
            removal.lrem("queue", 1, job)
        removal.execute()


if ROLE == "worker":
    repeat(work)
else:
    serve({
        "POST /jobs": add_job,
        "GET /jobs/<id>": lambda id: query("SELECT ref, 'done' AS status FROM jobs WHERE id = %s", id),
    })
