import os
import secrets
from functools import wraps

from flask import Flask, abort, g, redirect, render_template, request, session, url_for
from werkzeug.security import check_password_hash, generate_password_hash

from database import connect

app = Flask(__name__)
app.config.update(SECRET_KEY=os.environ["SECRET_KEY"], SESSION_COOKIE_SAMESITE="Lax", MAX_CONTENT_LENGTH=100_000)


def query(sql, *values):
    """All of a request's statements share one transaction, which a view that writes must commit."""
    if "db" not in g:
        g.db = connect()
    with g.db.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


@app.teardown_appcontext
def close_database(_error):
    if db := g.pop("db", None):
        db.close()


@app.template_global()
def csrf_token():
    return session.setdefault("csrf_token", secrets.token_hex(16))


@app.before_request
def check_csrf_token():
    if request.method == "POST" and not secrets.compare_digest(request.form.get("csrf_token", "").encode(), csrf_token().encode()):
        abort(400, "The form has expired. Reload the page and try again.")


def login_required(view):
    @wraps(view)
    def guarded(**params):
        return view(**params) if "user_id" in session else redirect(url_for("login"))

    return guarded


def field(name):
    return request.form.get(name, "").strip() or abort(400, f"The {name} is missing.")


def find_thread(id):
    threads = query("SELECT id, title FROM threads WHERE id = %s", id)
    return threads[0] if threads else abort(404)


def add_post(thread_id):
    query("INSERT INTO posts (thread_id, author_id, body) VALUES (%s, %s, %s)", thread_id, session["user_id"], field("body"))
    g.db.commit()
    return redirect(url_for("show_thread", id=thread_id), 303)


@app.get("/healthz")
def health():
    query("SELECT 1")
    return "ok"


@app.route("/signup", methods=["GET", "POST"])
def signup():
    if request.method == "GET":
        return render_template("account.html", title="Sign up")
    password_hash = generate_password_hash(field("password"))
    if not query("INSERT INTO users (name, password_hash) VALUES (%s, %s) ON CONFLICT DO NOTHING RETURNING id", field("name"), password_hash):
        return render_template("account.html", title="Sign up", error="That name is taken."), 409
    g.db.commit()
    return redirect(url_for("login"), 303)


@app.route("/login", methods=["GET", "POST"])
def login():
    if request.method == "GET":
        return render_template("account.html", title="Log in")
    users = query("SELECT id, name, password_hash FROM users WHERE name = %s AND password_hash IS NOT NULL", field("name"))
    if not users or not check_password_hash(users[0].password_hash, field("password")):
        return render_template("account.html", title="Log in", error="Wrong name or password."), 401
    # A token from before the login must not outlive it.
    session.clear()
    session.update(user_id=users[0].id, user_name=users[0].name)
    return redirect(url_for("index"), 303)


@app.post("/logout")
def logout():
    session.clear()
    return redirect(url_for("index"), 303)


@app.get("/")
def index():
    return render_template("threads.html", title="Latest threads", threads=query("SELECT id, title FROM threads ORDER BY id DESC LIMIT 30"))


@app.get("/search")
def search():
    threads = query(
        "SELECT id, title FROM threads"
        " WHERE id IN (SELECT thread_id FROM posts WHERE words @@ plainto_tsquery('english', %s)) ORDER BY id DESC LIMIT 30",
        request.args.get("q", ""),
    )
    return render_template("threads.html", title="Search results", threads=threads)


@app.route("/threads/new", methods=["GET", "POST"])
@login_required
def new_thread():
    if request.method == "GET":
        return render_template("new_thread.html", title="New thread")
    [thread] = query("INSERT INTO threads (title) VALUES (%s) RETURNING id", field("title"))
    return add_post(thread.id)


@app.get("/threads/<int:id>")
def show_thread(id):
    thread = find_thread(id)
    posts = query("SELECT name, body FROM posts JOIN users ON users.id = author_id WHERE thread_id = %s ORDER BY posts.id", id)
    return render_template("thread.html", title=thread.title, thread=thread, posts=posts)


@app.post("/threads/<int:id>/replies")
@login_required
def reply(id):
    return add_post(find_thread(id).id)
