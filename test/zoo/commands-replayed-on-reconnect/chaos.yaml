base_url: http://localhost:8080
health_path: /health

requests:
  - name: create room
    method: POST
    path: /rooms
    json: { topic: "{unique}" }
    expect_status: 201
    capture: { room: json.id, topic: json.topic }

  - name: join room
    method: PUT
    path: /rooms/{room}/members/{unique}
    expect_status: 200
    capture: { membership: json.url }

  - name: post message
    method: POST
    path: /rooms/{room}/messages
    json: { text: "{unique}" }
    expect_status: 201
    capture: { message: json.url, text: json.text }

  - name: read message
    path: "{message}"
    expect_status: 200
    expect_json: { json.text: "{text}" }

  - name: leave room
    method: DELETE
    path: "{membership}"
    expect_status: 200
    consumes: membership

  - name: read room
    path: /rooms/{room}
    expect_status: 200
    expect_json: { json.topic: "{topic}" }

checks:
  - name: no message appears twice
    service: redis
    run:
      - redis-cli
      - EVAL
      - |
        local seen, repeats = { }, 0
        for _, key in ipairs(redis.call('KEYS', 'messages:*')) do
          for _, message in ipairs(redis.call('LRANGE', key, 0, -1)) do
            if seen[message] then repeats = repeats + 1 end
            seen[message] = true
          end
        end
        return repeats
      - "0"
    expect_stdout: "0"
