base_url: http://localhost:8080
health_path: /health

x-signed-in: &signed-in
  headers: { authorization: "Bearer {token}" }

requests:
  - name: log in
    method: POST
    path: /login
    form: { user: demo, password: local-only }
    expect_status: 200
    capture: { token: json.token }

  - name: open ticket
    <<: *signed-in
    method: POST
    path: /tickets
    json: { subject: "{unique}" }
    expect_status: 201
    capture: { ticket: json.id, subject: json.subject }

  - name: read ticket
    <<: *signed-in
    path: /tickets/{ticket}
    expect_status: 200
    expect_json: { json.subject: "{subject}", json.owner: demo }

  - name: close ticket
    <<: *signed-in
    method: PATCH
    path: /tickets/{ticket}
    json: { status: closed }
    expect_status: 200
    capture: { closed: json.id }

  - name: read closed ticket
    <<: *signed-in
    path: /tickets/{closed}
    expect_status: 200
    expect_json: { json.status: closed }
