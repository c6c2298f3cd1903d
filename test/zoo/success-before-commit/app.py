# Bug: the transaction is committed in a hook that runs after the response, so a 201 may stand for nothing.
import json
from contextlib import closing
from functools import partial

from flask import Response

from database import add_note, connect, execute, find_note
from service import FIXED, serve


def create_note(ref):
    connection = connect(autocommit=False)
    try:
        note = add_note(ref, partial(execute, connection))
    except Exception:
        connection.close()
        raise

    def commit():
        with closing(connection):
            connection.commit()

    response = Response(json.dumps(note), mimetype="application/json")
    if FIXED:
        commit()
    else:
        response.call_on_close(commit)
    return response


serve({"POST /notes": create_note, "GET /notes/<id>": find_note})
