# Bug: the Redis driver is told to retry, and resends an increment whose reply was lost, so a card is credited twice.
from uuid import uuid4

from redis.backoff import NoBackoff
from redis.retry import Retry

from redis_client import open_redis
from service import FIXED, serve

redis = open_redis() if FIXED else open_redis(retry=Retry(NoBackoff(), 1))


def issue_card(cents):
    id = str(uuid4())
    redis.hincrby("balances", id, cents)
    return {"id": id}


def find_card(id):
    balance = redis.hget("balances", id)
    return balance and {"id": id, "cents": int(balance)}


serve({"POST /cards": issue_card, "GET /cards/<id>": find_card})
