# Bug: the worker takes jobs off the queue before it has done them, so they die with it.
import time
from uuid import uuid4

from redis_client import open_redis
from service import FIXED, ROLE, repeat, serve

redis = open_redis()


def add_job(ref):
    id = str(uuid4())
    redis.pipeline().hset(id, mapping={"ref": ref, "status": "queued"}).rpush("queue", id).execute()
    return {"id": id, "ref": ref}


def work():
    ids = redis.lrange("queue", 0, 199) if FIXED else redis.lpop("queue", 200)
    if not ids:
        return
    time.sleep(0.3)  # Stands for the work.
    finish = redis.pipeline()
    for id in ids:
        finish.hset(id, "status", "done").lrem("queue", 1, id)
    finish.execute()


if ROLE == "worker":
    repeat(work, pause=0.1)
else:
    serve({"POST /jobs": add_job, "GET /jobs/<id>": lambda id: redis.hgetall(id) or None})
