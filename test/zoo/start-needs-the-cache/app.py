# Bug: the app works without its cache, yet exits if the cache is away when it starts.
import json

from redis import RedisError

from database import add_note, find_note
from redis_client import open_redis
from service import FIXED, log, serve, within

cache = open_redis()


def try_cache(command):
    try:
        return within(0.4, command)
    except (RedisError, TimeoutError) as error:
        log(error)
        return None


def read_note(id):
    # Notes never change, so a cached one is never stale.
    if cached := try_cache(lambda: cache.get(id)):
        return json.loads(cached)
    if note := find_note(id):
        try_cache(lambda: cache.set(id, json.dumps(note), ex=60))
    return note


if FIXED:
    try_cache(cache.ping)
else:
    cache.ping()

serve({"POST /notes": add_note, "GET /notes/<id>": read_note})
