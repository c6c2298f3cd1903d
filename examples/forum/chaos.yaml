base_url: http://localhost:8000
health_path: /healthz

setup:
  - name: open the sign-up form
    path: /signup
    expect_status: 200
    capture: { signup_token: { regex: 'name="csrf_token" value="(\w+)"' } }

  - name: sign up
    method: POST
    path: /signup
    form: { name: chaos, password: local-only, csrf_token: "{signup_token}" }
    expect_status: 303

  - name: log in
    method: POST
    path: /login
    form: { name: chaos, password: local-only, csrf_token: "{signup_token}" }
    expect_status: 303

  # Logging in replaces the token.
  - name: open the thread form
    path: /threads/new
    expect_status: 200
    capture: { token: { regex: 'name="csrf_token" value="(\w+)"' } }

requests:
  - name: start thread
    method: POST
    path: /threads/new
    form: { title: "{unique}", body: Hello, csrf_token: "{token}" }
    expect_status: 303
    capture: { thread: { regex: '/threads/(\d+)' }, title: request.form.title }

  - name: read thread
    path: /threads/{thread}
    expect_status: 200
    expect_body: ["{title}", Log out chaos]

  - name: find thread
    path: /search?q={title}
    expect_status: 200
    expect_body: 'href="/threads/{thread}"'
    eventually: 5s # The worker indexes it in the background.

  - name: smoke test
    run: python3 smoke.py "$CHAOS_BASE_URL"
    timeout: 15s

checks:
  - name: every thread has a post
    service: db
    run: psql -U forum -Atc "SELECT count(*) FROM threads WHERE id NOT IN (SELECT thread_id FROM posts)"
    expect_stdout: "0"
