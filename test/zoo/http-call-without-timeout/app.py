# Bug: the call to the catalog has no time-out, so requests hang for as long as it is silent.
import requests

from service import FIXED, ROLE, serve


def price(item):
    response = requests.get(f"http://catalog:8000/prices/{item}", timeout=1 if FIXED else None)
    response.raise_for_status()
    return response.json()


if ROLE == "catalog":
    serve({"GET /prices/<item>": lambda item: {"item": item, "cents": 1250}})
else:
    serve({"GET /prices/<item>": price}, deadline=FIXED)
