import socket

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

SETTINGS = {
    "host": "redis",
    "decode_responses": True,
    "socket_connect_timeout": 1,
    "socket_timeout": 1,
    "socket_keepalive": True,
    "socket_keepalive_options": {socket.TCP_KEEPIDLE: 1, socket.TCP_KEEPINTVL: 1, socket.TCP_KEEPCNT: 3},
    # A command whose reply is lost may have run.
    "retry": Retry(NoBackoff(), 0),
}


def open_redis(**overrides):
    pool = redis.BlockingConnectionPool(max_connections=3, timeout=1, **{**SETTINGS, **overrides})
    return redis.Redis(connection_pool=pool)
