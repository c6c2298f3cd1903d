# Bug: a download is read in pieces until it ends, and urllib takes a closed connection for the end. Half a file is stored.
import io
import shutil
from urllib.request import urlopen
from uuid import uuid4

from database import query
from service import FIXED, ROLE, serve


def download(url):
    content = io.BytesIO()
    with urlopen(url, timeout=1) as response:
        shutil.copyfileobj(response, content)
        if FIXED and response.headers["Content-Length"] != str(content.tell()):
            raise ConnectionError("the download was cut off")
    return content.getvalue().decode()


def import_prices(ref):
    content = download("http://catalog:8000/prices.csv")
    return query("INSERT INTO imports (id, ref, content) VALUES (%s, %s, %s) RETURNING id, ref", str(uuid4()), ref, content)


def find_import(id):
    row = query("SELECT ref, content FROM imports WHERE id = %s", id)
    return row and {"ref": row["ref"], "lines": row["content"].count("\n")}


if ROLE == "catalog":
    serve({"GET /prices.csv": lambda: "".join(f"item-{number},1250\n" for number in range(2000))})
else:
    serve({"POST /imports": import_prices, "GET /imports/<id>": find_import})
